// The simulator's radios.
#pragma once

#include <deque>
#include <memory>

#include "tools/scpd/control/random.hpp"
#include "tools/scpd/link/link.hpp"
#include "tools/scpd/sim/timeline.hpp"

namespace meshcrypt::scpd {

// How one radio is heard by another. The way back has a Reach of its own, or none.
struct Reach {
  double loss = 0;   // of datagrams, beyond whatever the radios repeat by themselves
  double burst = 1;  // how many are lost in a row, on average; at 1 each is lost by itself
  double mbit = 0;   // a second, or 0 for no limit
  Duration delay = 2ms;
  Duration jitter{};  // the most by which the delay is longer; datagrams keep their order
  std::size_t mtu = full_datagram;
};

// A radio sends one datagram at a time from a deep queue, and a broadcast at the speed of its slowest link. If the air
// is shared, radios behave as in 802.11: one waits while it hears another, two that overlap spoil each other wherever
// both are heard, and a unicast that is spoilt is tried again after a longer wait.
class Air {
 public:
  struct Radio {
    std::size_t station;
    std::uint32_t interface;
    auto operator<=>(const Radio&) const = default;
  };
  struct Counts {
    std::uint64_t collisions = 0;
    std::uint64_t oversize = 0;  // datagrams that IPv6 would have had to fragment, or that a link did not carry
  };
  using Receiver = std::function<void(Radio from, std::size_t station, const Bytes& datagram)>;

  Air(Timeline& timeline, std::uint64_t seed, bool shared, Receiver receiver)
      : timeline_(timeline), random_(seed), shared_(shared), receiver_(std::move(receiver)) {}

  // To the radio with the same interface at another station.
  void set_reach(Radio from, std::size_t to, const std::optional<Reach>& reach);
  [[nodiscard]] bool reaches(Radio from, std::size_t to) const;

  void send(Radio from, std::optional<std::size_t> to, Bytes datagram);
  [[nodiscard]] const Counts& counts() const { return counts_; }

 private:
  struct Waiting {
    std::optional<std::size_t> to;
    std::shared_ptr<const Bytes> datagram;
    int tries = 0;
  };
  struct Path {
    Reach reach;
    bool is_fading = false;
    Duration last_arrival{};
  };
  struct State {
    std::map<std::size_t, Path> paths;
    std::deque<Waiting> queue;
    Duration busy_until{};              // with what it hears or sends
    std::uint64_t clearly_hearing = 0;  // the number of a transmission, or 0
  };

  void contend(Radio from);
  void start(Radio from);
  void finish(Radio from, std::uint64_t transmission);
  [[nodiscard]] Duration airtime(const State& state) const;
  bool is_lost(Path& path);

  Timeline& timeline_;
  Random random_;
  bool shared_;
  Receiver receiver_;
  std::map<Radio, State> radios_;
  std::uint64_t transmissions_ = 0;
  Counts counts_;
};

}  // namespace meshcrypt::scpd
