#include "tools/scpd/ledger/office.hpp"

#include "tools/common/text/printable.hpp"
#include "tools/scpd/ledger/payments.hpp"
#include "tools/scpd/ledger/publishing.hpp"
#include "tools/scpd/ledger/twins.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {
namespace {

// Whether one claim, which gives these entries, proves all that a booking holds.
bool covers(const std::vector<Entry>& entries, const Booking& booking) {
  return std::ranges::all_of(booking.entries, [&](const Entry& booked) {
    return std::ranges::any_of(entries, [&](const Entry& entry) {
      return entry.kind == booked.kind && entry.account == booked.account && entry.bytes >= booked.bytes;
    });
  });
}

bool is_open(const Booking& booking, Time closed_until, Time now) {
  return booking.evidence->format == protocol_version && booking.time >= closed_until &&
         std::chrono::abs(std::max(now, closed_until) - booking.time) < booking_life;
}

bool wants_history(const Consult& consult) {
  const auto* inquiry = std::get_if<Inquiry>(&consult.petition.request);
  return inquiry && inquiry->wants_history;
}

bool is_latest(const Edition& edition, const std::vector<Edition>& others) {
  return std::ranges::all_of(
      others, [&](const Edition& other) { return other.subject != edition.subject || edition.is_later_than(other); });
}

}  // namespace

Office::Office(Ledger& ledger, const Policy& policy, Bytes certificate, Principal identity, EVP_PKEY& key)
    : ledger_(ledger),
      policy_(policy),
      certificate_(std::move(certificate)),
      identity_(std::move(identity)),
      signer_(key),
      judge_(ledger) {}

Report Office::answer(std::span<const Consult> group, const Admission& admission, Time now) {
  Report report;
  report.floor = policy_.floor();
  std::vector<Answer> answers;
  if (std::ranges::any_of(group, wants_history)) day_book_.catch_up(now);
  ledger_.write([&] {
    for (const Consult& consult : group) answers.push_back(decide(consult, admission, now, report));
    presences_.store_if_due(ledger_, now);
    for (const auto& [name, account] : ledger_.changed_accounts()) report.balances.emplace_back(name, account.balance);
  });
  for (std::size_t i = 0; i < group.size(); ++i) {
    report.answers.push_back({group[i].trail, sign(signer_, std::move(answers[i]))});
  }
  return report;
}

Answer Office::decide(const Consult& consult, const Admission& admission, Time now, Report& report) {
  const auto& [trail, petition, petitioner] = consult;
  const auto tell = [&](Event::Kind kind, const char* what, const std::string& why) {
    const Petitioner& who = consult.petitioner;
    report.events.push_back(
        {kind, who.address, consult.petition.particulars.run, what + name_and_address(who.name, who.address) + why});
  };
  const bool is_own = trail.forwarders.empty();
  Answer answer{issuer_id(identity_.key), id_of(petition), std::vector<Verdict>{}};
  if (!is_own && petition.particulars.ledger != ledger_.id()) {
    answer.outcome = Denial{"the access point keeps another ledger"};
  } else if (std::holds_alternative<Join>(petition.request)) {
    answer.outcome = admit(consult, admission, now);
  } else if (const auto* claims = std::get_if<std::vector<AnyClaim>>(&petition.request)) {
    for (const AnyClaim& claim : *claims)
      std::get<std::vector<Verdict>>(answer.outcome).push_back(book(claim, now, report));
  }
  answer.renewal = renewal_for(consult, admission, now);
  if (petitioner.revocation.empty()) presences_.note(consult, now);
  if (const auto* denial = std::get_if<Denial>(&answer.outcome)) {
    if (!is_own) tell(Event::Kind::denied, "denied ", ": " + denial->reason);
    return answer;
  }
  if (!petitioner.revocation.empty() || petitioner.not_after <= now) return answer;

  const auto* grant = std::get_if<Grant>(&answer.outcome);
  if (grant && !is_own)
    tell(Event::Kind::registered, "registered ", " on the account " + tools::in_quotes(petitioner.account));
  const bool twin = has_twin(ledger_, petitioner.address, petition, now);
  if (twin) tell(Event::Kind::twin, "duplicate certificate: two devices are running as ", "; give each its own");

  const TicketId ticket = grant ? ticket_id(grant->ticket.body) : petition.particulars.ticket;
  const SecretKey* secret = ledger_.secret(grant ? grant->ticket.body.terms.secret : petition.particulars.secret);
  if (const auto account = secret ? ledger_.account(petitioner.account) : std::nullopt) {
    const Statement statement{static_cast<std::uint64_t>(account->balance), static_cast<std::uint64_t>(account->earned),
                              twin, wants_history(consult) ? day_book_.history_of(account->name) : std::nullopt};
    answer.statement = seal_statement(statement, ticket, chain_key_for(*secret, ticket));
  }
  return answer;
}

Office::Result Office::admit(const Consult& consult, const Admission& admission, Time now) {
  const Petition& petition = consult.petition;
  if (!consult.petitioner.revocation.empty()) return Denial{consult.petitioner.revocation};
  std::optional<Principal> holder;
  try {
    holder = admission.require(petition.certificate, now);
  } catch (const tools::Error& reason) {
    return Denial{reason.what()};
  }
  if (!holder->access_point && holder->account == operator_account) {
    return Denial{"the account name 'operator' is kept for access points"};
  }
  if (now >= identity_.not_after) return Denial{"the access point's own certificate has expired"};
  census_.refresh(admission);
  if (const auto clash = census_.clash_of(*holder, now)) return Denial{*clash};

  Grant grant{sign(signer_, make_ticket(*holder, now)), {}, {}};
  const TicketId id = ticket_id(grant.ticket.body);
  const SecretKey chain_key = chain_key_for(*ledger_.secret(grant.ticket.body.terms.secret), id);
  if (!seal_chain_key(grant, id_of(petition), std::get<Join>(petition.request), chain_key)) {
    return Denial{"the ephemeral key is not valid"};
  }
  ledger_.add_ticket(id, {protocol_version, encode(grant.ticket), certificate_});
  census_.enrol(*holder, petition.certificate, std::get<Join>(petition.request).exposures);
  return grant;
}

// By the census of the last review or registration.
Bytes Office::renewal_for(const Consult& consult, const Admission& admission, Time now) {
  const auto found = census_.members().find(consult.petitioner.address);
  const Principal* published = found == census_.members().end() ? nullptr : found->second.published.get();
  if (!published || published->certificate == consult.petitioner.certificate) return {};
  const PrincipalRef held = census_.holder_of(consult.petition.certificate, admission);
  const bool is_current = published->not_before <= now && now < published->not_after;
  return held && is_current && published->renews(*held) ? found->second.published_certificate : Bytes{};
}

Terms Office::terms() { return {ledger_.id(), ledger_.newest_secret(), policy_.tariff}; }

Ticket Office::make_ticket(const Principal& holder, Time now) {
  const std::string& account = holder.paying_account();
  if (open_account(ledger_, account)) {
    ledger_.post(credit_booking(now, account, EntryKind::opening, policy_.opening_balance(), ""));
  }
  return {.issuer = issuer_id(identity_.key),
          .certificate = holder.certificate,
          .key = holder.key,
          .name = holder.name,
          .account = account,
          .address = holder.address,
          .access_point = holder.access_point,
          .issued = now,
          .expires = std::min({now + policy_.ticket_life, holder.not_after, identity_.not_after}),
          .order_limit = policy_.order_limit,
          .terms = terms(),
          .household = holder.household};
}

Verdict Office::book(const AnyClaim& claim, Time now, Report& report) {
  const auto finding = judge_.examine(claim);
  if (!finding) return {};
  const Verdict verdict{true, finding->flow, finding->proven == finding->sharers ? finding->bytes : 0};
  const std::vector<Booking> booked = ledger_.bookings_of(finding->flow);
  Progress before_last;
  Progress progress;
  for (const Booking& booking : booked) {
    before_last = progress;
    progress.add(booking);
  }
  report.booked_bytes.emplace_back(finding->flow, std::max(progress.charged, finding->bytes));
  Booking booking{0, now, evidence_of(claim, *finding), "", false, finding->entries(progress)};
  std::vector<std::string> payers;
  for (const Ticket* end : {&finding->source, &finding->destination}) {
    if (!end->access_point) payers.push_back(end->account);
  }
  if (booking.entries.empty()) {
    // Another access point may have booked it since the last review.
    for (const std::string& payer : payers) {
      if (const auto account = ledger_.account(payer)) report.balances.emplace_back(payer, account->balance);
    }
    return verdict;
  }

  // A booking rests on one claim. So the last is extended, unless it pays a relay for which this claim has no proof.
  const Booking* extended = nullptr;
  if (auto whole = finding->entries(before_last);
      !booked.empty() && is_open(booked.back(), ledger_.closed_until(), now) && covers(whole, booked.back())) {
    extended = &booked.back();
    booking.entries = std::move(whole);
  }
  ledger_.post(std::move(booking), payers, extended);
  return verdict;
}

Report Office::review(const Review& review, const Admission& admission, Time now) {
  Report report;
  report.floor = policy_.floor();
  std::vector<Edition> held;
  held.reserve(review.crls.size());
  for (const CrlRef& crl : review.crls) held.push_back(crl->edition);
  std::vector<Edition> stored;
  ledger_.read([&] {
    ledger_.require_in_use();
    report.terms = terms();
    for (const auto& [address, ticket] : review.peers) {
      if (ledger_.ticket(ticket)) continue;
      report.events.push_back({Event::Kind::copy, address, 0,
                               "two ledgers: the access point at " + to_string(address) +
                                   " books in a copy of this one; give all access points the same `ledger`"});
    }
    for (const Account& account : ledger_.accounts()) report.balances.emplace_back(account.name, account.balance);
    census_.refresh(admission);
    stored = ledger_.crl_editions();
    for (const Edition& edition : stored) {
      if (!admission.trusts(edition.subject) || !is_latest(edition, held)) continue;
      if (CrlRef crl = admission.check_crl(ledger_.crl(edition.subject))) report.crls.push_back(std::move(crl));
    }
  });
  for (const CrlRef& crl : review.crls) {
    if (is_latest(crl->edition, stored))
      ledger_.write([&] { store_crl(ledger_, *crl, admission, now, report.events); });
  }
  report.roll = census_.roll();
  note_endings(now, report);
  return report;
}

void Office::note_endings(Time now, Report& report) const {
  for (const auto& [address, member] : census_.members()) {
    const Principal& identity = member.has_renewal() ? *member.published : *member.identity;
    // Where the CA is what ends, the access point's own warning says so.
    if (!member.revocation.empty() || identity.not_after == identity_.ca_not_after) continue;
    if (const auto ending = identity.ending(now)) {
      report.events.push_back({Event::Kind::ending, address, 0,
                               "the certificate of " + name_and_address(identity.name, address) + ' ' + *ending +
                                   ": renew it with certgen, and publish it"});
    }
  }
}

}  // namespace meshcrypt::scpd
