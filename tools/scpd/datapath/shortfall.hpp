// Tells from a flow's signed receipts whether its route delivers.
#pragma once

#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

class Shortfall {
 public:
  // After the flow has taken a receipt with this voucher. Returns the part of the packets that the route has lately
  // lost, if that is too much. One that holds them back for longer than `patience` has lost them all.
  std::optional<double> judge(Instant now, const SourceFlow& flow, const Voucher& voucher, Duration patience) {
    const bool lags = voucher.sequence < awaited_;
    if (!lags || now - awaited_since_ > patience) {
      awaited_ = flow.sequence;
      awaited_since_ = now;
      if (lags) return 1;
    }

    // Over less time, the packets that are still being repeated would count for too much.
    if (now - began_ < 1s || voucher.sequence < start_.sequence + least_packets || voucher.sent <= start_.sent)
      return std::nullopt;
    const std::uint32_t packets = voucher.sequence - start_.sequence;
    const double loss = static_cast<double>(flow.lost - std::min(flow.lost, lost_before_)) /
                        static_cast<double>(voucher.sent - start_.sent);
    const bool is_short = loss > limits::tolerated_loss && loss * packets >= least_lost;
    if (is_short || packets >= enough_packets) {
      began_ = now;
      start_ = voucher;
      lost_before_ = flow.lost;
    }
    return is_short ? std::optional{std::min(loss, 1.0)} : std::nullopt;
  }

  void start(Instant now) { began_ = now; }

 private:
  static constexpr std::uint32_t least_packets = 8;
  static constexpr std::uint32_t enough_packets = 50;
  static constexpr double least_lost = 3;

  std::uint32_t awaited_ = 0;
  Instant awaited_since_;
  Voucher start_;
  Instant began_;
  std::uint64_t lost_before_ = 0;
};

}  // namespace meshcrypt::scpd
