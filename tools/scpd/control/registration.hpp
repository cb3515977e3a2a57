// Gets this node a ticket, a chain key and the operator's time, and keeps them current.
#pragma once

#include "tools/scpd/control/petitions.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

class Registration {
 public:
  Registration(NodeClock& clock, const std::string& boot_id, Self& self, Directory& directory, Beacons& beacons,
               Petitions& petitions, Random& random, Actions& actions)
      : clock_(clock),
        boot_id_(boot_id),
        self_(self),
        directory_(directory),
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

  // Renews early, because the ticket lacks credit or the clock looks wrong. Asking often does not renew often.
  void hurry() {
    if (!ephemeral_) next_attempt_ = std::min(next_attempt_, earliest_renewal_);
  }

  // An access point hurries if its wall clock has been set.
  void on_wall_clock(Time time) {
    if (std::chrono::abs(time - clock_.time()) > limits::petition_life) hurry();
  }

  // Renews at once, because the certificate may have changed.
  void renew() {
    ephemeral_.reset();  // an answer on its way would be for the earlier certificate
    attempts_ = 0;
    next_attempt_ = clock_.now;
    tick();
  }

  void tick() {
    if (!petitions_.in_reach()) return;
    // Nodes that have joined since its issuer fell silent cannot check this node's ticket.
    if (self_.registered() && !self_.identity.access_point && !beacons_.hears(self_.ticket()->issuer)) hurry();
    if (clock_.now < next_attempt_) return;

    attempts_ = std::min(attempts_ + 1, 8);
    next_attempt_ = clock_.now + limits::petition_retry * std::max(1, attempts_ / 2);
    if (!ephemeral_) ephemeral_ = std::make_shared<Ephemeral>();
    petitions_.send(Join{ephemeral_->public_key()}, [this, attempt = std::weak_ptr{ephemeral_}](const Answer& answer) {
      if (!attempt.expired()) on_answer(answer);
    });
  }

  [[nodiscard]] bool busy() const { return ephemeral_ && petitions_.in_reach(); }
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

  void on_answer(const Answer& answer) {
    if (const auto* denial = std::get_if<Denial>(&answer.outcome)) {
      if (denial_ != denial->reason) actions_.emplace_back(Log{"registration denied: " + denial->reason});
      denial_ = denial->reason;
      ephemeral_.reset();
      next_attempt_ = earliest_renewal_ = clock_.now + limits::denial_pause;
      return;
    }
    const auto* grant = std::get_if<Grant>(&answer.outcome);
    const TicketRef ticket = grant ? directory_.examine(grant->ticket) : nullptr;
    const auto chain_key = ticket ? open_chain_key(*ephemeral_, answer.petition, *grant) : std::nullopt;
    if (!chain_key) return;

    const bool may_order = ticket->order_limit > 0;
    if (!self_.registered() || may_order != (self_.ticket()->order_limit > 0)) {
      actions_.emplace_back(Log{may_order ? "registered" : "registered to relay only: the account has no credit left"});
    }
    clock_.offset = ticket->issued.time_since_epoch() - clock_.now.time_since_epoch();
    adopt(ticket, *chain_key);
    ephemeral_.reset();
    denial_.clear();
    attempts_ = 0;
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
  Self& self_;
  Directory& directory_;
  Beacons& beacons_;
  Petitions& petitions_;
  Random& random_;
  Actions& actions_;
  std::shared_ptr<Ephemeral> ephemeral_;  // while a registration is under way
  Instant next_attempt_;
  Instant earliest_renewal_;
  int attempts_ = 0;
  std::string denial_;
};

}  // namespace meshcrypt::scpd
