#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/notary.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

// This node's own credentials: its certificate and key, and the tickets that it has been granted.
class Self {
 public:
  Self(const Bytes& own_certificate, const Principal& own_identity, const std::shared_ptr<Signer>& signer,
       const NodeClock& clock, Notary& notary)
      : certificate(own_certificate), identity(own_identity), signer_(signer), clock_(clock), notary_(notary) {}

  void adopt(const TicketRef& ticket, const SecretKey& chain_key) {
    if (held_.size() == limits::own_tickets) held_.erase(held_.begin());
    held_.push_back(std::make_shared<Credential>(Credential{ticket, chain_key, signer_}));
    withdrawn_ = false;
  }
  // The latest ticket has been revoked, or its issuer has.
  void withdraw() { withdrawn_ = true; }

  [[nodiscard]] bool has_ticket() const { return !held_.empty(); }
  [[nodiscard]] bool registered() const { return has_ticket() && !withdrawn_ && ticket()->expires > clock_.time(); }
  [[nodiscard]] bool has_renewed_within(Duration time) const {
    return held_.size() > 1 && clock_.time() - ticket()->issued < time;
  }
  // Only if has_ticket().
  [[nodiscard]] const TicketRef& ticket() const { return held_.back()->ticket; }

  [[nodiscard]] std::optional<Place> place_on(const Route& route) const {
    for (std::size_t position = 0; position < route.size(); ++position) {
      for (const auto& credential : held_) {
        if (credential->ticket->id == route[position]) return Place{position, credential};
      }
    }
    return std::nullopt;
  }

  // As the holder of ticket(), of the ticket that a route names, or of the certificate.
  template <class Body>
  Signed<Body> sign(Body body) const {
    return notary_.sign(*held_.back()->signer, std::move(body));
  }
  template <class Body>
  Signed<Body> sign(const Place& place, Body body) const {
    return notary_.sign(*place.credential->signer, std::move(body));
  }
  template <class Body>
  Signed<Body> sign_as_certified(Body body) const {
    return notary_.sign(*signer_, std::move(body));
  }

  const Bytes& certificate;
  const Principal& identity;

 private:
  const std::shared_ptr<Signer>& signer_;
  const NodeClock& clock_;
  Notary& notary_;
  std::vector<std::shared_ptr<const Credential>> held_;  // the newest last; routes may still name the others
  bool withdrawn_ = false;
};

}  // namespace meshcrypt::scpd
