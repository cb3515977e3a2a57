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
  if (!last || last->boot_id != context_.boot_id || last->certificate != hash(context_.certificate)) return;
  for (const Bytes& certificate : last->issuers) directory_.add_issuer(certificate);
  if (const TicketRef ticket = directory_.examine(last->ticket)) {
    context_.clock_offset = Duration{static_cast<Duration::rep>(last->clock_offset)};
    adopt(ticket, last->chain_key);
  }
}

void Registration::adopt(const TicketRef& ticket, const SecretKey& chain_key) {
  directory_.keep(ticket);
  if (context_.credentials.size() == limits::own_tickets) context_.credentials.pop_front();
  context_.credentials.push_back(
      std::make_shared<Credential>(Credential{ticket, ChainKey{chain_key}, context_.signer}));
}

void Registration::hurry() {
  if (!ephemeral_) next_attempt_ = std::min(next_attempt_, earliest_renewal_);
}

void Registration::renew() {
  ephemeral_.reset();  // an answer on its way would be for the earlier certificate
  attempts_ = 0;
  next_attempt_ = context_.now;
  tick();
}

void Registration::tick() {
  if (!petitions_.in_reach()) return;
  // Nodes that have joined since its issuer fell silent cannot check this node's ticket.
  if (context_.registered() && !context_.identity.access_point && !beacons_.hears(context_.ticket()->issuer)) hurry();
  if (context_.now < next_attempt_) return;

  attempts_ = std::min(attempts_ + 1, 8);
  next_attempt_ = context_.now + limits::petition_retry * std::max(1, attempts_ / 2);
  if (!ephemeral_) ephemeral_ = std::make_shared<Ephemeral>();
  petitions_.send(Join{ephemeral_->public_key()}, [this, attempt = std::weak_ptr{ephemeral_}](const Answer& answer) {
    if (!attempt.expired()) on_answer(answer);
  });
}

void Registration::on_answer(const Answer& answer) {
  if (const auto* denial = std::get_if<Denial>(&answer.outcome)) {
    if (denial_ != denial->reason) context_.emit(Log{"registration denied: " + denial->reason});
    denial_ = denial->reason;
    ephemeral_.reset();
    next_attempt_ = earliest_renewal_ = context_.now + limits::denial_pause;
    return;
  }
  const auto* grant = std::get_if<Grant>(&answer.outcome);
  const TicketRef ticket = grant ? directory_.examine(grant->ticket) : nullptr;
  const auto chain_key = ticket ? open_chain_key(*ephemeral_, answer.petition, *grant) : std::nullopt;
  if (!chain_key) return;

  const bool may_order = ticket->order_limit > 0;
  if (!context_.registered() || may_order != (context_.ticket()->order_limit > 0)) {
    context_.emit(Log{may_order ? "registered" : "registered to relay only: the account has no credit left"});
  }
  context_.clock_offset = ticket->issued.time_since_epoch() - context_.now.time_since_epoch();
  adopt(ticket, *chain_key);
  ephemeral_.reset();
  denial_.clear();
  attempts_ = 0;
  // Between half and 70% of its life, so that nodes that started together do not renew together.
  const auto thousandths = static_cast<Duration::rep>(500 + context_.random() % 200);
  next_attempt_ = context_.now + (ticket->expires - ticket->issued) / 1000 * thousandths;
  earliest_renewal_ = context_.now + limits::early_renewal_pause;

  const SavedRegistration saved{context_.boot_id,
                                hash(context_.certificate),
                                static_cast<std::uint64_t>(context_.clock_offset.count()),
                                directory_.issuer_certificates(),
                                grant->ticket,
                                *chain_key};
  context_.emit(Save{{{{record::registration}, encode(saved)}}});
  beacons_.refresh();
}

}  // namespace meshcrypt::scpd
