// The operator's side of an access point: grants tickets and books claims. It shares nothing with the node that
// consults it, so a shell may run it on another thread.
#pragma once

#include "tools/scpd/ledger/judge.hpp"
#include "tools/scpd/ledger/policy.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

class Office {
 public:
  // The most petitions for one transaction, so that other access points get their turn.
  static constexpr std::size_t max_group = 32;

  Office(Ledger& ledger, const Policy& policy, Bytes certificate, Principal identity, EVP_PKEY& key);

  // What the answers acknowledge is on disk, by one commit. If the ledger fails this throws, and the petitioners will
  // ask again.
  std::vector<Downlink> answer(std::span<const Consult> group, const Admission& admission, Time now);
  Downlink answer(const Consult& consult, const Admission& admission, Time now) {
    return answer({&consult, 1}, admission, now)[0];
  }

 private:
  using Result = decltype(Answer::outcome);

  Result decide(const Petition& petition, const Admission& admission, Time now);
  Result admit(const Petition& petition, const Admission& admission, Time now);
  Ticket make_ticket(const Principal& holder, Time now);
  Verdict book(const Claim& claim, Time now);

  Ledger& ledger_;
  Policy policy_;
  Bytes certificate_;
  Principal identity_;
  Signer signer_;
  Judge judge_;
};

}  // namespace meshcrypt::scpd
