#pragma once

#include "tools/scpd/protocol/signatures.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// The imported keys of the tickets most in use. A key verifies much faster once the provider has seen it a few times.
class KeyRing {
 public:
  // The provider keeps about 40 KiB for a key that is in steady use.
  static constexpr std::size_t default_capacity = 256;

  explicit KeyRing(std::size_t capacity = default_capacity) : keys_(capacity) {}

  // Returns check(verifier). A key is kept only once a check has passed, so forgeries displace nothing.
  template <class Check>
  [[nodiscard]] bool verify(const TicketId& ticket, const PublicKey& key, Check check) {
    if (Verifier* known = keys_.use(ticket)) return check(*known);
    auto imported = Verifier::from(key);
    if (!imported || !check(*imported)) return false;
    keys_.put(ticket, std::move(*imported));
    return true;
  }

 private:
  Table<TicketId, Verifier> keys_;
};

}  // namespace meshcrypt::scpd
