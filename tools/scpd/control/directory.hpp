// Who is who: the certificates and tickets that this node has checked, and their keys.
#pragma once

#include <set>

#include "tools/scpd/control/home.hpp"
#include "tools/scpd/control/notary.hpp"

namespace meshcrypt::scpd {

// Certificates and tickets are public, so showing one proves nothing. Neither is cached until a signature has shown
// that it came from its holder, or from a neighbour that is authenticated itself.
class Directory {
 public:
  struct Holder {
    Bytes certificate;
    Principal identity;
    Verifier key;
    Digest name = hash(certificate);
  };
  using HolderRef = std::shared_ptr<Holder>;

  Directory(const NodeClock& clock, const std::shared_ptr<const Admission>& admission, const Revocations& revocations,
            const Home& home, Notary& notary)
      : clock_(clock), admission_(admission), revocations_(revocations), home_(home), notary_(notary) {}

  // The petitioner, if the CA vouches for it and it signed this. The certificate's dates are for the Office to judge.
  HolderRef petitioner(const Signed<Petition>& petition) {
    const HolderRef holder = holder_of(petition.body.certificate);
    if (!holder || !notary_.verify(holder->key, petition)) return nullptr;
    return holders_.put(holder->name, holder);
  }

  // The access point that signed this, unless it is revoked.
  template <std::derived_from<ListHead> Head>
  HolderRef author(const Signed<Head>& list) {
    const HolderRef holder = access_point_with(list.body.certificate);
    const bool good = holder && !revocations_.find(holder->identity.certificate) && notary_.verify(holder->key, list);
    return good ? holder : nullptr;
  }

  // Whether a trusted CA has renewed the other certificate by this one, and has not revoked it.
  [[nodiscard]] bool is_renewal(const Bytes& certificate, const Principal& held) const {
    const HolderRef holder = holder_of(certificate);
    return holder && holder->identity.renews(held) && revocations_.find(holder->identity.certificate) == nullptr;
  }

  // Learns of an access point, whose tickets and answers are accepted from then on.
  Outcome learn_issuer(const Beacon& beacon, IssuerId& id) {
    const Signed<Announcement>& announcement = beacon.announcement;
    const bool is_bare = beacon.certificate.empty();
    const HolderRef holder = is_bare ? announcer(announcement.body) : access_point_with(beacon.certificate);
    if (!holder && is_bare) return Drop::unknown_ticket;
    if (!holder || holder->name != announcement.body.certificate ||
        holder->identity.address != announcement.body.address)
      return Drop::untrusted;
    if (revocations_.find(holder->identity.certificate)) return Drop::revoked;
    id = issuer_id(holder->identity.key);
    const Digest digest = hash(encode(announcement));
    const Issuer* known = issuers_.find(id);
    if (known && known->last_announcement == digest) return handled;
    if (!notary_.verify(holder->key, announcement)) return Drop::untrusted;
    // The replay of a beacon from before a renewal must not bring back the older certificate.
    const bool superseded = !is_shut_out(id) && known->holder->identity.not_after > holder->identity.not_after;
    const bool is_older =
        known && known->announcer && announcement.body.time < known->announced && clock_.is_fresh(known->announced);
    issuers_.put(id, {superseded ? known->holder : holder, digest, is_older ? known->announcer : holder,
                      is_older ? known->announced : announcement.body.time});
    return handled;
  }

  // The access point with the certificate that this names, if that is known.
  [[nodiscard]] HolderRef announcer(const Announcement& announcement) const {
    for (const auto& [id, issuer] : issuers_) {
      if (issuer.announcer && issuer.announcer->name == announcement.certificate) return issuer.announcer;
    }
    return nullptr;
  }

  void add_issuer(const Bytes& certificate) {
    if (const HolderRef holder = access_point_with(certificate))
      issuers_.put(issuer_id(holder->identity.key), {holder});
  }

  [[nodiscard]] bool knows(const IssuerId& id) const { return issuers_.find(id); }

  // Only for one that is not shut out.
  [[nodiscard]] const Principal& issuer(const IssuerId& id) const { return issuers_.find(id)->holder->identity; }

  // Revoked, or no longer vouched for by a trusted CA.
  [[nodiscard]] bool is_shut_out(const IssuerId& id) const {
    const Issuer* known = issuers_.find(id);
    return !known || revocations_.find(known->holder->identity.certificate);
  }
  [[nodiscard]] bool is_shut_out(const Ticket& ticket) const {
    return revocations_.find(ticket.certificate) || is_shut_out(ticket.issuer);
  }

  // Why a ticket that was good is no longer, other than by its age.
  [[nodiscard]] Outcome objection_to(const Ticket& ticket) const {
    if (is_shut_out(ticket)) return Drop::revoked;
    return home_.is_foreign(ticket.terms.ledger) ? Drop::other_ledger : handled;
  }
  [[nodiscard]] Outcome objection_to(const Path& path) const {
    for (const TicketRef& ticket : path) {
      if (const Outcome objection = objection_to(*ticket)) return objection;
    }
    return handled;
  }

  // Names and addresses, of all whom this node has met.
  [[nodiscard]] std::map<CertificateId, std::string> names() const {
    std::map<CertificateId, std::string> names;
    for (const auto& [id, ticket] : tickets_)
      names[ticket->certificate] = name_and_address(ticket->name, ticket->address);
    for (const auto& [id, issuer] : issuers_) {
      const Principal& identity = issuer.holder->identity;
      names[identity.certificate] = "the access point " + name_and_address(identity.name, identity.address);
    }
    return names;
  }

  [[nodiscard]] std::vector<Bytes> issuer_certificates() const {
    std::vector<Bytes> certificates;
    for (const auto& [id, issuer] : issuers_) certificates.push_back(issuer.holder->certificate);
    return certificates;
  }

  [[nodiscard]] bool verify(const Signed<Answer>& answer) {
    return !is_shut_out(answer.body.issuer) && notary_.verify(issuers_.find(answer.body.issuer)->holder->key, answer);
  }

  // After the trusted CAs have changed: forgets whoever they no longer vouch for.
  void check_again() {
    holders_.erase_if([](const Digest&, const HolderRef&) { return true; });
    issuers_.erase_if([&](const IssuerId&, Issuer& issuer) {
      issuer.announcer = nullptr;
      issuer.last_announcement = {};
      return !admission_->check(issuer.holder->certificate);
    });
    tickets_.erase_if([&](const TicketId&, const TicketRef& ticket) { return !issuers_.find(ticket->issuer); });
  }

  // Null unless a known access point signed it. Its expiry and objection_to() are left to the caller.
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
    return objection_to(path) ? Path{} : path;
  }

  template <class Body>
  [[nodiscard]] bool verify(const KnownTicket& signer, const Signed<Body>& message) {
    return notary_.verify(signer, message);
  }

 private:
  struct Issuer {
    HolderRef holder;
    Digest last_announcement{};  // every neighbour repeats it, and it is verified once
    HolderRef announcer{};       // with the certificate that the latest announcement names
    Time announced{};
  };

  [[nodiscard]] HolderRef holder_of(const Bytes& certificate) const {
    for (const auto& [id, issuer] : issuers_) {
      for (const HolderRef& known : {issuer.holder, issuer.announcer}) {
        if (known && known->certificate == certificate) return known;
      }
    }
    if (const HolderRef* known = holders_.find(hash(certificate))) return *known;
    auto identity = admission_->check(certificate);
    auto key = identity ? Verifier::from(identity->key) : std::nullopt;
    if (!key) return nullptr;
    return std::make_shared<Holder>(Holder{certificate, std::move(*identity), std::move(*key)});
  }

  [[nodiscard]] HolderRef access_point_with(const Bytes& certificate) const {
    const HolderRef holder = holder_of(certificate);
    return holder && holder->identity.access_point ? holder : nullptr;
  }

  const NodeClock& clock_;
  const std::shared_ptr<const Admission>& admission_;
  const Revocations& revocations_;
  const Home& home_;
  Notary& notary_;
  Table<Digest, HolderRef> holders_{limits::certificates};
  Table<IssuerId, Issuer> issuers_{limits::access_points};
  Table<TicketId, TicketRef> tickets_{limits::tickets};
};

}  // namespace meshcrypt::scpd
