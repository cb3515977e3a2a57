// Registrations, claims and inquiries travel free of charge, but only to an access point and back: each hop hands a
// petition to the neighbour that the nearest access point's beacon came from.
#pragma once

#include <functional>

#include "tools/scpd/control/beacons.hpp"
#include "tools/scpd/control/random.hpp"
#include "tools/scpd/control/wallet.hpp"

namespace meshcrypt::scpd {

class Petitions {
 public:
  using Request = decltype(Petition::request);
  using Handler = std::function<void(const Answer&, Instant asked)>;

  Petitions(const NodeClock& clock, const Self& self, const Revocations& revocations, Directory& directory,
            Neighbours& neighbours, const Leads& leads, const Beacons& beacons, Wallet& wallet, Warnings& warnings,
            Random& random, Actions& actions)
      : clock_(clock),
        self_(self),
        revocations_(revocations),
        directory_(directory),
        neighbours_(neighbours),
        leads_(leads),
        beacons_(beacons),
        wallet_(wallet),
        warnings_(warnings),
        random_(random),
        actions_(actions),
        run_(random()),
        started_(clock.now) {}

  [[nodiscard]] bool in_reach() const { return self_.identity.access_point || way(); }
  [[nodiscard]] bool can_join() const { return in_reach() || leads_.successor(); }
  // When the petition was sent that brought the latest statement.
  [[nodiscard]] Instant last_statement() const { return last_statement_; }

  // Only if in_reach(), or for a Join if can_join(). The handler is called at most once, with an access point's prompt
  // answer to this very petition.
  void send(Request request, Handler handler) {
    const bool joins = std::holds_alternative<Join>(request);
    Petition petition{self_.certificate, {}, clock_.time(), random_(), std::move(request), particulars()};
    if (self_.identity.access_point) {
      open_.put(id_of(petition), {clock_.now, std::nullopt, std::move(handler)});
      return consult({}, std::move(petition), self_.identity);
    }
    const Bearing* successor = joins ? leads_.successor() : nullptr;
    const Bearing& bearing = successor ? *successor : *way();
    unanswered_joins_ += joins;
    const auto own_link = neighbours_.own_address(bearing.via.interface);
    if (!own_link) return;
    petition.link = *own_link;
    petition.time = bearing.announced + (clock_.now - bearing.heard);
    petition.particulars.ledger = bearing.terms.ledger;
    open_.put(id_of(petition), {clock_.now, bearing.terms.ledger, std::move(handler)});
    neighbours_.transmit(bearing.via, encode_frame(self_.sign_as_certified(std::move(petition))));
  }

  Outcome on_petition(const Link& from, const Signed<Petition>& petition) {
    if (petition.body.link != from.address) return Drop::replayed;
    return on_uplink({{from.address, from.interface, {}}, petition});
  }

  Outcome on_uplink(Uplink uplink) {
    const Petition& petition = uplink.petition.body;
    const auto* claims = std::get_if<std::vector<AnyClaim>>(&petition.request);
    if (claims && claims->size() > limits::claims_per_petition) return Drop::malformed;
    if (petition.particulars.rivals.size() > 1) return Drop::malformed;
    if (!self_.registered()) return Drop::unregistered;
    if (petition.particulars.ledger != self_.ticket()->terms.ledger) return Drop::other_ledger;
    if (uplink.trail.forwarders.size() > max_relays) return Drop::bad_route;
    if (!clock_.is_fresh(petition.time)) return Drop::stale;
    const Digest id = id_of(petition);
    if (seen_.find(id)) return Drop::replayed;
    const Directory::HolderRef petitioner = directory_.petitioner(uplink.petition);
    if (!petitioner) return Drop::untrusted;
    seen_.put(id, {});
    if (!admit(petition, petitioner->identity)) return Drop::rate_limited;

    uplink.trail.forwarders.push_back(self_.identity.address);
    if (self_.identity.access_point) {
      note_rivals(petition, petitioner->identity);
      consult(std::move(uplink.trail), std::move(uplink.petition.body), petitioner->identity);
      return handled;
    }
    const Bearing* bearing = beacons_.nearest();
    if (!bearing) return Drop::no_route;
    neighbours_.send(bearing->via, std::move(uplink));
    return handled;
  }

  Outcome on_downlink(Downlink downlink) {
    Trail& trail = downlink.trail;
    if (trail.forwarders.empty() || trail.forwarders.back() != self_.identity.address) return Drop::bad_route;
    if (!seen_.find(downlink.answer.body.petition)) return Drop::stale;
    if (!directory_.verify(downlink.answer)) return Drop::bad_signature;
    trail.forwarders.pop_back();
    if (trail.forwarders.empty()) {
      neighbours_.transmit(Link{trail.interface, trail.link}, encode_frame(std::move(downlink.answer)));
      return handled;
    }
    const Ip next = trail.forwarders.back();
    return neighbours_.send(next, std::move(downlink));
  }

  Outcome on_answer(const Signed<Answer>& answer) {
    Open* open = open_.find(answer.body.petition);
    if (!open || clock_.now - open->sent > limits::petition_life) return Drop::stale;
    if (!directory_.verify(answer)) return Drop::bad_signature;
    if (self_.registered() && directory_.issuer(answer.body.issuer).not_after <= clock_.time()) return Drop::stale;
    const auto* grant = std::get_if<Grant>(&answer.body.outcome);
    if (grant && open->ledger && grant->ticket.body.terms.ledger != open->ledger) return Drop::other_ledger;
    unanswered_joins_ = 0;
    const Open answered = std::move(*open);
    open_.erase(answer.body.petition);
    answered.handler(answer.body, answered.sent);
    if (answered.sent >= last_statement_ && take_statement(answer.body)) last_statement_ = answered.sent;
    return handled;
  }

  // At an access point, for its own petition or for one that has come up to it.
  Outcome on_office_answer(Downlink downlink) {
    return downlink.trail.forwarders.empty() ? on_answer(downlink.answer) : on_downlink(std::move(downlink));
  }

 private:
  struct Open {
    Instant sent;
    std::optional<LedgerId> ledger;  // an access point takes whichever its Office has
    Handler handler;
  };
  struct Rates {
    RateLimit all;
    RateLimit joins;
    RateLimit inquiries;
  };

  [[nodiscard]] const Bearing* way() const {
    const Bearing* proven = beacons_.nearest();
    return proven ? proven : leads_.nearest(unanswered_joins_ / 2);
  }

  [[nodiscard]] Particulars particulars() const {
    Particulars own;
    own.run = run_;
    own.uptime = static_cast<std::uint32_t>((clock_.now - started_) / 1s);
    if (self_.has_ticket()) {
      own.ticket = self_.ticket()->id;
      own.secret = self_.ticket()->terms.secret;
    }
    if (const Bearing* rival = leads_.rival()) own.rivals.push_back(rival->address);
    return own;
  }

  // A revoked node may still hand in its claims, and hear why it is denied.
  bool admit(const Petition& petition, const Principal& petitioner) {
    Rates& rates = rates_.use_or_add(petitioner.address);
    if (!rates.all.admit(limits::petitions, clock_.now)) return false;
    if (std::holds_alternative<Join>(petition.request) || revocations_.find(petitioner.certificate)) {
      return rates.joins.admit(limits::joins, clock_.now);
    }
    return !std::holds_alternative<Inquiry>(petition.request) || rates.inquiries.admit(limits::inquiries, clock_.now);
  }

  void consult(Trail trail, Petition petition, const Principal& who) {
    const RevocationList::Entry* revoked = revocations_.find(who.certificate);
    actions_.emplace_back(
        Consult{std::move(trail),
                std::move(petition),
                {who.name, who.paying_account(), who.address, who.not_after, revoked ? revoked->text : ""}});
  }

  // No node passes on another ledger's beacons, so this may be the only way for an access point to hear of it.
  void note_rivals(const Petition& petition, const Principal& witness) {
    for (const Ip& rival : petition.particulars.rivals) {
      warnings_.raise(Warnings::Kind::reported_ledger, rival, [&] {
        return "two ledgers: " + name_and_address(witness.name, witness.address) + " hears an access point at " +
               to_string(rival) + " that keeps another ledger; give all access points the same `ledger`";
      });
    }
  }

  bool take_statement(const Answer& answer) {
    const auto own = self_.place_on({answer.statement.ticket});
    const auto statement = own ? open_statement(answer.statement, own->credential->chain_key) : std::nullopt;
    if (!statement) return false;
    wallet_.take(*statement);
    if (std::holds_alternative<Grant>(answer.outcome)) {
      Save changes;  // at once, as the ticket has been
      wallet_.save(changes);
      actions_.emplace_back(std::move(changes));
    }
    if (statement->twin) {
      const Principal& self = self_.identity;
      warnings_.raise(Warnings::Kind::twin, self.address, [&] {
        return "duplicate certificate: another device is running as " + name_and_address(self.name, self.address) +
               ", as after an SD card has been copied; give each its own";
      });
    }
    return true;
  }

  const NodeClock& clock_;
  const Self& self_;
  const Revocations& revocations_;
  Directory& directory_;
  Neighbours& neighbours_;
  const Leads& leads_;
  const Beacons& beacons_;
  Wallet& wallet_;
  Warnings& warnings_;
  Random& random_;
  Actions& actions_;
  std::uint64_t run_;
  Instant started_;
  Instant last_statement_;
  std::size_t unanswered_joins_ = 0;
  Table<Digest, Open> open_{limits::open_petitions};
  Table<Digest, std::monostate> seen_{limits::seen_messages};
  Table<Ip, Rates> rates_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
