#include "tools/scpd/ledger/publishing.hpp"

namespace meshcrypt::scpd {

bool store_crl(Ledger& ledger, const RevocationList& crl, const Admission& admission, Time now,
               std::vector<Event>& events) {
  const CrlRef earlier = admission.check_crl(ledger.crl(crl.edition.subject));
  if (earlier && !crl.edition.is_later_than(earlier->edition)) return false;
  ledger.set_crl(crl);
  for (const Bytes& certificate : ledger.issuers()) {
    const auto issuer = admission.check(certificate);
    if (!issuer || !crl.entries.contains(issuer->certificate)) continue;
    if (earlier && earlier->entries.contains(issuer->certificate)) continue;
    ledger.add_secret(now);
    events.push_back({Event::Kind::rotated, issuer->address, 0,
                      "rotated the ledger's secret, because the access point " +
                          name_and_address(issuer->name, issuer->address) + " is revoked"});
    break;
  }
  return true;
}

void publish_certificates(Ledger& ledger, std::span<Candidate> candidates, const Admission& admission, Time now) {
  Census census{ledger};
  census.refresh(admission);
  std::map<Ip, const Principal*> latest;
  for (const auto& [address, member] : census.members()) latest[address] = member.published.get();

  const auto dates = [](const Principal& of) { return std::pair{of.not_before, of.not_after}; };
  std::map<Ip, Candidate*> chosen;
  for (Candidate& candidate : candidates) {
    const Principal& holder = candidate.holder;
    const Principal*& held = latest[holder.address];
    if (!census.revocation_of(holder).empty()) {
      candidate.outcome = Offering::revoked;
    } else if (holder.not_after <= now) {
      candidate.outcome = Offering::expired;
    } else if (held && held->certificate == holder.certificate) {
      candidate.outcome = Offering::unchanged;
    } else if (held && dates(holder) < dates(*held)) {
      candidate.outcome = Offering::superseded;
    } else {
      held = &holder;
      if (Candidate* earlier = std::exchange(chosen[holder.address], &candidate))
        earlier->outcome = Offering::superseded;
    }
  }
  for (const auto& [address, candidate] : chosen) {
    ledger.store("renewals", {to_bytes(address), candidate->certificate},
                 " ON CONFLICT (address) DO UPDATE SET certificate = excluded.certificate");
  }
  if (!chosen.empty()) ledger.revise();
}

}  // namespace meshcrypt::scpd
