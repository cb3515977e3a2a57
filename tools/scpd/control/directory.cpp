#include "tools/scpd/control/directory.hpp"

#include <set>

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

Directory::HolderRef Directory::holder_of(const Bytes& certificate) const {
  for (const auto& [id, issuer] : issuers_) {
    if (issuer.holder->certificate == certificate) return issuer.holder;
  }
  if (const HolderRef* known = holders_.find(hash(certificate))) return *known;
  auto identity = admission_->check(certificate);
  auto key = identity ? Verifier::from(identity->key) : std::nullopt;
  if (!key) return nullptr;
  return std::make_shared<Holder>(Holder{certificate, std::move(*identity), std::move(*key)});
}

Directory::HolderRef Directory::petitioner(const Signed<Petition>& petition) {
  const HolderRef holder = holder_of(petition.body.certificate);
  if (!holder || !notary_.verify(holder->key, petition)) return nullptr;
  return holders_.put(hash(holder->certificate), holder);
}

std::optional<IssuerId> Directory::learn_issuer(const Signed<Announcement>& announcement) {
  const HolderRef holder = holder_of(announcement.body.certificate);
  if (!holder || !holder->identity.access_point || holder->identity.address != announcement.body.address) {
    return std::nullopt;
  }
  const IssuerId id = issuer_id(holder->identity.key);
  const Digest digest = hash(encode(announcement));
  const Issuer* known = issuers_.find(id);
  if (known && known->last_announcement == digest) return id;
  if (!notary_.verify(holder->key, announcement)) return std::nullopt;
  // The replay of a beacon from before a renewal must not bring back the older certificate.
  const bool superseded = known && known->holder->identity.not_after > holder->identity.not_after;
  issuers_.put(id, {superseded ? known->holder : holder, digest});
  return id;
}

void Directory::add_issuer(const Bytes& certificate) {
  const HolderRef holder = holder_of(certificate);
  if (holder && holder->identity.access_point) issuers_.put(issuer_id(holder->identity.key), {holder});
}

std::vector<Bytes> Directory::issuer_certificates() const {
  std::vector<Bytes> certificates;
  for (const auto& [id, issuer] : issuers_) certificates.push_back(issuer.holder->certificate);
  return certificates;
}

bool Directory::verify(const Signed<Answer>& answer) {
  const Issuer* issuer = issuers_.find(answer.body.issuer);
  return issuer && notary_.verify(issuer->holder->key, answer);
}

void Directory::check_again() {
  holders_.erase_if([](const Digest&, const HolderRef&) { return true; });
  issuers_.erase_if(
      [&](const IssuerId&, const Issuer& issuer) { return !admission_->check(issuer.holder->certificate); });
  tickets_.erase_if([&](const TicketId&, const TicketRef& ticket) { return !issuers_.find(ticket->issuer); });
}

TicketRef Directory::examine(const Signed<Ticket>& ticket) {
  const TicketId id = ticket_id(ticket.body);
  if (TicketRef known = find(id)) return known;
  const Issuer* issuer = issuers_.find(ticket.body.issuer);
  if (!issuer || ticket.body.expires > issuer->holder->identity.not_after) return nullptr;
  if (!notary_.verify(issuer->holder->key, ticket)) return nullptr;
  return std::make_shared<KnownTicket>(KnownTicket{ticket.body, id, ticket.signature});
}

TicketRef Directory::find(const TicketId& id) {
  const TicketRef* ticket = tickets_.use(id);
  return ticket ? *ticket : nullptr;
}

Path Directory::resolve(std::span<const TicketId> route) {
  Path path;
  std::set<Ip> nodes;
  for (const TicketId& id : route) {
    TicketRef ticket = find(id);
    if (!ticket || ticket->expires <= clock_.time() || !nodes.insert(ticket->address).second) return {};
    path.push_back(std::move(ticket));
  }
  return path;
}

}  // namespace meshcrypt::scpd
