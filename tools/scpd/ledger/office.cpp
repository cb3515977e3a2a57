#include "tools/scpd/ledger/office.hpp"

#include "tools/scpd/crypto/protocol.hpp"
#include "tools/scpd/wire/codec.hpp"

namespace meshcrypt::scpd {

Office::Office(Ledger& ledger, const Policy& policy, Bytes certificate, Identity identity, EVP_PKEY& key)
    : ledger_(ledger),
      policy_(policy),
      certificate_(std::move(certificate)),
      identity_(std::move(identity)),
      signer_(key),
      judge_(ledger) {}

Downlink Office::answer(const Consult& consult, const Trust& trust, Time now) {
  Answer answer{issuer_id(identity_.key), id_of(consult.petition), {}};
  if (const auto* claims = std::get_if<std::vector<Claim>>(&consult.petition.request)) {
    std::vector<Verdict> verdicts;
    ledger_.write([&] {
      for (const Claim& claim : *claims) verdicts.push_back(book(claim, now));
    });
    answer.outcome = std::move(verdicts);
  } else {
    answer.outcome = admit(consult.petition, trust, now);
  }
  return {consult.trail, sign(signer_, std::move(answer))};
}

Office::Result Office::admit(const Petition& petition, const Trust& trust, Time now) {
  std::optional<Identity> holder;
  try {
    holder = trust.require(petition.certificate, now);
  } catch (const tools::Error& reason) {
    return Denial{reason.what()};
  }
  if (!holder->access_point && holder->account == operator_account) {
    return Denial{"the account name 'operator' is kept for access points"};
  }
  if (now >= identity_.not_after) return Denial{"the access point's own certificate has expired"};

  Result result = Denial{"the ephemeral key is not valid"};
  ledger_.write([&] {
    Grant grant{sign(signer_, make_ticket(*holder, now)), {}, {}};
    const TicketId id = ticket_id(grant.ticket.body);
    if (!seal_chain_key(grant, id_of(petition), std::get<Join>(petition.request),
                        chain_key_for(ledger_.secret(), id))) {
      return;
    }
    ledger_.add_ticket(id, {grant.ticket, certificate_});
    result = std::move(grant);
  });
  return result;
}

Ticket Office::make_ticket(const Identity& holder, Time now) {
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

  for (const Ticket* end : {&finding->source, &finding->destination}) {
    Account after = ledger_.account(end->account).value_or(Account{end->account});
    for (const Entry& entry : booking.entries) {
      if (entry.account == end->account) after.add(entry);
    }
    booking.overdraft |= !end->access_point && after.balance < 0;
  }
  if (!booking.entries.empty()) ledger_.post(booking);

  for (const Entry& entry : booking.entries) progress.add(entry);
  return {true, static_cast<std::uint64_t>(finding->reward_for(progress.rewarded[finding->claimant]))};
}

}  // namespace meshcrypt::scpd
