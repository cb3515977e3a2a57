// The operator's side of an access point: grants tickets and books claims. It shares nothing with the node that
// consults it, so a shell may run it on another thread.
#pragma once

#include "tools/scpd/core/actions.hpp"
#include "tools/scpd/crypto/trust.hpp"
#include "tools/scpd/ledger/judge.hpp"
#include "tools/scpd/ledger/policy.hpp"

namespace meshcrypt::scpd {

class Office {
 public:
  // The most petitions for one transaction, so that other access points get their turn.
  static constexpr std::size_t max_group = 32;

  Office(Ledger& ledger, const Policy& policy, Bytes certificate, Identity identity, EVP_PKEY& key);

  // What the answers acknowledge is on disk, by one commit. If the ledger fails this throws, and the petitioners will
  // ask again.
  std::vector<Downlink> answer(std::span<const Consult> group, const Trust& trust, Time now);
  Downlink answer(const Consult& consult, const Trust& trust, Time now) { return answer({&consult, 1}, trust, now)[0]; }

 private:
  using Result = decltype(Answer::outcome);

  Result decide(const Petition& petition, const Trust& trust, Time now);
  Result admit(const Petition& petition, const Trust& trust, Time now);
  Ticket make_ticket(const Identity& holder, Time now);
  Verdict book(const Claim& claim, Time now);

  Ledger& ledger_;
  Policy policy_;
  Bytes certificate_;
  Identity identity_;
  Signer signer_;
  Judge judge_;
};

}  // namespace meshcrypt::scpd
