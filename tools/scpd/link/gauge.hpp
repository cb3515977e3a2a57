// What the times of acknowledgements tell of a link: its round trip, its queues and its speed.
#pragma once

#include <utility>

#include "tools/scpd/link/arrivals.hpp"
#include "tools/scpd/link/estimates.hpp"

namespace meshcrypt::scpd {

// How long acknowledgements queue on their way back: by how much their transit exceeds the least of the last 10 to 20
// s.
class ReturnQueue {
 public:
  Duration add(Instant now, std::uint32_t their_clock) {
    const auto transit = static_cast<std::uint32_t>(now.time_since_epoch().count()) - their_clock;
    const auto is_less = [](std::uint32_t a, std::uint32_t b) { return static_cast<std::int32_t>(a - b) < 0; };
    if (!began_ || now - *began_ > period) {
      earlier_ = began_ && now - *began_ < 2 * period ? least_ : transit;
      least_ = transit;
      began_ = now;
    }
    least_ = std::min(least_, transit, is_less);
    return std::min<Duration>((transit - std::min(least_, earlier_, is_less)) * 1us, 100ms);
  }

 private:
  static constexpr Duration period = 10s;

  std::optional<Instant> began_;
  std::uint32_t least_ = 0;
  std::uint32_t earlier_ = 0;
};

class Gauge {
 public:
  // The last datagram that an acknowledgement names.
  struct Passage {
    Instant at;           // when it was sent
    std::uint64_t total;  // the bytes of all datagrams, up to and with this one
    bool alone;           // no other was on its way
  };

  // Links that share a queue would each take the others' backlog for their own delay, and then add to it without end.
  // So the round trip of the empty link rises only while the whole interface `is_calm`.
  void add(Instant now, const Passage& passage, const Acknowledgement& acknowledgement, bool is_calm) {
    const Duration held = std::min<Duration>(acknowledgement.held * 1us, acknowledgement_delay);
    const Duration whole = std::max<Duration>(now - passage.at - held, {});
    const Duration back = std::min(return_queue_.add(now, acknowledgement.clock), whole);
    const Duration sample = whole - back;
    round_trip_.add(whole);
    queued_back_ += (back - queued_back_) / 4;
    if (delay_.size() == 0 || (passage.alone && (is_calm || sample < empty_.mean()))) {
      empty_.add(sample);
      delay_.add(sample);
    }

    // If it was queued for the whole time since the last one arrived, the link has been busy, and has shown its speed.
    const Arrival arrival{passage.total, acknowledgement.clock - acknowledgement.held};
    const Arrival last = std::exchange(last_arrival_, arrival).value_or(arrival);
    const Duration gap = (arrival.clock - last.clock) * 1us;
    const std::uint64_t bytes = arrival.total - last.total;
    if (gap == Duration{} || bytes < least_mtu || sample - empty_.usual_most() < gap) return;
    if (now - std::exchange(last_busy_, now) > gap + 2 * whole) speeds_ = {};
    speeds_.add(static_cast<double>(bytes) / in_seconds(gap));
    if (speeds_.size() >= least_speeds) speed_ = {speeds_.value(), now, speeds_.is_full()};
  }

  // The other end has a new clock.
  void restart() {
    return_queue_ = {};
    last_arrival_.reset();
  }

  // For the Window.
  [[nodiscard]] Duration horizon() const { return 2 * empty_.mean() + queued_back_ + 10ms; }
  [[nodiscard]] const RoundTrip& round_trip() const { return round_trip_; }
  // The usual round trip of the empty link.
  [[nodiscard]] Duration delay() const { return delay_.value(); }

  struct Speed {
    double bytes_per_second;
    Instant measured;
    bool is_sure;  // more samples would add nothing
  };
  // None if no queue has been seen to form.
  [[nodiscard]] const std::optional<Speed>& speed() const { return speed_; }

 private:
  static constexpr std::size_t least_speeds = 5;

  struct Arrival {
    std::uint64_t total;
    std::uint32_t clock;  // the other end's, so that delays on the way back do not count
  };

  RoundTrip round_trip_;
  RoundTrip empty_;
  Median<Duration> delay_;
  ReturnQueue return_queue_;
  Duration queued_back_{};
  std::optional<Arrival> last_arrival_;
  Median<double> speeds_;  // in this spell of queueing
  Instant last_busy_;
  std::optional<Speed> speed_;
};

}  // namespace meshcrypt::scpd
