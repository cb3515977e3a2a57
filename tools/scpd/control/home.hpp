// The one ledger that this node keeps to, so that an access point with books of its own cannot split the mesh's.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/revocations.hpp"

namespace meshcrypt::scpd {

class Home {
 public:
  Home(const NodeClock& clock, const Revocations& revocations, Actions& actions)
      : clock_(clock), revocations_(revocations), actions_(actions) {}

  // None before the first registration.
  [[nodiscard]] std::optional<LedgerId> ledger() const { return kept_ ? std::optional{kept_->ledger} : std::nullopt; }
  [[nodiscard]] bool is_foreign(const LedgerId& ledger) const { return kept_ && kept_->ledger != ledger; }

  // Whether to register at an access point that keeps a foreign ledger. Nodes that start together with two ledgers in
  // reach all end at the older. Later only the operator moves them: by giving their access point another ledger, or by
  // revoking it. That their own is silent is no reason, since it may come back.
  [[nodiscard]] bool would_move_to(const LedgerId& ledger, const Ip& access_point, bool hears_own) const {
    if (clock_.now < probation_end_ && ledger < kept_->ledger) return true;
    return !hears_own && (access_point == kept_->access_point || revocations_.find(kept_->certificate));
  }

  // On each grant.
  void settle(const LedgerId& ledger, const Principal& issuer) {
    const Kept kept{ledger, issuer.address, issuer.certificate};
    if (kept_ == kept) return;
    if (!kept_) probation_end_ = clock_.now + limits::probation;
    if (is_foreign(ledger)) {
      actions_.emplace_back(Log{"ledger changed from " + short_name(kept_->ledger) + " to " + short_name(ledger) +
                                ", which " + name_and_address(issuer.name, issuer.address) + " keeps"});
    }
    kept_ = kept;
    actions_.emplace_back(Save{{{{record::home}, encode(kept)}}});
  }

  void restore(ByteView saved) { kept_ = decode<Kept>(saved); }

 private:
  struct Kept {
    LedgerId ledger;
    Ip access_point;  // that granted the latest ticket
    CertificateId certificate;
    bool operator==(const Kept&) const = default;
    static auto fields(auto& m) { return std::tie(m.ledger, m.access_point, m.certificate); }
  };

  const NodeClock& clock_;
  const Revocations& revocations_;
  Actions& actions_;
  std::optional<Kept> kept_;
  Instant probation_end_;
};

}  // namespace meshcrypt::scpd
