// Gets this node a ticket, a chain key and the operator's time, and keeps them current.
#pragma once

#include "tools/scpd/control/petitions.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

class Registration {
 public:
  Registration(NodeClock& clock, const std::string& boot_id, const std::vector<Exposure>& exposures, Self& self,
               Home& home, Directory& directory, const Leads& leads, Beacons& beacons, Petitions& petitions,
               Random& random, Actions& actions)
      : clock_(clock),
        boot_id_(boot_id),
        exposures_(exposures),
        self_(self),
        home_(home),
        directory_(directory),
        leads_(leads),
        beacons_(beacons),
        petitions_(petitions),
        random_(random),
        actions_(actions) {}

  // Takes up a saved ticket, which is of use only if the clock has run on since.
  void restore(ByteView saved) {
    const auto last = decode<Saved>(saved);
    if (!last || last->boot_id != boot_id_ || last->certificate != hash(self_.certificate)) return;
    for (const Bytes& certificate : last->issuers) directory_.add_issuer(certificate);
    if (const TicketRef ticket = directory_.examine(last->ticket)) {
      clock_.offset = Duration{static_cast<Duration::rep>(last->clock_offset)};
      adopt(ticket, last->chain_key);
    }
  }

  // An access point hurries if its wall clock has been set.
  void on_wall_clock(Time time) {
    if (std::chrono::abs(time - clock_.time()) > limits::petition_life) hurry();
  }

  // What an access point's own Office now grants tickets on.
  void on_terms(const Terms& terms) {
    if (self_.registered() && terms != self_.ticket()->terms) hurry();
  }

  void check_again() {
    if (self_.has_ticket() && directory_.objection_to(*self_.ticket())) self_.withdraw();
  }

  // Renews at once, because the certificate may have changed.
  void renew() {
    ephemeral_.reset();  // an answer on its way would be for the earlier certificate
    attempts_ = 0;
    next_attempt_ = clock_.now;
    tick();
  }

  void tick() {
    if (!petitions_.can_join()) return;
    if (!self_.registered() || (!self_.identity.access_point && is_astray())) hurry();
    if (!terms_noticed_ && has_old_terms()) {
      terms_noticed_ = true;
      const Duration delay = random_.part_of(limits::renewal_spread);
      next_attempt_ = std::min(next_attempt_, std::max(earliest_renewal_, clock_.now + delay));
    }
    if (clock_.now < next_attempt_) return;

    attempts_ = std::min(attempts_ + 1, 8);
    next_attempt_ = clock_.now + limits::petition_retry * std::max(1, attempts_ / 2);
    if (!ephemeral_) ephemeral_ = std::make_shared<Ephemeral>();
    next_attempt_ +=
        petitions_.send(Join{ephemeral_->public_key(), exposures()},
                        [this, attempt = std::weak_ptr{ephemeral_}](const Signed<Answer>& answer, Instant asked) {
                          if (!attempt.expired()) on_answer(answer.body, asked);
                        });
  }

  [[nodiscard]] bool busy() const { return ephemeral_ && petitions_.can_join(); }
  [[nodiscard]] const std::string& denial() const { return denial_; }

 private:
  struct Saved {
    std::string boot_id;
    Digest certificate{};
    std::uint64_t clock_offset = 0;
    std::vector<Bytes> issuers;
    Signed<Ticket> ticket;
    SecretKey chain_key;
    static auto fields(auto& m) {
      return std::tie(m.boot_id, m.certificate, m.clock_offset, m.issuers, m.ticket, m.chain_key.bytes);
    }
  };

  [[nodiscard]] std::vector<Exposure> exposures() const {
    std::vector<Exposure> all;
    for (const Exposure& given : exposures_) {
      for (const Ip& host : given.host == Ip{} ? own_addresses(self_.identity) : std::vector{given.host}) {
        all.emplace_back(given).host = host;
      }
    }
    return all;
  }

  // Asking often does not renew often.
  void hurry() {
    if (!ephemeral_) next_attempt_ = std::min(next_attempt_, earliest_renewal_);
  }

  [[nodiscard]] bool is_astray() const {
    // Nodes that have joined since its issuer fell silent cannot check this node's ticket.
    if (!leads_.hears(self_.ticket()->issuer) || leads_.successor()) return true;
    // If no beacon is fresh, one of the clocks has jumped.
    const Bearing* lead = beacons_.has_bearing() ? nullptr : leads_.nearest();
    return lead && !clock_.is_fresh(lead->announced());
  }

  [[nodiscard]] bool has_old_terms() const {
    if (!self_.registered()) return false;
    const Ticket& own = *self_.ticket();
    const Bearing* issuer =
        directory_.is_shut_out(own.issuer) ? nullptr : beacons_.bearing_of(directory_.issuer(own.issuer).address);
    return issuer && issuer->announced() > own.issued && issuer->terms() != own.terms;
  }

  // The ticket was issued between the petition and now. A clock that agrees with that is left alone, so that to delay
  // the answer does not move it.
  void set_clock(Time issued, Instant asked) {
    const Duration least = issued.time_since_epoch() - clock_.now.time_since_epoch();
    clock_.offset = self_.has_ticket() ? std::clamp(clock_.offset, least, least + (clock_.now - asked)) : least;
  }

  void on_answer(const Answer& answer, Instant asked) {
    if (const auto* denial = std::get_if<Denial>(&answer.outcome)) {
      denial_ = denial->reason;
      ephemeral_.reset();
      next_attempt_ = earliest_renewal_ = clock_.now + limits::denial_pause;
      return;
    }
    const auto* grant = std::get_if<Grant>(&answer.outcome);
    const TicketRef ticket = grant ? directory_.examine(grant->ticket) : nullptr;
    const auto chain_key = ticket ? open_chain_key(*ephemeral_, answer.petition, *grant) : std::nullopt;
    if (!chain_key || ticket->issued >= ticket->expires || directory_.is_shut_out(*ticket)) return;

    set_clock(ticket->issued, asked);
    home_.settle(ticket->terms.ledger, directory_.issuer(ticket->issuer));
    adopt(ticket, *chain_key);
    ephemeral_.reset();
    denial_.clear();
    attempts_ = 0;
    terms_noticed_ = false;
    // Between half and 70% of its life, so that nodes that started together do not renew together.
    const auto thousandths = static_cast<Duration::rep>(500 + random_() % 200);
    next_attempt_ = clock_.now + (ticket->expires - ticket->issued) / 1000 * thousandths;
    earliest_renewal_ = clock_.now + limits::early_renewal_pause;

    const Saved saved{boot_id_,
                      hash(self_.certificate),
                      static_cast<std::uint64_t>(clock_.offset.count()),
                      directory_.issuer_certificates(),
                      grant->ticket,
                      *chain_key};
    actions_.emplace_back(Save{{{{record::registration}, encode(saved)}}});
    beacons_.refresh();
  }

  void adopt(const TicketRef& ticket, const SecretKey& chain_key) {
    directory_.keep(ticket);
    self_.adopt(ticket, chain_key);
  }

  NodeClock& clock_;
  const std::string& boot_id_;
  const std::vector<Exposure>& exposures_;
  Self& self_;
  Home& home_;
  Directory& directory_;
  const Leads& leads_;
  Beacons& beacons_;
  Petitions& petitions_;
  Random& random_;
  Actions& actions_;
  std::shared_ptr<Ephemeral> ephemeral_;  // while a registration is under way
  Instant next_attempt_;
  Instant earliest_renewal_;
  int attempts_ = 0;
  bool terms_noticed_ = false;
  std::string denial_;
};

}  // namespace meshcrypt::scpd
