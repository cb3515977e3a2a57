#include "tools/scpd/link/channel.hpp"

#include <cmath>

namespace meshcrypt::scpd {
namespace {

constexpr int data_tries = 6;  // which leave 2% lost where half of all frames are
constexpr int control_tries = 12;
constexpr std::size_t most_in_flight = 512;  // what the other end's socket holds
constexpr int train_length = 32;
constexpr std::size_t train_window = 8 * full_datagram;

// A link has failed after more polls than its loss explains, and twice the longest silence that it has lately come back
// from.
constexpr Duration first_patience = 400ms;  // greetings may have to be exchanged
constexpr Duration most_patience = 2s;
constexpr Duration silence_memory = 20s;
// Its frames are kept for this long. Without any, so many polls are enough.
constexpr Duration last_hope = 3s;
constexpr int idle_polls = 10;

}  // namespace

void Channel::push_control(Buffer frame) { control_.push_back({std::move(frame), Load::control, control_tries}); }

std::size_t Channel::waiting_control() const {
  std::size_t bytes = 0;
  for (const Parcel& parcel : control_) bytes += sizeof parcel + parcel.content.size();
  return bytes;
}

void Channel::push_data(Buffer frame) {
  const int tries = is_manifest(frame) ? control_tries : data_tries;  // a whole burst depends on it
  data_.push_back({std::move(frame), Load::data, tries});
}

void Channel::send_train(Instant now) {
  train_left_ = train_length;
  train_began_ = now;
}

void Channel::restart() {
  Queue unsent = std::exchange(control_, {});
  give_up();
  control_ = std::move(unsent);
  answered_.reset();
  last_serial_.reset();
  gauge_.restart();
  failed_ = false;
  poll();
}

bool Channel::has_room(std::size_t used, std::size_t allowed) const {
  return in_flight_.empty() || (!pausing_ && used < allowed && in_flight_.size() < most_in_flight);
}

bool Channel::has_room_for_data() const {
  return has_room(bytes_in_flight_ - control_in_flight_,
                  window_.size() - std::min(control_in_flight_, window_.size() / 2));
}

std::optional<Channel::Outgoing> Channel::next(Instant now, bool data_is_waiting) {
  window_.age(now, gauge_.horizon());
  watch_silence(now);
  // Control goes first, in room of its own. It is free of charge, so it gets only half of a link that data wants.
  const bool has_data = data_is_waiting || !data_.empty();
  if (!control_.empty() && has_room(control_in_flight_, window_.size() / (has_data ? 2 : 1)))
    return send_first(now, control_);
  if (!data_.empty() && has_room_for_data()) return send_first(now, data_);
  if (const auto& speed = gauge_.speed(); speed && speed->is_sure && speed->measured > train_began_) train_left_ = 0;
  if (train_left_ > 0 && !has_data && has_room(bytes_in_flight_, std::max(window_.size(), train_window))) {
    --train_left_;
    return send(now, {Bytes(std::min(mtu(now), full_datagram) - transport_size - Numbering::size)});
  }
  if (!std::exchange(poll_wanted_, false) && now < poll_due()) return std::nullopt;
  if (!is_idle()) ++polls_;
  last_poll_ = now;
  return send(now, {});
}

Instant Channel::poll_due() const {
  if (is_idle()) return Instant::max();
  const Duration pause = gauge_.round_trip().usual_most() + acknowledgement_delay + 1ms;
  // The other end may be too busy to answer, so the last few that are needed already come more slowly.
  const int late = polls_ < 2 ? 0 : std::max(0, polls_ + 3 - needed_polls());
  return std::max(*silent_since_, last_poll_) + std::min(pause + pause * late / 2, std::max<Duration>(pause, 250ms));
}

Instant Channel::deadline() const {
  if (!silent_since_) return Instant::max();
  const bool may_fail = !failed_ && polls_ > 0 && polls_ >= needed_polls();
  return std::min(poll_due(), *silent_since_ + (may_fail ? patience() : last_hope));
}

int Channel::needed_polls() const {
  constexpr int least = 4, most = 24;
  const double unanswered = 1 - (1 - loss_out()) * (1 - loss_in());
  constexpr double false_alarms = 1e-5;
  return unanswered > 0 ? static_cast<int>(
                              std::clamp<double>(std::ceil(std::log(false_alarms) / std::log(unanswered)), least, most))
                        : least;
}

Duration Channel::patience() const {
  Duration patience = std::max(answered_ ? least_patience_ : first_patience, 2 * longest_silence_);
  patience += 2 * gauge_.round_trip().usual_most();
  if (const auto& speed = gauge_.speed()) {
    constexpr double ahead = 8 * full_datagram;  // the least windows of both ends
    patience += from_seconds(std::min(ahead / speed->bytes_per_second, in_seconds(most_patience)));
  }
  return std::min(patience, most_patience);
}

void Channel::watch_silence(Instant now) {
  if (!silent_since_) return;
  const Duration silence = now - *silent_since_;
  if (polls_ > 0 && polls_ >= needed_polls() && silence >= patience()) failed_ = true;
  if (silence >= last_hope) {
    // With too few polls it was this process that stood still.
    if (polls_ > 0) failed_ = true;
    return give_up();
  }
  if (!failed_ || polls_ < idle_polls || silence < patience()) return;
  const auto is_loaded = [](const Sent& sent) { return sent.parcel.load != Load::none; };
  has_given_up_ = control_.empty() && data_.empty() && std::ranges::none_of(in_flight_, is_loaded);
}

void Channel::give_up() {
  for (const Sent& sent : in_flight_) lost_ += sent.parcel.load != Load::none;
  lost_ += control_.size() + data_.size();
  in_flight_.clear();
  control_.clear();
  data_.clear();
  bytes_in_flight_ = control_in_flight_ = 0;
  train_left_ = polls_ = 0;
  silent_since_.reset();
  pausing_ = has_given_up_ = false;
}

Channel::Outgoing Channel::send_first(Instant now, Queue& queue) {
  Parcel parcel = std::move(queue.front());
  queue.pop_front();
  if (transport_size + Numbering::size + parcel.content.size() > mtu(now)) {
    std::vector<Bytes> parts = split(parcel.content, wholes_++);
    for (; parts.size() > 1; parts.pop_back()) queue.push_front({parts.back(), parcel.load, parcel.tries});
    parcel.content = parts.front();
  }
  return send(now, std::move(parcel));
}

Channel::Outgoing Channel::send(Instant now, Parcel parcel) {
  if (std::exchange(has_given_up_, false)) {
    // The earlier polls may still be answered, if the link is only slow.
    std::erase_if(in_flight_, [&](const Sent& sent) {
      if (now - sent.at > last_hope) land(sent);
      return now - sent.at > last_hope;
    });
    silent_since_ = now;
    polls_ = 0;
  }
  const bool alone = in_flight_.empty();
  if (alone) {
    last_empty_ = now;
    silent_since_ = now;
    total_at_urgent_ = total_;
  }
  pausing_ = pausing_ || now - last_empty_ > std::max<Duration>(1s, 50 * gauge_.horizon());
  const std::size_t size = transport_size + Numbering::size + parcel.content.size();
  total_ += size;
  bytes_in_flight_ += size;
  if (parcel.load == Load::control) control_in_flight_ += size;
  last_sent_ = now;
  const Sent& sent = in_flight_.emplace_back(Sent{{now, total_, alone}, std::move(parcel), next_number_++, size});

  const bool urgent = sent.parcel.load == Load::none || !is_up() || pausing_ ||
                      total_ - total_at_urgent_ >= std::min(window_.size() / 3, most_in_flight / 4 * size);
  if (urgent) total_at_urgent_ = total_;
  return {numbered({sent.number, urgent}, sent.parcel.content), sent.parcel.load == Load::data};
}

void Channel::land(const Sent& sent) {
  bytes_in_flight_ -= sent.size;
  if (sent.parcel.load == Load::control) control_in_flight_ -= sent.size;
}

bool Channel::on_acknowledgement(Instant now, const Acknowledgement& acknowledgement, bool is_calm) {
  constexpr std::uint16_t longest_gap = 32;  // a longer one is an outage, and no measure of the link
  const auto gap = static_cast<std::uint16_t>(acknowledgement.serial - last_serial_.value_or(0) - 1);
  loss_in_.add(now, 1, last_serial_ && gap < longest_gap ? gap : 0);
  last_serial_ = acknowledgement.serial;

  const auto newest = std::find_if(in_flight_.rbegin(), in_flight_.rend(), [&](const Sent& sent) {
    return std::ranges::any_of(acknowledgement.runs, [&](const auto& run) { return run.holds(sent.number); });
  });
  if (newest == in_flight_.rend()) return false;
  if (acknowledgement.runs.back().next() == static_cast<std::uint16_t>(newest->number + 1)) {
    gauge_.add(now, *newest, acknowledgement, is_calm);
  }
  if (answered_) {
    const double kept = 1 / (1 + in_seconds(now - *answered_) / in_seconds(silence_memory));
    const Duration silence = polls_ > 0 ? now - *silent_since_ : Duration{};
    longest_silence_ = std::max(std::chrono::duration_cast<Duration>(longest_silence_ * kept), silence);
  }
  if (newest->alone || polls_ > 0) pausing_ = false;
  settle(now, acknowledgement, newest->total);

  answered_ = now;
  silent_since_ = in_flight_.empty() ? std::nullopt : std::optional{now};
  polls_ = 0;
  failed_ = has_given_up_ = false;
  return true;
}

void Channel::settle(Instant now, const Acknowledgement& acknowledgement, std::uint64_t newest_total) {
  struct Count {
    unsigned arrived = 0;
    unsigned lost = 0;
  } small, large, data;
  std::size_t delivered = 0;
  std::vector<Parcel> repeats;
  std::erase_if(in_flight_, [&](Sent& sent) {
    if (sent.total > newest_total) return false;
    const bool arrived =
        std::ranges::any_of(acknowledgement.runs, [&](const auto& run) { return run.holds(sent.number); });
    if (!arrived && now - sent.at < gauge_.round_trip().usual_most()) return false;  // it may only have been overtaken
    Count& count = sent.size > least_mtu ? large : small;
    Parcel& parcel = sent.parcel;
    land(sent);
    if (arrived) {
      ++count.arrived;
      data.arrived += parcel.load == Load::data;
      delivered += sent.size;
      return true;
    }
    ++count.lost;
    if (parcel.load == Load::none) return true;
    if (--parcel.tries > 0) {
      repeats.push_back(std::move(parcel));
    } else {
      ++lost_;
      data.lost += parcel.load == Load::data;
    }
    return true;
  });
  for (; !repeats.empty(); repeats.pop_back()) {
    (repeats.back().load == Load::data ? data_ : control_).push_front(std::move(repeats.back()));
  }
  window_.add_delivered(now, gauge_.horizon(), delivered);
  final_loss_.add(now, data.arrived, data.lost);
  // What was lost in an outage, or before the other end could acknowledge anything, says nothing of the link.
  if (is_up())
    loss_out_.add(now, small.arrived + large.arrived, small.lost + size_limit_.note(now, large.arrived, large.lost));
}

}  // namespace meshcrypt::scpd
