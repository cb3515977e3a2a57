// Who is who: the certificates and tickets that this node has checked, and their keys.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/notary.hpp"
#include "tools/scpd/protocol/admission.hpp"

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
  HolderRef petitioner(const Signed<Petition>& petition);

  // Learns of an access point, whose tickets and answers are accepted from then on.
  std::optional<IssuerId> learn_issuer(const Signed<Announcement>& announcement);
  void add_issuer(const Bytes& certificate);
  [[nodiscard]] std::vector<Bytes> issuer_certificates() const;
  [[nodiscard]] bool verify(const Signed<Answer>& answer);

  // After the trusted CAs have changed: forgets whoever they no longer vouch for.
  void check_again();

  // Null unless a known access point signed it. Its expiry is left to the caller.
  TicketRef examine(const Signed<Ticket>& ticket);
  void keep(const TicketRef& ticket) { tickets_.put(ticket->id, ticket); }
  TicketRef find(const TicketId& id);
  [[nodiscard]] std::size_t ticket_count() const { return tickets_.size(); }

  // Empty unless every ticket is cached and current, and no node appears twice.
  Path resolve(std::span<const TicketId> route);

  template <class Body>
  [[nodiscard]] bool verify(const KnownTicket& signer, const Signed<Body>& message) {
    return notary_.verify(signer, message);
  }

 private:
  struct Issuer {
    HolderRef holder;
    Digest last_announcement{};  // every neighbour repeats it, and it is verified once
  };

  [[nodiscard]] HolderRef holder_of(const Bytes& certificate) const;

  const NodeClock& clock_;
  const std::shared_ptr<const Admission>& admission_;
  Notary& notary_;
  Table<Digest, HolderRef> holders_{limits::certificates};
  Table<IssuerId, Issuer> issuers_{limits::access_points};
  Table<TicketId, TicketRef> tickets_{limits::tickets};
};

}  // namespace meshcrypt::scpd
