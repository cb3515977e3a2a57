// From a claim to ledger entries. Booking and audit both go through here.
#pragma once

#include <set>

#include "tools/scpd/ledger/ledger.hpp"
#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {

// What a claim proves.
struct Finding {
  FlowId flow;
  Ticket source;
  Ticket destination;
  std::uint64_t bytes;
  std::set<std::string> sharers;  // the relays' accounts, other than the ends' own
  std::set<std::string> proven;   // those of them that are shown to have taken part
  Route route;

  // For one sharer.
  [[nodiscard]] Money reward_for(std::uint64_t relayed) const;
  // What is left to book after `progress`. Empty if nothing is.
  [[nodiscard]] std::vector<Entry> entries(const Progress& progress) const;
};

// A claim as the ledger stores it, and back. Nothing if it is malformed.
Evidence evidence_of(const AnyClaim& claim, const Finding& finding);
std::optional<AnyClaim> claim_in(const Evidence& evidence);

class Judge {
 public:
  explicit Judge(Ledger& ledger) : ledger_(ledger) {}

  // Nothing if the claim is not sound. It is judged by its order's tickets, whatever has become of them since.
  std::optional<Finding> examine(const AnyClaim& claim);

 private:
  template <class AnyFormat>
  std::optional<Finding> examine_decoded(const AnyFormat& claim);
  template <class Body>
  bool signed_by(const TicketId& id, const Ticket& ticket, const Signed<Body>& message);

  Ledger& ledger_;
  KeyRing keys_;
};

}  // namespace meshcrypt::scpd
