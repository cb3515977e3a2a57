// The sending end of a link: numbers its datagrams, repeats those that are lost, and learns what the link is like.
#pragma once

#include <deque>

#include "tools/scpd/link/gauge.hpp"
#include "tools/scpd/link/size_limit.hpp"
#include "tools/scpd/link/window.hpp"

namespace meshcrypt::scpd {

// A repeat has a number of its own, as in QUIC (RFC 9002), so every acknowledgement is exact. Silence is met with
// polls, which are empty, and a frame is repeated only once an acknowledgement has shown it missing. So few arrive
// twice.
class Channel {
 public:
  // `wholes` numbers the frames that this node splits, and `lost` counts those that it gives up.
  Channel(std::uint16_t first_number, std::uint16_t& wholes, std::uint64_t& lost)
      : next_number_(first_number), wholes_(wholes), lost_(lost) {}

  // The smaller of the two ends'.
  void set_mtu(std::size_t mtu) { mtu_ = std::max(mtu, least_mtu); }
  [[nodiscard]] std::size_t mtu(Instant now) const { return size_limit_.allows_large(now) ? mtu_ : least_mtu; }

  // The least silence that is a failure.
  void set_patience(Duration least) { least_patience_ = least; }

  void push_control(Buffer frame);
  // In bytes.
  [[nodiscard]] std::size_t waiting_control() const;
  // Whether a data frame would go out at once. Only then is one to be pushed.
  [[nodiscard]] bool wants_data() const { return data_.empty() && has_room_for_data(); }
  void push_data(Buffer frame);
  void poll() { poll_wanted_ = true; }
  // Measures the speed anew, with a train of full datagrams that gives way to all else.
  void send_train(Instant now);
  // The other end has a new daemon, which knows nothing of what was sent to the old.
  void restart();

  struct Outgoing {
    Buffer datagram;
    bool is_data;
  };
  // The next datagram to send. To be called until there is none, after any other change and at the deadline.
  std::optional<Outgoing> next(Instant now, bool data_is_waiting);
  [[nodiscard]] Instant deadline() const;

  // For one that is authentic and new. True if it names a datagram that was on its way. `is_calm` is for the Gauge.
  bool on_acknowledgement(Instant now, const Acknowledgement& acknowledgement, bool is_calm);

  // Unicast has crossed the link both ways, and it has not fallen silent since.
  [[nodiscard]] bool is_up() const { return answered_.has_value() && !failed_; }
  [[nodiscard]] bool has_failed() const { return failed_; }
  [[nodiscard]] bool is_idle() const { return !silent_since_ || has_given_up_; }
  [[nodiscard]] bool is_settled() const { return loss_out_.is_settled(); }
  [[nodiscard]] Instant last_sent() const { return last_sent_; }

  [[nodiscard]] double loss_out() const { return loss_out_.value(); }
  [[nodiscard]] double loss_in() const { return loss_in_.value(); }
  // Of data, after its repeats.
  [[nodiscard]] double final_loss() const { return final_loss_.value(); }
  [[nodiscard]] const Gauge& gauge() const { return gauge_; }
  [[nodiscard]] const Window& window() const { return window_; }

 private:
  enum class Load { none, control, data };

  struct Parcel {
    Buffer content;
    Load load = Load::none;
    int tries = 0;
  };

  using Queue = std::deque<Parcel, Recycler<Parcel>>;

  struct Sent : Gauge::Passage {
    Parcel parcel;
    std::uint16_t number;
    std::size_t size;
  };

  [[nodiscard]] bool has_room(std::size_t used, std::size_t allowed) const;
  [[nodiscard]] bool has_room_for_data() const;
  [[nodiscard]] Instant poll_due() const;
  [[nodiscard]] int needed_polls() const;
  [[nodiscard]] Duration patience() const;
  void watch_silence(Instant now);
  void give_up();
  Outgoing send_first(Instant now, Queue& queue);
  Outgoing send(Instant now, Parcel parcel);
  void land(const Sent& sent);
  void settle(Instant now, const Acknowledgement& acknowledgement, std::uint64_t newest_total);

  std::uint16_t next_number_;
  std::uint16_t& wholes_;
  std::uint64_t& lost_;
  std::size_t mtu_ = least_mtu;

  Queue control_;
  Queue data_;  // only repeats, and the rest of a split frame
  int train_left_ = 0;
  Instant train_began_;
  bool poll_wanted_ = false;

  std::vector<Sent> in_flight_;
  std::size_t bytes_in_flight_ = 0;
  std::size_t control_in_flight_ = 0;
  std::uint64_t total_ = 0;
  std::uint64_t total_at_urgent_ = 0;
  Instant last_sent_;
  Instant last_empty_;
  bool pausing_ = false;  // until the link is empty, and a datagram has had it to itself

  std::optional<Instant> answered_;
  std::optional<Instant> silent_since_;  // while anything is on its way
  Instant last_poll_;
  int polls_ = 0;               // in this silence
  Duration longest_silence_{};  // that has lately ended well
  Duration least_patience_{};
  bool failed_ = false;
  bool has_given_up_ = false;

  std::optional<std::uint16_t> last_serial_;
  Gauge gauge_;
  Window window_;
  SizeLimit size_limit_;
  LossRate loss_out_;
  LossRate loss_in_;
  LossRate final_loss_;
};

}  // namespace meshcrypt::scpd
