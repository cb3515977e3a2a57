// Which access point new connections to the outside go through, for one address family.
#pragma once

#include "tools/scpd/control/beacons.hpp"

namespace meshcrypt::scpd {

// The cheapest of those that have a way out. A routing table does not show an uplink that has died further on, so a
// gateway through which nothing at all is answered is shunned for a while.
class Gateways {
 public:
  Gateways(const NodeClock& clock, const Self& self, const Beacons& beacons, bool ipv4)
      : clock_(clock), self_(self), beacons_(beacons), ipv4_(ipv4) {}

  const Bearing* best() {
    const Bearing* best = nullptr;
    for (const Bearing* each : beacons_.bearings()) {
      if (exit_of(*each).allowed && (!best || std::pair{rank(*each), each->cost} < std::pair{rank(*best), best->cost}))
        best = each;
    }
    const Bearing* held = best && chosen_ ? beacons_.bearing_of(*chosen_) : nullptr;
    if (held && rank(*held) == rank(*best) && !is_clearly_cheaper(best->cost, held->cost, held->hops)) best = held;
    chosen_ = best ? std::optional{best->address()} : std::nullopt;
    return best;
  }

  // At an access point.
  [[nodiscard]] Exit own_exit() const { return for_own_family(beacons_.exits()); }

  [[nodiscard]] bool serves(const Ip& host) const { return is_ipv4(host) == ipv4_; }

  [[nodiscard]] bool is_in_reach(const Ip& gateway) const { return beacons_.bearing_of(gateway); }

  // Whether another is better by more than its cost.
  bool has_failed(const Ip& gateway) {
    const Bearing* other = best();
    return other && (!is_in_reach(gateway) || rank(*other) < rank(*beacons_.bearing_of(gateway)));
  }

  // For a packet that an outside host should answer.
  void note_question(const Ip& gateway, const Ip& host) {
    const Instant now = clock_.now;
    Record& record = records_.use_or_add(gateway);
    if (now - std::exchange(record.last_question, now) > 2 * limits::gateway_silence) record.questions = 0;
    if (record.questions++ == 0) record.first_question = now;
    record.awaits_public = !is_private(host) || (record.awaits_public && (record.questions > 1 || record.strikes > 0));
    // If no gateway brings answers it may be the host that is dead, and they should not take turns too quickly.
    const int patience = last_answer_ > record.shunned ? 1 : 1 + record.strikes;
    if (record.questions < 3 || now - record.first_question < limits::gateway_silence * patience) return;
    record.questions = 0;
    record.shunned = now;
    record.strikes = std::min(record.strikes + 1, 5);
  }

  // The gateway's own router answers even when the line behind it is dead.
  void note_answer(const Ip& gateway, const Ip& host) {
    const Record* record = records_.find(gateway);
    if (record && record->awaits_public && is_private(host)) return;
    records_.erase(gateway);
    last_answer_ = clock_.now;
  }

  // The end of a sentence about a gateway that is no longer the best.
  const char* fault_of(const Ip& gateway) {
    const Bearing* former = beacons_.bearing_of(gateway);
    if (!former) return "is out of reach";
    const Bearing* other = best();
    if (!other || std::get<0>(rank(*former)) > std::get<0>(rank(*other))) return "has no way out";
    return rank(*former) > rank(*other) ? "brings no answers" : "is no nearer";
  }

  void describe(NodeStatus& status) {
    if (self_.identity.access_point) status.exit = own_exit();
    const Bearing* chosen = best();
    const Bearing* next = nullptr;
    for (const Bearing* each : beacons_.bearings()) {
      status.gateways.push_back(
          {each->address(), each->cost, each->hops, exit_of(*each), shunned_since(*each).has_value()});
      if (each != chosen && (!next || each->cost < next->cost)) next = each;
    }
    if (!chosen) return;
    status.gateway = chosen->address();
    if (!next || next->cost >= chosen->cost) {
      status.gateway_reason = next ? reason::cheapest : reason::only;
    } else if (rank(*next) == rank(*chosen)) {
      status.gateway_reason = reason::kept;
    } else {
      status.gateway_reason = exit_of(*next) == exit_of(*chosen) ? reason::answers : reason::way_out;
    }
  }

 private:
  struct Record {
    int questions = 0;  // since the last answer
    Instant first_question;
    Instant last_question;
    bool awaits_public = false;
    int strikes = 0;
    Instant shunned;
  };

  [[nodiscard]] Exit for_own_family(const Exits& exits) const { return ipv4_ ? exits.ipv4 : exits.ipv6; }
  [[nodiscard]] Exit exit_of(const Bearing& gateway) const { return for_own_family(gateway.announcement.body.exits); }

  [[nodiscard]] std::optional<Instant> shunned_since(const Bearing& gateway) const {
    const Record* record = records_.find(gateway.address());
    if (!record || record->strikes == 0) return std::nullopt;
    const Duration time = limits::first_shunning * (1 << (record->strikes - 1));
    return clock_.now - record->shunned < time ? std::optional{record->shunned} : std::nullopt;
  }

  // The lower the better. One without a default route may still reach the networks that it is on, and so is the last
  // resort. Of those that are shunned, the one that has been so for longest gets the next try.
  [[nodiscard]] std::pair<int, std::optional<Instant>> rank(const Bearing& gateway) const {
    const Exit exit = exit_of(gateway);
    return {!exit.allowed ? 2 : !exit.routed ? 1 : 0, shunned_since(gateway)};
  }

  const NodeClock& clock_;
  const Self& self_;
  const Beacons& beacons_;
  bool ipv4_;
  std::optional<Ip> chosen_;
  Instant last_answer_;
  Table<Ip, Record> records_{limits::access_points};
};

}  // namespace meshcrypt::scpd
