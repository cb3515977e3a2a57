// Forwards other nodes' flows for as long as receipts show that it will be paid.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/early_packets.hpp"
#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/datapath/inbound.hpp"
#include "tools/scpd/datapath/manifests.hpp"

namespace meshcrypt::scpd {

class Relay {
 public:
  struct Flow : RelayFlow {
    using RelayFlow::RelayFlow;

    Outcome objection;
    Instant last_active;
    ControlPlane::ErrorSerials error_serials{};
    std::array<Instant, std::variant_size_v<RouteError::Cause>> next_complaint{};
  };

  Relay(const NodeClock& clock, const Verification& verification, const HashTimes& hashing, ControlPlane& control,
        PacketCrypto& crypto, Debts& debts, Traffic& relayed, DropCounts& drops)
      : clock_(clock),
        verification_(verification),
        hashing_(hashing),
        control_(control),
        crypto_(crypto),
        debts_(debts),
        relayed_(relayed),
        manifests_(clock),
        early_(clock, drops) {}

  // All handlers but on_order() are only for a flow that it has.
  [[nodiscard]] bool has(const FlowId& flow) const { return flows_.find(flow); }

  Outcome on_order(const Ip& from, const Signed<Order>& order, const Place& place) {
    const auto opened = find_or_open(flows_, control_, from, order, place);
    if (const Drop* drop = std::get_if<Drop>(&opened)) return *drop;
    Flow& flow = *std::get<Flow*>(opened);
    flow.last_active = clock_.now;
    if (control_.is_cut(flow)) complain(flow, RouteError::Broken{});
    return control_.send_order(flow);
  }

  Outcome on_order_reply(const Signed<OrderReply>& reply) {
    Flow& flow = *flows_.find(reply.body.flow);
    if (!control_.verify(flow, reply)) return Drop::bad_signature;
    return control_.send_reply(flow, reply);
  }

  // The three steps of Intake. The second may run on any thread.

  [[nodiscard]] Flow* flow_of(const Cargo& cargo) const { return find_flow(flows_, cargo); }

  Outcome examine(Flow& flow, Cargo& cargo, PacketCrypto& crypto) const {
    if (flow.objection) return flow.objection;
    if (clock_.time() > flow.order.body.expires + limits::flow_linger) return Drop::stale;
    return flow.examine(cargo, verification_, crypto);
  }

  void accept(Flow& flow, std::span<Cargo* const> batch) {
    const std::uint64_t before = debts_.credit(flow);
    std::uint64_t credit = before;
    for (Cargo* cargo : batch) control_.conclude(cargo->from, take(flow, *cargo, credit));
    if (credit == before) return;
    debts_.add_forwarded(flow, before - credit);
    flow.last_active = clock_.now;
    if (control_.is_cut(flow)) {
      complain(flow, RouteError::Broken{});
    } else if (const auto congestion = control_.congestion(flow)) {
      complain(flow, *congestion);
    }
  }

  Outcome on_receipt(ReturningReceipt receipt) {
    Flow& flow = *flows_.find(receipt.body.voucher.body.flow);
    const std::uint64_t before = flow.paid;
    if (const Outcome dropped = flow.take(receipt, crypto_)) return dropped;
    receipt.ahead = control_.outlook(flow, receipt.ahead);
    if (flow.is_checked(verification_)) receipt.ahead.hashing = receipt.ahead.hashing.or_slower(hashing_);
    debts_.add_paid(flow, flow.paid - before, receipt.ahead);
    control_.meter(flow, flow.billable());
    control_.claim(flow, receipt, crypto_.prove(flow, receipt));
    return control_.send_receipt(flow, receipt);
  }

  Outcome on_route_error(const Signed<RouteError>& error) {
    Flow& flow = *flows_.find(error.body.flow);
    return control_.take(flow, error, flow.error_serials);
  }

  // The source of an idle flow is told when it next sends, unless the flow is no longer known ahead.
  void on_failure(const Ip& neighbour, bool restarted) {
    for (auto& [id, flow] : flows_) {
      const bool matters = restarted || clock_.now - flow.last_active < limits::receipt_timeout;
      if (matters && flow.downstream() == neighbour) complain(flow, RouteError::Broken{});
    }
  }

  // A flow that may carry nothing stays, for its last receipts.
  void check_again() {
    for (auto& [id, flow] : flows_) flow.objection = control_.objection_to(flow);
  }

  void tick() {
    flows_.erase_if([&](const FlowId&, const Flow& flow) { return is_over(flow, flow.last_active, clock_); });
    manifests_.tick();
    early_.tick();
  }

  void describe(NodeStatus& status) const {
    for (const auto& [id, flow] : flows_) {
      status.flows.push_back({id, "relay", addresses_of(flow.path), flow.forwarded, flow.paid});
    }
  }

 private:
  // For cargo that has been examined.
  Outcome take(Flow& flow, Cargo& cargo, std::uint64_t& credit) {
    if (cargo.fault) return cargo.fault;
    if (!flow.is_checked(verification_)) return flow.is_new(cargo) ? forward(flow, cargo, credit) : Drop::replayed;
    if (cargo.is_listed()) return take_listed(flow, cargo, credit);

    if (!flow.is_new(cargo)) return Drop::replayed;
    for (std::uint32_t i = 0; i < cargo.count(); ++i) flow.window.mark(cargo.first_sequence() + i);
    const Outcome outcome = forward(flow, cargo, credit);
    if (!cargo.is_manifest()) return outcome;
    manifests_.add(flow.id, cargo, outcome);
    for (Cargo& packet : early_.release(flow.id, cargo.first_sequence(), cargo.sequence)) {
      control_.conclude(packet.from, take_listed(flow, packet, credit));
    }
    return outcome;
  }

  Outcome take_listed(Flow& flow, Cargo& packet, std::uint64_t& credit) {
    if (flow.window.is_new(packet.sequence)) {
      early_.hold(flow.id, std::move(packet));
      return handled;
    }
    if (const Outcome dropped = manifests_.strike_off(flow.id, packet)) return dropped;
    return forward(flow, packet, credit);
  }

  Outcome forward(Flow& flow, const Cargo& cargo, std::uint64_t& credit) {
    if (!control_.meter_allows(flow)) return Drop::no_credit;
    const std::uint64_t debt = flow.debt_for(cargo);
    if (debt > credit) {
      if (!flow.is_free()) complain(flow, RouteError::Unpaid{});
      return past_window(flow);
    }
    credit -= debt;
    flow.add_forwarded(cargo);
    control_.meter(flow, flow.billable());
    if (!cargo.is_manifest()) relayed_.add(cargo.packet_size());
    return control_.send_data(flow, cargo.frame);
  }

  void complain(Flow& flow, const RouteError::Cause& cause) {
    Instant& next = flow.next_complaint[cause.index()];
    if (clock_.now < next) return;
    next = clock_.now +
           (std::holds_alternative<RouteError::Congested>(cause) ? limits::congestion_notice : limits::error_pause);
    control_.report(flow, cause, flow.error_serials);
  }

  const NodeClock& clock_;
  const Verification& verification_;
  const HashTimes& hashing_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  Debts& debts_;
  Traffic& relayed_;
  Table<FlowId, Flow> flows_{limits::flows};
  Manifests manifests_;
  EarlyPackets early_;
};

}  // namespace meshcrypt::scpd
