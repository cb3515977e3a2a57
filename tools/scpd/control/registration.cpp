#include "tools/scpd/control/registration.hpp"

#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

struct SavedRegistration {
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

}  // namespace

void Registration::restore(ByteView saved) {
  const auto last = decode<SavedRegistration>(saved);
  if (!last || last->boot_id != boot_id_ || last->certificate != hash(self_.certificate)) return;
  for (const Bytes& certificate : last->issuers) directory_.add_issuer(certificate);
  if (const TicketRef ticket = directory_.examine(last->ticket)) {
    clock_.offset = Duration{static_cast<Duration::rep>(last->clock_offset)};
    adopt(ticket, last->chain_key);
  }
}

void Registration::adopt(const TicketRef& ticket, const SecretKey& chain_key) {
  directory_.keep(ticket);
  self_.adopt(ticket, chain_key);
}

void Registration::hurry() {
  if (!ephemeral_) next_attempt_ = std::min(next_attempt_, earliest_renewal_);
}

void Registration::on_wall_clock(Time time) {
  if (std::chrono::abs(time - clock_.time()) > limits::petition_life) hurry();
}

void Registration::renew() {
  ephemeral_.reset();  // an answer on its way would be for the earlier certificate
  attempts_ = 0;
  next_attempt_ = clock_.now;
  tick();
}

void Registration::tick() {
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

void Registration::on_answer(const Answer& answer) {
  if (const auto* denial = std::get_if<Denial>(&answer.outcome)) {
    if (denial_ != denial->reason) actions_.push_back(Log{"registration denied: " + denial->reason});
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
    actions_.push_back(Log{may_order ? "registered" : "registered to relay only: the account has no credit left"});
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

  const SavedRegistration saved{boot_id_,
                                hash(self_.certificate),
                                static_cast<std::uint64_t>(clock_.offset.count()),
                                directory_.issuer_certificates(),
                                grant->ticket,
                                *chain_key};
  actions_.push_back(Save{{{{record::registration}, encode(saved)}}});
  beacons_.refresh();
}

}  // namespace meshcrypt::scpd
