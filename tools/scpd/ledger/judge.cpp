#include "tools/scpd/ledger/judge.hpp"

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/format1.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {
namespace {

bool same_tag(const Tag& a, const Tag& b) { return CRYPTO_memcmp(a.data(), b.data(), a.size()) == 0; }

// The keys are those of the route's tickets.
bool chain_holds(const Voucher& voucher, const Tag& claimed, const std::function<ChainKey(std::size_t)>& key_at,
                 std::size_t route_size) {
  Tag chain = key_at(0).start(voucher);
  for (std::size_t i = 1; i + 1 < route_size; ++i) chain = key_at(i).extend(chain);
  return same_tag(chain, claimed);
}

}  // namespace

Money Finding::reward_for(std::uint64_t relayed) const {
  return sharers.empty() ? 0 : relays_share(source, destination, relayed) / static_cast<Money>(sharers.size());
}

std::vector<Entry> Finding::entries(const Progress& progress) const {
  std::vector<Entry> entries;
  if (const std::uint64_t before = progress.charged; bytes > before) {
    const Money sending = charge_to_source(source, bytes) - charge_to_source(source, before);
    const Money receiving = charge_to_destination(destination, bytes) - charge_to_destination(destination, before);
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

Evidence evidence_of(const AnyClaim& claim, const Finding& finding) {
  const auto* stored = std::get_if<StoredClaim>(&claim);
  return {finding.flow, finding.source.account, finding.destination.account,
          stored ? version_of<format1::Claim> : version_of<Claim>,
          stored ? stored->encoding : encode(std::get<Claim>(claim))};
}

std::optional<AnyClaim> claim_in(const Evidence& evidence) {
  if (evidence.format == version_of<Claim>) return decode<Claim>(evidence.claim);
  return StoredClaim{evidence.claim};
}

template <class Body>
bool Judge::signed_by(const TicketId& id, const Ticket& ticket, const Signed<Body>& message) {
  return keys_.verify(id, ticket.key, [&](Verifier& key) { return verify(key, message); });
}

template <class AnyFormat>
std::optional<Finding> Judge::examine_decoded(const AnyFormat& claim) {
  constexpr std::uint8_t version = version_of<AnyFormat>;
  const Route& route = claim.order.body.route;
  const auto& voucher = claim.receipt.body.voucher;
  if (route.size() < 2 || route.size() > max_route || claim.position >= route.size()) return std::nullopt;
  if (voucher.body.flow != id_of(claim.order.body)) return std::nullopt;
  if (claim.order.body.free) return std::nullopt;

  const auto tickets = ledger_.tickets(route, version);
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
  Finding finding{voucher.body.flow, source, destination, bytes, {}, {}, route};
  // Both ends of a flow in format 1 agreed to the source's tariff.
  if (version == version_of<format1::Claim>) finding.destination.terms.tariff = source.terms.tariff;
  for (const Ticket& relay : *tickets) {
    if (relay.account != source.account && relay.account != destination.account) finding.sharers.insert(relay.account);
  }

  const auto key_at = [&](std::size_t position) {
    const SecretKey* secret = ledger_.secret((*tickets)[position].terms.secret);
    if (!secret) throw BadRow("the ledger is damaged: a ticket's secret is missing");
    return ChainKey{chain_key_for(*secret, route[position], version), version};
  };
  const std::string& claimant = (*tickets)[claim.position].account;
  if (chain_holds(voucher.body, claim.receipt.body.chain, key_at, route.size())) {
    finding.proven = finding.sharers;
  } else if (finding.sharers.contains(claimant) && same_tag(claim.proof, key_at(claim.position).prove(voucher.body))) {
    finding.proven = {claimant};
  }
  return finding;
}

std::optional<Finding> Judge::examine(const AnyClaim& claim) {
  if (const auto* current = std::get_if<Claim>(&claim)) return examine_decoded(*current);
  const auto stored = decode<format1::Claim>(std::get<StoredClaim>(claim).encoding);
  return stored ? examine_decoded(*stored) : std::nullopt;
}

}  // namespace meshcrypt::scpd
