// The sending end of flows: opens one for each destination in use, and replaces it when it is old or its route is no
// longer the best. Packets wait here, unsigned, until the first link has room for them.
#pragma once

#include "tools/scpd/datapath/border.hpp"
#include "tools/scpd/datapath/bursts.hpp"
#include "tools/scpd/datapath/connections.hpp"
#include "tools/scpd/datapath/pace.hpp"
#include "tools/scpd/datapath/shortfall.hpp"
#include "tools/scpd/protocol/icmp.hpp"

namespace meshcrypt::scpd {

class Source {
 public:
  Source(const NodeClock& clock, const Settings& settings, const HashTimes& hashing, ControlPlane& control,
         PacketCrypto& crypto, const Border& border, Connections& connections, Debts& debts, Bursts& bursts,
         Actions& actions, DropCounts& drops)
      : clock_(clock),
        settings_(settings),
        hashing_(hashing),
        control_(control),
        crypto_(crypto),
        border_(border),
        connections_(connections),
        debts_(debts),
        bursts_(bursts),
        actions_(actions),
        drops_(drops) {}

  // Queues an IP packet for its node or for the gateway.
  Outcome on_packet(Buffer packet) {
    const auto header = packet.size() <= max_packet ? parse_packet(packet) : std::nullopt;
    if (!header) return Drop::malformed;
    if (!is_routable(header->destination)) return handled;  // the kernel's own multicasts, mostly
    const std::optional<Ip> node = border_.node_at(header->destination);
    if (const Outcome dropped = border_.enter(*header, node)) return dropped;
    if (!control_.may_send_to(node.value_or(header->destination))) return Drop::no_credit;
    const auto address = node ? node : connections_.gateway_for(*header);
    return address ? enqueue(*address, *header, std::move(packet)) : Drop::no_route;
  }

  Outcome on_order_reply(const Signed<OrderReply>& reply) {
    const FlowRef* found = flows_.find(reply.body.flow);
    if (!found) return Drop::unknown_flow;
    Flow& flow = **found;
    if (!flow.ephemeral) return handled;  // the answer to a repeated order
    if (!control_.verify(flow, reply)) return Drop::bad_signature;

    Target& target = **targets_.find(flow.destination().address);
    flow.cipher = FlowCipher::agree(*flow.ephemeral, reply.body.ephemeral, flow.id, reply.body.ephemeral);
    flow.ephemeral.reset();
    flow.waiting_since.reset();
    if (!flow.cipher) {
      retire(flow);
      control_.forget_routes(flow);  // the next one will name the destination's latest ticket
      refuse(target, Drop::refused);
      return handled;
    }

    if (target.active && has_same_nodes(target.active->path, flow.path)) {
      flow.outlook = target.active->outlook;
    } else {
      target.pace = {};
    }
    if (target.active) retire(*target.active);
    target.active = std::exchange(target.ordered, nullptr);
    flow.shortfall.start(clock_.now);
    backlogged_.insert(flow.destination().address);
    return handled;
  }

  Outcome on_receipt(const ReturningReceipt& receipt) {
    const FlowRef* found = flows_.find(receipt.body.voucher.body.flow);
    if (!found) return Drop::unknown_flow;
    Flow& flow = **found;
    const std::uint64_t before = flow.receipted;
    if (const Outcome dropped = flow.take(receipt, crypto_)) return dropped;
    if (!flow.ephemeral) flow.waiting_since.reset();
    if (!flow.retired) {
      control_.confirm_route(flow, receipt.ahead);
      flow.outlook = receipt.ahead;
      const auto loss = flow.shortfall.judge(clock_.now, flow, receipt.body.voucher.body, patience(flow));
      if (loss) control_.doubt_route(flow, *loss);
    }
    if (receipt.body.outdated && !flow.retired && flow.renew_at > clock_.time() + limits::refusal_pause) {
      control_.forget_routes(flow);  // it names the destination's earlier ticket
      flow.renew_at = clock_.time() + limits::refusal_pause;
    }
    if (flow.at_access_point()) {
      debts_.add_paid(flow, flow.receipted - before, control_.outlook(flow, receipt.ahead));
      control_.meter(flow, flow.billable());
      control_.claim(flow, receipt, crypto_.prove(flow, receipt));
    }
    return handled;
  }

  Outcome on_route_error(const Signed<RouteError>& error) {
    const FlowRef* found = flows_.find(error.body.flow);
    if (!found) return Drop::unknown_flow;
    Flow& flow = **found;
    if (flow.retired) return handled;
    if (const Outcome dropped = control_.take(flow, error, flow.error_serials)) return dropped;
    if (const auto* congested = std::get_if<RouteError::Congested>(&error.body.cause)) {
      (*targets_.find(flow.destination().address))->pace.limit(clock_.now, *congested);
    } else if (std::holds_alternative<RouteError::Broken>(error.body.cause)) {
      retire(flow);
      resume(flow.destination().address);
    }
    return handled;
  }

  void on_failure(const Ip& neighbour) {
    for (auto& [id, flow] : flows_) {
      if (flow->downstream() == neighbour) retire(*flow);
    }
    tick();
  }

  // Orders a flow now, if one is wanted and a route has been found.
  void resume(const Ip& address) {
    if (const auto* target = targets_.find(address)) advance(address, **target);
  }

  // Sends what has been waiting and now has room. To be called after every batch of input, and at the deadline.
  void pump() {
    deadline_ = Instant::max();
    for (bool has_formed = true; std::exchange(has_formed, false); bursts_.send()) {
      std::erase_if(backlogged_, [&](const Ip& address) {
        const auto* found = targets_.find(address);
        if (!found) return true;
        Target& target = **found;
        advance(address, target);
        if (target.queue.empty() || !target.active) return true;
        has_formed |= form_burst(target);
        return false;
      });
    }
  }
  [[nodiscard]] Instant deadline() const { return deadline_; }

  void check_again() {
    for (auto& [id, flow] : flows_) {
      if (control_.objection_to(*flow) || (flow->is_free() && control_.is_outdated(*flow))) retire(*flow);
      if (control_.is_outdated(*flow)) flow->renew_at = clock_.time();
    }
    for (auto& [address, target] : targets_) target->refused_until = {};
  }

  void tick() {
    const Instant now = clock_.now;
    flows_.erase_if([&](const FlowId&, const FlowRef& flow) {
      watch(*flow);
      return flow->retired && now - *flow->retired > limits::flow_linger;
    });
    targets_.erase_if([&](const Ip& address, const std::unique_ptr<Target>& each) {
      Target& target = *each;
      const Drop reason = target.active ? Drop::congested : control_.registered() ? Drop::no_route : Drop::unregistered;
      count_of(drops_, reason) += target.queue.expire(now - limits::packet_wait);
      follow_best_route(target);
      advance(address, target);
      if (target.ordered || now - target.last_packet < limits::flow_idle) return false;
      if (target.active) retire(*target.active);
      return true;
    });
  }

  [[nodiscard]] bool busy() const { return !targets_.empty() || !flows_.empty(); }

  void describe(NodeStatus& status) const {
    for (const auto& [id, flow] : flows_) {
      if (flow->cipher) status.flows.push_back({id, "source", addresses_of(flow->path), flow->sent, flow->receipted});
    }
  }

 private:
  struct Flow : SourceFlow {
    using SourceFlow::SourceFlow;

    std::optional<Ephemeral> ephemeral;  // until the order is answered
    Instant next_attempt;
    Time renew_at;
    std::optional<Instant> waiting_since;  // for any word from downstream
    std::optional<Instant> retired;        // it stays a while for its last receipts
    Instant last_sent;
    Outlook outlook{.hashing = {HashTimes::lacking, 0}};  // by the relays' word
    bool has_better_route = false;
    Shortfall shortfall;
    ControlPlane::ErrorSerials error_serials{};
  };
  using FlowRef = std::shared_ptr<Flow>;

  struct Target {
    explicit Target(QueueBudget& budget) : queue(budget) {}

    FlowRef active;
    FlowRef ordered;
    FairQueue<Connection> queue;
    Pace pace;
    RateLimit size_notices;
    Instant last_packet;
    Instant refused_until;
    Drop refusal = Drop::refused;
  };

  [[nodiscard]] bool is_old(const Flow& flow) const {
    return flow.has_better_route || clock_.time() >= flow.renew_at || flow.sent > flow.limit() / 4 * 3;
  }

  [[nodiscard]] bool is_in_use(const Target& target) const {
    return !target.queue.empty() || clock_.now - target.last_packet < limits::receipt_timeout;
  }

  // Relays drop what is past their window, so it had better wait here. Now and then a burst goes all the same, in case
  // all that is on its way has been lost.
  [[nodiscard]] std::uint64_t credit_room(const Flow& flow) const {
    const std::uint64_t allowed = std::max(settings_.credit.window, CreditTerms{}.window) / 16 * 15;
    const std::uint64_t room = allowed - std::min(allowed, flow.sent - flow.answered);
    return clock_.now - flow.last_sent < limits::receipt_delay ? room
                                                               : std::max<std::uint64_t>(room, limits::least_burst);
  }

  [[nodiscard]] Duration patience(const Flow& flow) const {
    return limits::receipt_timeout + control_.round_trip(flow);
  }

  Outcome enqueue(const Ip& address, const PacketHeader& header, Buffer packet) {
    const auto* known = targets_.find(address);
    if (!known && targets_.full()) return Drop::table_full;
    Target& target = known ? **known : *targets_.put(address, std::make_unique<Target>(budget_));
    if (clock_.now < target.refused_until) return target.refusal;
    target.last_packet = clock_.now;
    if (!target.active || target.queue.empty()) advance(address, target);
    if (clock_.now < target.refused_until) return target.refusal;

    const bool is_hoarding = target.queue.bytes() >= limits::flowless_backlog || budget_.used >= budget_.most / 2;
    if (!target.active && is_hoarding) return Drop::no_route;
    if (target.active) backlogged_.insert(address);
    if (target.active && header.is_tcp && packet.size() > mesh_mtu) check_size(target, packet);
    target.queue.push(clock_.now, header.connection(), {/*owner=*/"", limits::own_queue_target}, std::move(packet));
    return handled;
  }

  // A packet that is too large still goes, in parts, so nothing stalls where ICMP is filtered.
  void check_size(Target& target, ByteView packet) {
    const Flow& flow = *target.active;
    const std::size_t mtu =
        packet_mtu(std::min<std::size_t>(control_.mtu(flow), flow.outlook.mtu), settings_.frame_overhead());
    if (packet.size() <= mtu || !target.size_notices.admit(limits::size_notices, clock_.now)) return;
    if (const auto notice = packet_too_big(packet, mtu)) actions_.emplace_back(Deliver{*notice});
  }

  // False if there is no room for one.
  bool form_burst(Target& target) {
    Flow& flow = *target.active;
    if (target.pace.due() > clock_.now) deadline_ = std::min(deadline_, target.pace.due());
    const std::size_t room =
        std::min<std::uint64_t>({target.pace.room(clock_.now), control_.room(flow), credit_room(flow)});
    if (room == 0) return false;
    flow.by_sha256 = hashing_.or_slower(flow.outlook.hashing).favour_sha256();
    if (const std::size_t bytes = bursts_.form(flow, target.queue, room); bytes > 0) {
      target.pace.spend(clock_.now, bytes);
      flow.last_sent = clock_.now;
      if (!flow.waiting_since) flow.waiting_since = clock_.now;
    }
    return true;
  }

  // The flow goes on until its successor is open. An order that is slow to be answered is not waited for.
  void follow_best_route(Target& target) {
    if (!is_in_use(target)) return;
    if (Flow* ordered = target.ordered.get(); ordered && !ordered->retired) {
      if (clock_.now - *ordered->waiting_since >= limits::order_retry && control_.has_better_route(*ordered))
        retire(*ordered);
    } else if (target.active && !target.active->retired) {
      target.active->has_better_route = control_.has_better_route(*target.active);
    }
  }

  // Leaves target.active either null or able to carry one more packet, and orders its successor when one is needed.
  void advance(const Ip& address, Target& target) {
    if (target.active && (!target.active->has_room(clock_.time()) || control_.is_cut(*target.active)))
      retire(*target.active);
    if (target.active && target.active->retired) target.active.reset();
    if (target.ordered && target.ordered->retired) target.ordered.reset();

    const bool needs_flow = !target.ordered && (!target.active || is_old(*target.active));
    if (needs_flow && is_in_use(target) && clock_.now >= target.refused_until) order(address, target);
  }

  void order(const Ip& address, Target& target) {
    if (flows_.full()) return;
    auto result = control_.order(address);
    auto* ordered = std::get_if<ControlPlane::Ordered>(&result);
    if (!ordered) {
      if (const Outcome refusal = std::get<Outcome>(result)) refuse(target, *refusal);
      return;
    }
    const auto flow = std::make_shared<Flow>(std::move(ordered->flow));
    flow->ephemeral = std::move(ordered->ephemeral);
    const Time now = clock_.time();
    const Duration life = flow->order.body.expires - now;
    flow->renew_at = now + std::max<Duration>(life - std::min(life / 4, limits::order_overlap), 1s);
    flow->waiting_since = clock_.now;
    target.ordered = flows_.put(flow->id, flow);
    watch(*flow);
  }

  // Repeats an unanswered order, and retires a flow that no word comes back from.
  void watch(Flow& flow) {
    const Instant now = clock_.now;
    if (flow.retired || !flow.waiting_since) return;
    if (now - *flow.waiting_since > patience(flow)) {
      control_.give_up_route(flow);
      retire(flow);
    } else if (flow.ephemeral && now >= flow.next_attempt) {
      flow.next_attempt = now + limits::order_retry + control_.round_trip(flow);
      tally(drops_, control_.send_order(flow));
    }
  }

  void retire(Flow& flow) const {
    if (!flow.retired) flow.retired = clock_.now;
    flow.ephemeral.reset();
    flow.cipher.reset();
  }

  void refuse(Target& target, Drop reason) {
    target.refusal = reason;
    target.refused_until = clock_.now + limits::refusal_pause;
    target.last_packet = std::min(target.last_packet, clock_.now - limits::receipt_timeout);
    count_of(drops_, reason) += target.queue.expire(Instant::max());
  }

  const NodeClock& clock_;
  const Settings& settings_;
  const HashTimes& hashing_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  const Border& border_;
  Connections& connections_;
  Debts& debts_;
  Bursts& bursts_;
  Actions& actions_;
  DropCounts& drops_;
  QueueBudget budget_{limits::own_backlog, count_of(drops_, Drop::congested)};
  Table<Ip, std::unique_ptr<Target>> targets_{limits::flows};
  Table<FlowId, FlowRef> flows_{limits::flows};
  std::set<Ip, std::less<>, Recycler<Ip>> backlogged_;  // targets that have a flow, and packets waiting
  Instant deadline_ = Instant::max();
};

}  // namespace meshcrypt::scpd
