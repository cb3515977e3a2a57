// Forwards other nodes' flows for as long as receipts show that it will be paid.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/datapath/inbound.hpp"

namespace meshcrypt::scpd {

class Relay {
 public:
  Relay(const NodeClock& clock, const Verification& verification, ControlPlane& control, PacketCrypto& crypto,
        Debts& debts, Traffic& relayed)
      : clock_(clock),
        verification_(verification),
        control_(control),
        crypto_(crypto),
        debts_(debts),
        relayed_(relayed) {}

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

  Outcome on_data(const DataView& data) {
    Flow& flow = *flows_.find(data.flow);
    if (flow.objection) return flow.objection;
    if (!control_.meter_allows(flow)) return Drop::no_credit;
    const Flow::Allowance allowance{clock_.time(), debts_.credit(flow), verification_};
    Bytes frame;
    if (const Outcome dropped = flow.forward(data, allowance, crypto_, frame)) {
      if (dropped == Drop::unpaid) complain(flow, RouteError::Unpaid{});
      return dropped;
    }
    const std::size_t size = *payload_size(data);
    debts_.add_forwarded(flow, size);
    control_.meter(flow, flow.billable());
    relayed_.add(size);
    flow.last_active = clock_.now;
    const Outcome outcome = control_.send_data(flow, std::move(frame));
    if (control_.is_cut(flow)) {
      complain(flow, RouteError::Broken{});
    } else if (const auto congestion = control_.congestion(flow)) {
      complain(flow, *congestion);
    }
    return outcome;
  }

  Outcome on_receipt(ReturningReceipt receipt) {
    Flow& flow = *flows_.find(receipt.body.voucher.body.flow);
    const std::uint64_t before = flow.paid;
    if (const Outcome dropped = flow.take(receipt, crypto_)) return dropped;
    receipt.ahead = control_.outlook(flow, receipt.ahead);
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
  }

  void describe(NodeStatus& status) const {
    for (const auto& [id, flow] : flows_) {
      status.flows.push_back({id, "relay", addresses_of(flow.path), flow.forwarded, flow.paid});
    }
  }

 private:
  struct Flow : RelayFlow {
    using RelayFlow::RelayFlow;

    Outcome objection;
    Instant last_active;
    ControlPlane::ErrorSerials error_serials{};
    std::array<Instant, std::variant_size_v<RouteError::Cause>> next_complaint{};
  };

  void complain(Flow& flow, const RouteError::Cause& cause) {
    Instant& next = flow.next_complaint[cause.index()];
    if (clock_.now < next) return;
    next = clock_.now +
           (std::holds_alternative<RouteError::Congested>(cause) ? limits::congestion_notice : limits::error_pause);
    control_.report(flow, cause, flow.error_serials);
  }

  const NodeClock& clock_;
  const Verification& verification_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  Debts& debts_;
  Traffic& relayed_;
  Table<FlowId, Flow> flows_{limits::flows};
};

}  // namespace meshcrypt::scpd
