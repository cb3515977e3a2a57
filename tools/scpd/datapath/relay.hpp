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
    expect_word(flow);
    return control_.send_order(flow);
  }

  Outcome on_order_reply(const Signed<OrderReply>& reply) {
    Flow& flow = *flows_.find(reply.body.flow);
    if (!control_.verify(flow, reply)) return Drop::bad_signature;
    flow.waiting_since.reset();
    return control_.send_reply(flow, reply);
  }

  Outcome on_data(const DataView& data) {
    Flow& flow = *flows_.find(data.flow);
    if (flow.objection) return flow.objection;
    if (!control_.meter_allows(flow)) return Drop::no_credit;
    const Flow::Allowance allowance{clock_.time(), debts_.credit(flow), verification_};
    Bytes frame;
    if (const Outcome dropped = flow.forward(data, allowance, crypto_, frame)) return dropped;
    const std::size_t size = *payload_size(data);
    debts_.add_forwarded(flow, size);
    control_.meter(flow, flow.billable());
    relayed_.add(size);
    expect_word(flow);
    return control_.transmit(flow.downstream(), std::move(frame));
  }

  Outcome on_receipt(const Signed<Receipt>& receipt) {
    Flow& flow = *flows_.find(receipt.body.voucher.body.flow);
    const std::uint64_t before = flow.paid;
    if (const Outcome dropped = flow.take(receipt, crypto_)) return dropped;
    flow.waiting_since.reset();
    debts_.add_paid(flow, flow.paid - before);
    control_.meter(flow, flow.billable());
    control_.claim(flow, receipt, crypto_.prove(flow, receipt));
    return control_.transmit(flow.upstream(), encode_frame(receipt));
  }

  Outcome on_route_error(const Signed<RouteError>& error) {
    Flow& flow = *flows_.find(error.body.flow);
    // Anyone can repeat one in a new envelope. That counts only if the flow has been tried again since.
    if (flow.last_active < flow.last_error) return Drop::replayed;
    const Outcome outcome = control_.take(flow, error);
    if (!outcome) flow.last_error = clock_.now;
    return outcome;
  }

  // A flow that may carry nothing stays, for its last receipts.
  void check_again() {
    for (auto& [id, flow] : flows_) flow.objection = control_.objection_to(flow);
  }

  void tick() {
    flows_.erase_if([&](const FlowId&, Flow& flow) {
      // If the link works and still no word comes, the source gives up by itself.
      auto& since = flow.waiting_since;
      if (since && (control_.is_cut(flow, *since) || clock_.now - *since > limits::receipt_timeout)) since.reset();
      return is_over(flow, flow.last_active, clock_);
    });
  }

  [[nodiscard]] bool busy() const { return !flows_.empty(); }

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
    Instant last_error;
    std::optional<Instant> waiting_since;  // for any word from downstream
  };

  void expect_word(Flow& flow) {
    flow.last_active = clock_.now;
    if (!flow.waiting_since) flow.waiting_since = clock_.now;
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
