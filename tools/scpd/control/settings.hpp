#pragma once

#include <optional>

#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

enum class Verification { every_hop, first_hop };

// A bundle of the largest packets must fit within the relays' default window.
inline constexpr std::uint32_t max_bundle = 100;

// For each pair of accounts, a relay lets unpaid bytes reach
//   window + loss allowance x paid bytes + refill x seconds.
struct CreditTerms {
  std::uint64_t window = 1 << 20;
  std::optional<std::uint64_t> loss_percent;  // or the allowance follows the links ahead
  std::uint64_t refill = 4096;
  std::uint64_t source_windows = 4;  // for one source over all its pairs, this many times the window and the refill
};

// What the owner of a node may choose.
struct Settings {
  Verification verification = Verification::every_hop;
  std::uint32_t bundle = 10;        // the fewest packets for a receipt, until its time is up
  std::uint32_t burst = max_burst;  // the most packets for a signature
  CreditTerms credit;
  std::optional<Money> daily_spending_cap;
  bool allow_unsolicited = false;     // from the fixed network, at a gateway
  std::vector<Exposure> exposures{};  // where the host is 0, at this node's own addresses

  // What a frame adds to each packet of a bulk flow.
  [[nodiscard]] std::size_t frame_overhead() const { return burst == 1 ? usual_data_overhead : Listed::overhead; }
};

}  // namespace meshcrypt::scpd
