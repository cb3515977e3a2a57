// Who is who: the certificates and tickets that this node has checked, and their keys.
#pragma once

#include <set>

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/notary.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

// Certificates and tickets are public, so showing one proves nothing. Neither is cached until a signature has shown
// that it came from its holder, or from a neighbour that is authenticated itself.
class Directory {
 public:
  struct Holder {
    Bytes certificate;
    Principal identity;
    Verifier key;
  };
  using HolderRef = std::shared_ptr<Holder>;

  Directory(const NodeClock& clock, const std::shared_ptr<const Admission>& admission, Notary& notary)
      : clock_(clock), admission_(admission), notary_(notary) {}

  // The petitioner, if the CA vouches for it and it signed this. The certificate's dates are for the Office to judge.
  HolderRef petitioner(const Signed<Petition>& petition) {
    const HolderRef holder = holder_of(petition.body.certificate);
    if (!holder || !notary_.verify(holder->key, petition)) return nullptr;
    return holders_.put(hash(holder->certificate), holder);
  }

  // Learns of an access point, whose tickets and answers are accepted from then on.
  std::optional<IssuerId> learn_issuer(const Signed<Announcement>& announcement) {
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

  void add_issuer(const Bytes& certificate) {
    const HolderRef holder = holder_of(certificate);
    if (holder && holder->identity.access_point) issuers_.put(issuer_id(holder->identity.key), {holder});
  }

  [[nodiscard]] std::vector<Bytes> issuer_certificates() const {
    std::vector<Bytes> certificates;
    for (const auto& [id, issuer] : issuers_) certificates.push_back(issuer.holder->certificate);
    return certificates;
  }

  [[nodiscard]] bool verify(const Signed<Answer>& answer) {
    const Issuer* issuer = issuers_.find(answer.body.issuer);
    return issuer && notary_.verify(issuer->holder->key, answer);
  }

  // After the trusted CAs have changed: forgets whoever they no longer vouch for.
  void check_again() {
    holders_.erase_if([](const Digest&, const HolderRef&) { return true; });
    issuers_.erase_if(
        [&](const IssuerId&, const Issuer& issuer) { return !admission_->check(issuer.holder->certificate); });
    tickets_.erase_if([&](const TicketId&, const TicketRef& ticket) { return !issuers_.find(ticket->issuer); });
  }

  // Null unless a known access point signed it. Its expiry is left to the caller.
  TicketRef examine(const Signed<Ticket>& ticket) {
    const TicketId id = ticket_id(ticket.body);
    if (TicketRef known = find(id)) return known;
    const Issuer* issuer = issuers_.find(ticket.body.issuer);
    if (!issuer || ticket.body.expires > issuer->holder->identity.not_after) return nullptr;
    if (!notary_.verify(issuer->holder->key, ticket)) return nullptr;
    return std::make_shared<KnownTicket>(KnownTicket{ticket.body, id, ticket.signature});
  }

  void keep(const TicketRef& ticket) { tickets_.put(ticket->id, ticket); }

  TicketRef find(const TicketId& id) {
    const TicketRef* ticket = tickets_.use(id);
    return ticket ? *ticket : nullptr;
  }

  [[nodiscard]] std::size_t ticket_count() const { return tickets_.size(); }

  // Empty unless every ticket is cached and current, and no node appears twice.
  Path resolve(std::span<const TicketId> route) {
    Path path;
    std::set<Ip> nodes;
    for (const TicketId& id : route) {
      TicketRef ticket = find(id);
      if (!ticket || ticket->expires <= clock_.time() || !nodes.insert(ticket->address).second) return {};
      path.push_back(std::move(ticket));
    }
    return path;
  }

  template <class Body>
  [[nodiscard]] bool verify(const KnownTicket& signer, const Signed<Body>& message) {
    return notary_.verify(signer, message);
  }

 private:
  struct Issuer {
    HolderRef holder;
    Digest last_announcement{};  // every neighbour repeats it, and it is verified once
  };

  [[nodiscard]] HolderRef holder_of(const Bytes& certificate) const {
    for (const auto& [id, issuer] : issuers_) {
      if (issuer.holder->certificate == certificate) return issuer.holder;
    }
    if (const HolderRef* known = holders_.find(hash(certificate))) return *known;
    auto identity = admission_->check(certificate);
    auto key = identity ? Verifier::from(identity->key) : std::nullopt;
    if (!key) return nullptr;
    return std::make_shared<Holder>(Holder{certificate, std::move(*identity), std::move(*key)});
  }

  const NodeClock& clock_;
  const std::shared_ptr<const Admission>& admission_;
  Notary& notary_;
  Table<Digest, HolderRef> holders_{limits::certificates};
  Table<IssuerId, Issuer> issuers_{limits::access_points};
  Table<TicketId, TicketRef> tickets_{limits::tickets};
};

}  // namespace meshcrypt::scpd
