// The operator's side of an access point: grants tickets and books claims. It shares nothing with the node that
// consults it, so a shell may run it on another thread.
#pragma once

#include "tools/scpd/ledger/census.hpp"
#include "tools/scpd/ledger/day_book.hpp"
#include "tools/scpd/ledger/judge.hpp"
#include "tools/scpd/ledger/policy.hpp"
#include "tools/scpd/ledger/presences.hpp"
#include "tools/scpd/protocol/consultation.hpp"

namespace meshcrypt::scpd {

class Office {
 public:
  // The most petitions for one transaction, so that other access points get their turn.
  static constexpr std::size_t max_group = 32;

  Office(Ledger& ledger, const Policy& policy, Bytes certificate, Principal identity, EVP_PKEY& key);

  // What the answers acknowledge is on disk, by one commit. If the ledger fails this throws, and the petitioners will
  // ask again.
  Report answer(std::span<const Consult> group, const Admission& admission, Time now);

  // Leaves the later of the node's and the ledger's CRLs in both. If that revokes an access point, which has held the
  // ledger's secret, the secret is rotated.
  Report review(const Review& review, const Admission& admission, Time now);

 private:
  using Result = decltype(Answer::outcome);

  Answer decide(const Consult& consult, const Admission& admission, Time now, Report& report);
  Result admit(const Consult& consult, const Admission& admission, Time now);
  Ticket make_ticket(const Principal& holder, Time now);
  Terms terms();
  Verdict book(const AnyClaim& claim, Time now, Report& report);
  Bytes renewal_for(const Consult& consult, const Admission& admission, Time now);
  void note_endings(Time now, Report& report) const;

  Ledger& ledger_;
  Policy policy_;
  Bytes certificate_;
  Principal identity_;
  Signer signer_;
  Judge judge_;
  Census census_{ledger_};
  PresenceLog presences_;
  DayBook day_book_{ledger_, policy_};
};

}  // namespace meshcrypt::scpd
