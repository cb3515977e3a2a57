// Registrations, claims and inquiries travel free of charge, but only to an access point and back, over the route that
// the petitioner has chosen. Where that is broken, a hop sends them on by its own.
#pragma once

#include <functional>

#include "tools/scpd/control/approaches.hpp"
#include "tools/scpd/control/doorstep.hpp"
#include "tools/scpd/control/link_reports.hpp"
#include "tools/scpd/control/wallet.hpp"

namespace meshcrypt::scpd {

class Petitions {
 public:
  using Request = decltype(Petition::request);
  using Handler = std::function<void(const Signed<Answer>&, Instant asked)>;

  Petitions(const NodeClock& clock, const Self& self, const Revocations& revocations, Directory& directory,
            Links& links, Neighbours& neighbours, const Leads& leads, Approaches& approaches, Doorstep& doorstep,
            LinkReports& link_reports, Wallet& wallet, Warnings& warnings, Random& random, Actions& actions)
      : clock_(clock),
        self_(self),
        revocations_(revocations),
        directory_(directory),
        links_(links),
        neighbours_(neighbours),
        leads_(leads),
        approaches_(approaches),
        doorstep_(doorstep),
        link_reports_(link_reports),
        wallet_(wallet),
        warnings_(warnings),
        random_(random),
        actions_(actions),
        run_(random()),
        started_(clock.now) {}

  [[nodiscard]] bool in_reach() const { return self_.identity.access_point || approaches_.has_any(); }
  [[nodiscard]] bool can_join() const { return in_reach() || leads_.successor(); }
  // When the petition was sent that brought the latest statement.
  [[nodiscard]] Instant last_statement() const { return last_statement_; }

  // Only if in_reach(), or for a Join if can_join(). The handler is called at most once, with an access point's prompt
  // answer to this very petition. Returns how long the route may take, there and back.
  Duration send(Request request, Handler handler) {
    const bool joins = std::holds_alternative<Join>(request);
    Petition petition{self_.certificate, {}, clock_.time(), random_(), std::move(request), particulars()};
    if (self_.identity.access_point) {
      open_.put(id_of(petition), {clock_.now, std::nullopt, std::move(handler)});
      consult({}, std::move(petition), self_.identity);
      return {};
    }
    std::optional<Approach> approach = approaches_.choose(joins);
    const Interface* own = approach ? links_.interface(approach->via.interface) : nullptr;
    if (!own) return {};
    petition.link = own->address;
    petition.time = approach->time;
    petition.particulars.ledger = approach->ledger;
    petition.particulars.route = approach->route;
    const Digest id = id_of(petition);
    doorstep_.hand_in(id, approach->via, encode_frame(self_.sign_as_certified(std::move(petition))));
    return open_.put(id, {clock_.now, std::move(approach), std::move(handler)}).approach->round_trip;
  }

  Outcome on_petition(const Link& from, const Signed<Petition>& petition) {
    if (petition.body.link != from.address) return Drop::replayed;
    const Digest id = id_of(petition.body);
    if (doorstep_.on_repeat(id, from)) return handled;
    if (const Outcome dropped = on_uplink({{from.address, from.interface, {}}, petition})) return dropped;
    doorstep_.expect_repeats(id, from);
    return handled;
  }

  Outcome on_uplink(Uplink uplink) {
    const Petition& petition = uplink.petition.body;
    if (is_overlong(petition)) return Drop::malformed;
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
    const std::optional<Link> next = approaches_.next_link(petition.particulars.route);
    if (!next) return Drop::no_route;
    neighbours_.send(*next, std::move(uplink));
    return handled;
  }

  Outcome on_downlink(Downlink downlink) {
    Trail& trail = downlink.trail;
    if (trail.forwarders.empty() || trail.forwarders.back() != self_.identity.address) return Drop::bad_route;
    if (!seen_.find(downlink.answer.body.petition)) return Drop::stale;
    if (const Outcome dropped = check(downlink.answer)) return dropped;
    trail.forwarders.pop_back();
    if (trail.forwarders.empty()) {
      doorstep_.hand_out(downlink.answer.body.petition, {trail.interface, trail.link}, encode_frame(downlink.answer));
      return handled;
    }
    const Ip next = trail.forwarders.back();
    return neighbours_.send(next, std::move(downlink));
  }

  // Whether an access point in good standing has signed it.
  Outcome check(const Signed<Answer>& answer) {
    if (!directory_.knows(answer.body.issuer)) return Drop::unknown_ticket;  // its beacon may be on its way
    if (!directory_.verify(answer)) return Drop::bad_signature;
    return self_.registered() && directory_.issuer(answer.body.issuer).not_after <= clock_.time() ? Drop::stale
                                                                                                  : handled;
  }

  Outcome on_answer(const Signed<Answer>& answer) {
    Open* open = open_.find(answer.body.petition);
    if (!open && doorstep_.has_handed_in(answer.body.petition)) return handled;  // the answer to a repeat
    if (!open || clock_.now - open->sent > limits::petition_life) return Drop::stale;
    if (const Outcome dropped = check(answer)) return dropped;
    const auto* grant = std::get_if<Grant>(&answer.body.outcome);
    if (grant && open->approach && grant->ticket.body.terms.ledger != open->approach->ledger) return Drop::other_ledger;
    if (open->approach) approaches_.note_answer(*open->approach);
    doorstep_.stop_repeating(answer.body.petition);
    const Open answered = std::move(*open);
    open_.erase(answer.body.petition);
    answered.handler(answer, answered.sent);
    if (answered.sent >= last_statement_ && take_statement(answer.body)) last_statement_ = answered.sent;
    if (const Bytes& renewal = answer.body.renewal;
        !renewal.empty() && directory_.is_renewal(renewal, self_.identity)) {
      actions_.emplace_back(Renewal{renewal});
    }
    return handled;
  }

  void tick() {
    open_.erase_if([&](const Digest&, Open& open) {
      const Duration waited = clock_.now - open.sent;
      const bool is_overdue = open.approach && waited >= limits::petition_retry + open.approach->round_trip;
      if (is_overdue && !std::exchange(open.is_missed, true)) approaches_.note_miss(*open.approach, open.sent);
      return waited > limits::petition_life;
    });
  }

  // At an access point, for its own petition or for one that has come up to it.
  Outcome on_office_answer(Downlink downlink) {
    return downlink.trail.forwarders.empty() ? on_answer(downlink.answer) : on_downlink(std::move(downlink));
  }

 private:
  struct Open {
    Instant sent;
    std::optional<Approach> approach;  // none at an access point
    Handler handler;
    bool is_missed = false;
  };
  struct Rates {
    RateLimit all;
    RateLimit joins;
    RateLimit inquiries;
  };

  static bool is_overlong(const Petition& petition) {
    const auto* claims = std::get_if<std::vector<AnyClaim>>(&petition.request);
    const auto* join = std::get_if<Join>(&petition.request);
    const Particulars& own = petition.particulars;
    return (claims && claims->size() > limits::claims_per_petition) ||
           (join && join->exposures.size() > max_exposures) || own.rivals.size() > 1 || own.route.size() >= max_route ||
           (own.links && own.links->size() > max_link_reports);
  }

  Particulars particulars() {
    Particulars own;
    own.links = link_reports_.take();
    own.run = run_;
    own.uptime = static_cast<std::uint32_t>((clock_.now - started_) / 1s);
    if (self_.has_ticket()) {
      own.ticket = self_.ticket()->id;
      own.secret = self_.ticket()->terms.secret;
    }
    if (const Bearing* rival = leads_.rival()) own.rivals.push_back(rival->address());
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
    actions_.emplace_back(Consult{
        std::move(trail),
        std::move(petition),
        {who.name, who.paying_account(), who.address, who.not_after, revoked ? revoked->text : "", who.certificate}});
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
  Links& links_;
  Neighbours& neighbours_;
  const Leads& leads_;
  Approaches& approaches_;
  Doorstep& doorstep_;
  LinkReports& link_reports_;
  Wallet& wallet_;
  Warnings& warnings_;
  Random& random_;
  Actions& actions_;
  std::uint64_t run_;
  Instant started_;
  Instant last_statement_;
  Table<Digest, Open> open_{limits::open_petitions};
  Table<Digest, std::monostate> seen_{limits::seen_messages};
  Table<Ip, Rates> rates_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
