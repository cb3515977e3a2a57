#include "tools/scpd/ledger/office.hpp"

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {

Office::Office(Ledger& ledger, const Policy& policy, Bytes certificate, Principal identity, EVP_PKEY& key)
    : ledger_(ledger),
      policy_(policy),
      certificate_(std::move(certificate)),
      identity_(std::move(identity)),
      signer_(key),
      judge_(ledger) {}

std::vector<Downlink> Office::answer(std::span<const Consult> group, const Admission& admission, Time now) {
  std::vector<Result> results;
  ledger_.write([&] {
    for (const Consult& consult : group) results.push_back(decide(consult.petition, admission, now));
  });
  std::vector<Downlink> answers;
  for (std::size_t i = 0; i < group.size(); ++i) {
    Answer answer{issuer_id(identity_.key), id_of(group[i].petition), std::move(results[i])};
    answers.push_back({group[i].trail, sign(signer_, std::move(answer))});
  }
  return answers;
}

Office::Result Office::decide(const Petition& petition, const Admission& admission, Time now) {
  const auto* claims = std::get_if<std::vector<Claim>>(&petition.request);
  if (!claims) return admit(petition, admission, now);
  std::vector<Verdict> verdicts;
  for (const Claim& claim : *claims) verdicts.push_back(book(claim, now));
  return verdicts;
}

Office::Result Office::admit(const Petition& petition, const Admission& admission, Time now) {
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

  Grant grant{sign(signer_, make_ticket(*holder, now)), {}, {}};
  const TicketId id = ticket_id(grant.ticket.body);
  if (!seal_chain_key(grant, id_of(petition), std::get<Join>(petition.request), chain_key_for(ledger_.secret(), id))) {
    return Denial{"the ephemeral key is not valid"};
  }
  ledger_.add_ticket(id, {grant.ticket, certificate_});
  return grant;
}

Ticket Office::make_ticket(const Principal& holder, Time now) {
  const std::string& account = holder.paying_account();
  if (!ledger_.account(account)) {
    ledger_.post(credit_booking(now, account, EntryKind::opening, policy_.opening_balance(), ""));
  }
  const bool free = holder.access_point || (policy_.tariff.send_price == 0 && policy_.tariff.receive_price == 0);
  const bool in_credit = free || ledger_.account(account)->balance > -policy_.credit_limit;
  return {.issuer = issuer_id(identity_.key),
          .key = holder.key,
          .account = account,
          .address = holder.address,
          .access_point = holder.access_point,
          .issued = now,
          .expires = std::min({now + policy_.ticket_life, holder.not_after, identity_.not_after}),
          .order_limit = in_credit ? policy_.order_limit : 0,
          .tariff = policy_.tariff};
}

Verdict Office::book(const Claim& claim, Time now) {
  const auto finding = judge_.examine(claim);
  if (!finding) return {};
  Progress progress = ledger_.progress(finding->flow);
  const Evidence evidence{finding->flow, finding->source.account, finding->destination.account, encode(claim)};
  Booking booking{0, now, evidence, "", false, finding->entries(progress)};
  for (const Entry& entry : booking.entries) progress.add(entry);

  std::vector<std::string> payers;
  for (const Ticket* end : {&finding->source, &finding->destination}) {
    if (!end->access_point) payers.push_back(end->account);
  }
  if (!booking.entries.empty()) ledger_.post(std::move(booking), payers);
  return {true, static_cast<std::uint64_t>(finding->reward_for(progress.rewarded[finding->claimant]))};
}

}  // namespace meshcrypt::scpd
