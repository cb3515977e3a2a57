// An access point's running count of what each account has left: its balance in the ledger, less what the flows that
// pass here have cost since they were last booked. It also keeps the stop list in step with the ledger.
#pragma once

#include "tools/common/text/printable.hpp"
#include "tools/scpd/control/claims.hpp"

namespace meshcrypt::scpd {

class Meter {
 public:
  Meter(const NodeClock& clock, const Self& self, const Revocations& revocations, Stops& stops, const Leads& leads,
        Claims& claims, Warnings& warnings, Actions& actions)
      : clock_(clock),
        self_(self),
        revocations_(revocations),
        stops_(stops),
        leads_(leads),
        claims_(claims),
        warnings_(warnings),
        actions_(actions) {}

  // Whether both ends can pay for more. Until the ledger has been read only the stop list counts.
  bool allows(const OpenOrder& flow) {
    // Other access points may be spending the same credit, and only a booking shows each what the others have done.
    if (!has_used(flow.source(), 4) && !has_used(flow.destination(), 4)) return true;
    claims_.hurry(flow.id);
    return !has_used(flow.source(), 1) && !has_used(flow.destination(), 1);
  }

  // The bytes that the flow may yet be booked for, in all. They fall when a receipt shows a loss.
  void note(const OpenOrder& flow, std::uint64_t bytes) {
    Reading* reading = readings_.find(flow.id);
    if (!reading && readings_.full()) return;
    if (!reading) reading = &readings_.put(flow.id, {flow.path.front(), flow.path.back(), 0, 0, {}});
    reading->noted = clock_.now;
    adjust(*reading, bytes, reading->booked);
  }

  void take(const Report& report) {
    floor_ = report.floor;
    for (const auto& [flow, bytes] : report.booked_bytes) {
      if (Reading* reading = readings_.find(flow)) adjust(*reading, reading->bytes, bytes);
    }
    for (const auto& [name, balance] : report.balances) take_balance(name, balance);
    reviewed_ |= report.terms.has_value();
    update_stop_list();
  }

  void review_now() {
    next_review_ = clock_.now;
    tick();
  }

  void tick() {
    if (!self_.identity.access_point || clock_.now < next_review_) return;
    next_review_ = clock_.now + limits::review_interval;
    Review review{revocations_.lists(), {}};
    for (const Bearing* peer : leads_.peers())
      review.peers.emplace_back(peer->address(), peer->announcement.body.ticket);
    actions_.emplace_back(std::move(review));
    readings_.erase_if([&](const FlowId& flow, Reading& reading) {
      const Duration quiet = clock_.now - reading.noted;
      if (quiet < limits::receipt_timeout || claims_.is_pending(flow)) return false;
      adjust(reading, 0, reading.booked);  // what has had no receipt by now was lost on the way
      return quiet > 2 * limits::flow_idle;
    });
  }

 private:
  static constexpr Money ample = Money{1} << 62;  // more than any flows can cost, and safe to add to

  struct Standing {
    std::optional<Money> balance;
    Money unbooked = 0;
  };
  struct Reading {
    TicketRef source;
    TicketRef destination;
    std::uint64_t bytes;
    std::uint64_t booked;
    Instant noted;
  };

  // Whether what is not yet booked has reached one such part of the account's credit.
  [[nodiscard]] bool has_used(const Ticket& end, Money parts) const {
    const auto found = end.access_point || !floor_ ? accounts_.end() : accounts_.find(end.account);
    if (found == accounts_.end() || !found->second.balance) return false;
    return found->second.unbooked >= (std::clamp(*found->second.balance, *floor_, ample) - *floor_) / parts;
  }

  void adjust(Reading& reading, std::uint64_t bytes, std::uint64_t booked) {
    const auto adjust_end = [&](const Ticket& end, auto charge) {
      if (end.access_point) return;
      accounts_[end.account].unbooked +=
          charge(end, std::max(bytes, booked)) - charge(end, booked) -
          (charge(end, std::max(reading.bytes, reading.booked)) - charge(end, reading.booked));
    };
    adjust_end(*reading.source, charge_to_source);
    adjust_end(*reading.destination, charge_to_destination);
    reading.bytes = bytes;
    reading.booked = booked;
  }

  void take_balance(const std::string& name, Money balance) {
    if (name == operator_account) return;
    const bool is_new = !std::exchange(accounts_[name].balance, balance);
    if (is_new && stops_.has(name)) stopped_.insert(name);  // and logged, by an earlier run
    const bool stopped = floor_ && balance <= *floor_;
    if (stopped == stopped_.contains(name)) return;
    if (stopped) {
      stopped_.insert(name);
    } else {
      stopped_.erase(name);
    }
    next_correction_ = clock_.now;
    corrections_ = 0;
    actions_.emplace_back(Log{(stopped ? "stopped the account " : "resumed the account ") + tools::in_quotes(name) +
                              (stopped ? ", which has no credit left" : "") + ": its balance is " +
                              std::to_string(balance)});
  }

  // Two access points may differ for the moment between their reviews, and should not answer each other at once.
  void update_stop_list() {
    if (!reviewed_ || !self_.registered() || clock_.now < next_correction_) return;
    Stops::Items accounts;
    for (const std::string& name : stopped_) accounts.push_back(account_id(name));
    std::ranges::sort(accounts);
    next_correction_ = clock_.now + limits::stop_list_dispute;
    const auto& held = stops_.list();
    const bool differs = held ? accounts != held->items : !accounts.empty();
    if (differs || stops_.ends_soon()) stops_.publish(accounts);
    corrections_ += differs;
    if (!differs || corrections_ <= 3) return;
    warnings_.raise(Warnings::Kind::dispute, {}, [] {
      return std::string{
          "another access point keeps stopping other accounts than this one does; give all the same `credit_limit` and "
          "prices"};
    });
  }

  const NodeClock& clock_;
  const Self& self_;
  const Revocations& revocations_;
  Stops& stops_;
  const Leads& leads_;
  Claims& claims_;
  Warnings& warnings_;
  Actions& actions_;
  std::map<std::string, Standing> accounts_;  // as many as the ledger has
  std::set<std::string> stopped_;
  std::optional<Money> floor_;
  bool reviewed_ = false;
  Table<FlowId, Reading> readings_{limits::claims + 3 * limits::flows};  // each has a claim or is open
  Instant next_review_;
  Instant next_correction_;
  int corrections_ = 0;  // of the stop list, since the last change here
};

}  // namespace meshcrypt::scpd
