// The sending end of flows: opens one for each destination in use, and replaces it when it is old or its route breaks.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

class Source {
 public:
  Source(const NodeClock& clock, ControlPlane& control, PacketCrypto& crypto, const Border& border, Debts& debts,
         Traffic& sent, DropCounts& drops)
      : clock_(clock), control_(control), crypto_(crypto), border_(border), debts_(debts), sent_(sent), drops_(drops) {}

  // Sends an IP packet to its node or to the gateway, or queues it until there is a flow.
  Outcome on_packet(ByteView packet) {
    const auto header = packet.size() <= mesh_mtu ? parse_packet(packet) : std::nullopt;
    if (!header) return Drop::malformed;
    if (!is_routable(header->destination)) return handled;  // the kernel's own multicasts, mostly
    if (const Outcome dropped = border_.enter(*header)) return dropped;
    if (!control_.may_send_to(header->destination)) return Drop::no_credit;
    const auto address = border_.is_outside(header->destination) ? control_.gateway() : header->destination;
    return address ? send(*address, packet) : Drop::no_route;
  }

  Outcome on_order_reply(const Signed<OrderReply>& reply) {
    const FlowRef* found = flows_.find(reply.body.flow);
    if (!found) return Drop::unknown_flow;
    Flow& flow = **found;
    if (!flow.ephemeral) return handled;  // the answer to a repeated order
    if (!control_.verify(flow, reply)) return Drop::bad_signature;

    Target& target = *targets_.find(flow.destination().address);
    flow.cipher = FlowCipher::agree(*flow.ephemeral, reply.body.ephemeral, flow.id, reply.body.ephemeral);
    flow.ephemeral.reset();
    flow.waiting_since.reset();
    if (!flow.cipher) {
      retire(flow);
      control_.forget_route(flow);  // the next one will name the destination's latest ticket
      refuse(target, Drop::refused);
      return handled;
    }

    if (target.active) retire(*target.active);
    target.active = std::exchange(target.ordered, nullptr);
    std::erase_if(target.queue, [&](const Queued& queued) {
      if (!flow.has_room(clock_.time())) return false;
      tally(drops_, transmit(flow, queued.packet));
      --queued_;
      return true;
    });
    return handled;
  }

  Outcome on_receipt(const Signed<Receipt>& receipt) {
    const FlowRef* found = flows_.find(receipt.body.voucher.body.flow);
    if (!found) return Drop::unknown_flow;
    Flow& flow = **found;
    const std::uint64_t before = flow.receipted;
    if (const Outcome dropped = flow.take(receipt, crypto_)) return dropped;
    flow.waiting_since.reset();
    if (receipt.body.outdated && !flow.retired && flow.renew_at > clock_.time() + limits::refusal_pause) {
      control_.forget_route(flow);  // it names the destination's earlier ticket
      flow.renew_at = clock_.time() + limits::refusal_pause;
    }
    if (flow.at_access_point()) {
      debts_.add_paid(flow, flow.receipted - before);
      control_.meter(flow, flow.billable());
      control_.claim(flow, receipt, crypto_.prove(flow, receipt));
    }
    return handled;
  }

  Outcome on_route_error(const Signed<RouteError>& error) {
    const FlowRef* found = flows_.find(error.body.flow);
    if (!found) return Drop::unknown_flow;
    if ((*found)->retired) return handled;
    if (const Outcome dropped = control_.take(**found, error)) return dropped;
    retire(**found);
    return handled;
  }

  void check_again() {
    for (auto& [id, flow] : flows_) {
      if (control_.objection_to(*flow) || (flow->is_free() && control_.is_outdated(*flow))) retire(*flow);
      if (control_.is_outdated(*flow)) flow->renew_at = clock_.time();
    }
    for (auto& [address, target] : targets_) target.refused_until = {};
  }

  // Also to be called when a route has been found.
  void tick() {
    const Instant now = clock_.now;
    flows_.erase_if([&](const FlowId&, const FlowRef& flow) {
      watch(*flow);
      return flow->retired && now - *flow->retired > limits::flow_linger;
    });
    targets_.erase_if([&](const Ip& address, Target& target) {
      drop_queued(target, control_.registered() ? Drop::no_route : Drop::unregistered, now - limits::packet_wait);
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
  };
  using FlowRef = std::shared_ptr<Flow>;

  struct Queued {
    Bytes packet;
    Instant since;
  };

  struct Target {
    FlowRef active;
    FlowRef ordered;
    std::vector<Queued> queue;
    Instant last_packet;
    Instant refused_until;
    Drop refusal = Drop::refused;
  };

  [[nodiscard]] bool is_old(const Flow& flow) const {
    return clock_.time() >= flow.renew_at || flow.sent > flow.limit() / 4 * 3;
  }

  Outcome send(const Ip& address, ByteView packet) {
    if (!targets_.find(address) && targets_.full()) return Drop::table_full;
    Target& target = targets_.use_or_add(address);
    if (clock_.now < target.refused_until) return target.refusal;
    target.last_packet = clock_.now;
    advance(address, target);
    if (target.active) return transmit(*target.active, packet);
    if (clock_.now < target.refused_until) return target.refusal;

    if (target.queue.size() >= limits::queued_packets || queued_ >= limits::all_queued_packets) return Drop::no_route;
    target.queue.push_back({to_bytes(packet), clock_.now});
    ++queued_;
    return handled;
  }

  Outcome transmit(Flow& flow, ByteView packet) {
    const Money cost = flow.cost(packet.size());
    if (cost > control_.budget()) return Drop::spending_cap;
    if (!control_.meter_allows(flow)) return Drop::no_credit;
    if (flow.is_free() && *parse_packet(packet) != Endpoints{flow.source().address, flow.destination().address}) {
      return Drop::no_credit;
    }
    // A gateway gives credit as a relay does, since there may be no relay to stop a destination that signs no receipts.
    if (flow.at_access_point() || flow.is_free()) {
      if (packet.size() > debts_.credit(flow)) return past_window(flow);
      debts_.add_forwarded(flow, packet.size());
    }
    control_.meter(flow, flow.billable() + packet.size());
    control_.spend(cost);
    sent_.add(packet.size());
    if (!flow.waiting_since) flow.waiting_since = clock_.now;
    return control_.transmit(flow.downstream(), flow.seal(packet, crypto_));
  }

  // Leaves target.active either null or able to carry one more packet, and orders its successor when one is needed.
  void advance(const Ip& address, Target& target) {
    if (target.active && !target.active->has_room(clock_.time())) retire(*target.active);
    if (target.active && target.active->retired) target.active.reset();
    if (target.ordered && target.ordered->retired) target.ordered.reset();

    const bool in_use = !target.queue.empty() || clock_.now - target.last_packet < limits::receipt_timeout;
    const bool needs_flow = !target.ordered && (!target.active || is_old(*target.active));
    if (in_use && needs_flow && clock_.now >= target.refused_until) order(address, target);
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
    if (control_.is_cut(flow, *flow.waiting_since)) {
      retire(flow);
    } else if (now - *flow.waiting_since > limits::receipt_timeout) {
      control_.forget_route(flow);
      retire(flow);
    } else if (flow.ephemeral && now >= flow.next_attempt) {
      flow.next_attempt = now + limits::order_retry;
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
    drop_queued(target, reason, Instant::max());
  }

  void drop_queued(Target& target, Drop reason, Instant older_than) {
    queued_ -= std::erase_if(target.queue, [&](const Queued& queued) {
      if (queued.since >= older_than) return false;
      tally(drops_, reason);
      return true;
    });
  }

  const NodeClock& clock_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  const Border& border_;
  Debts& debts_;
  Traffic& sent_;
  DropCounts& drops_;
  Table<Ip, Target> targets_{limits::flows};
  Table<FlowId, FlowRef> flows_{limits::flows};
  std::size_t queued_ = 0;
};

}  // namespace meshcrypt::scpd
