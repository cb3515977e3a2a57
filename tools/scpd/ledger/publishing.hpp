// What an operator gives the ledger to pass on: certificates and CRLs. Failures throw tools::Error.
#pragma once

#include "tools/scpd/ledger/census.hpp"

namespace meshcrypt::scpd {

// All are for within Ledger::write().

// Unless the ledger has one as late. If it revokes an access point, which has held the ledger's secret, the secret is
// rotated, and that is added to the events.
bool store_crl(Ledger& ledger, const RevocationList& crl, const Admission& admission, Time now,
               std::vector<Event>& events);

enum class Offering { published, unchanged, superseded, expired, revoked };
inline constexpr auto offering_names = std::to_array({"published", "unchanged", "superseded", "expired", "revoked"});

struct Candidate {
  Bytes certificate;
  Principal holder;
  Offering outcome = Offering::published;
};

// Keeps the latest good one for each address, and sets each outcome.
void publish_certificates(Ledger& ledger, std::span<Candidate> candidates, const Admission& admission, Time now);

}  // namespace meshcrypt::scpd
