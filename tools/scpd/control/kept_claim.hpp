#pragma once

#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

// A flow's best claim, as a node stores it under the flow's name.
struct KeptClaim {
  AnyClaim claim;
  Time expires;               // its order
  std::uint64_t bytes = 0;    // that it is for
  std::uint64_t settled = 0;  // the bytes of the best claim that has had its verdict
  static auto fields(auto& m) { return std::tie(m.claim, m.expires, m.bytes, m.settled); }

  [[nodiscard]] bool is_pending() const { return bytes > settled; }
};

}  // namespace meshcrypt::scpd
