#include "tools/scpd/ledger/judge.hpp"

#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {
namespace {

bool same_tag(const Tag& a, const Tag& b) { return CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0; }

}  // namespace

Money Finding::reward_for(std::uint64_t relayed) const {
  return sharers.empty() ? 0 : relays_share(source, destination, relayed) / static_cast<Money>(sharers.size());
}

std::vector<Entry> Finding::entries(const Progress& progress) const {
  std::vector<Entry> entries;
  if (const std::uint64_t before = progress.charged; bytes > before) {
    const Money sending = charge_to_source(source, bytes) - charge_to_source(source, before);
    const Money receiving =
        charge_to_destination(source, destination, bytes) - charge_to_destination(source, destination, before);
    entries.push_back({source.account, EntryKind::sent, -sending, bytes - before});
    entries.push_back({destination.account, EntryKind::received, -receiving, bytes - before});
  }
  for (const std::string& account : proven) {
    const auto rewarded = progress.rewarded.find(account);
    const std::uint64_t before = rewarded == progress.rewarded.end() ? 0 : rewarded->second;
    if (bytes <= before) continue;
    entries.push_back({account, EntryKind::relayed, reward_for(bytes) - reward_for(before), bytes - before});
  }
  if (entries.empty()) return entries;
  Money margin = 0;
  for (const Entry& entry : entries) margin -= entry.amount;
  entries.push_back({operator_account, EntryKind::margin, margin});
  return entries;
}

template <class Body>
bool Judge::signed_by(const TicketId& id, const Ticket& ticket, const Signed<Body>& message) {
  return keys_.verify(id, ticket.key, [&](Verifier& key) { return verify(key, message); });
}

bool Judge::chain_holds(const Claim& claim) const {
  const Route& route = claim.order.body.route;
  Tag chain = ChainKey{chain_key_for(ledger_.secret(), route.front())}.start(claim.receipt.body.voucher.body);
  for (std::size_t i = 1; i + 1 < route.size(); ++i)
    chain = ChainKey{chain_key_for(ledger_.secret(), route[i])}.extend(chain);
  return same_tag(chain, claim.receipt.body.chain);
}

std::optional<Finding> Judge::examine(const Claim& claim) {
  const Route& route = claim.order.body.route;
  const Signed<Voucher>& voucher = claim.receipt.body.voucher;
  if (route.size() < 2 || route.size() > max_route || claim.position >= route.size()) return std::nullopt;
  if (voucher.body.flow != id_of(claim.order.body)) return std::nullopt;

  const auto tickets = ledger_.tickets(route);
  const auto ends_early = [&](const Ticket& ticket) { return ticket.expires < claim.order.body.expires; };
  if (!tickets || std::ranges::any_of(*tickets, ends_early)) return std::nullopt;
  const Ticket& source = tickets->front();
  const Ticket& destination = tickets->back();
  // Neighbours that talk directly are not charged, even if one of them asks for it.
  if (route.size() == 2 && !source.access_point && !destination.access_point) return std::nullopt;
  if (!signed_by(route.front(), source, claim.order)) return std::nullopt;
  if (!signed_by(route.front(), source, voucher)) return std::nullopt;
  if (!signed_by(route.back(), destination, claim.receipt)) return std::nullopt;

  const std::uint64_t bytes = std::min(bookable(claim.receipt.body), order_limit(source, destination));
  Finding finding{voucher.body.flow, source, destination, bytes, {}, {}, (*tickets)[claim.position].account};
  for (const Ticket& relay : *tickets) {
    if (relay.account != source.account && relay.account != destination.account) finding.sharers.insert(relay.account);
  }
  if (chain_holds(claim)) {
    finding.proven = finding.sharers;
  } else if (finding.sharers.contains(finding.claimant) &&
             same_tag(claim.proof,
                      ChainKey{chain_key_for(ledger_.secret(), route[claim.position])}.prove(voucher.body))) {
    finding.proven = {finding.claimant};
  }
  return finding;
}

}  // namespace meshcrypt::scpd
