// Forwards other nodes' flows for as long as receipts show that it will be paid.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/flows.hpp"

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

  [[nodiscard]] bool has(const FlowId& flow) const { return flows_.find(flow); }

  Outcome on_order(const Ip& from, const Signed<Order>& order, const Place& place);

  // These only for a flow that it has().
  Outcome on_order_reply(const Signed<OrderReply>& reply);
  Outcome on_data(const DataView& data);
  Outcome on_receipt(const Signed<Receipt>& receipt);
  Outcome on_route_error(const Signed<RouteError>& error);

  void tick();
  [[nodiscard]] bool busy() const { return !flows_.empty(); }
  void describe(NodeStatus& status) const;

 private:
  struct Flow : RelayFlow {
    using RelayFlow::RelayFlow;

    Instant last_active;
    std::optional<Instant> waiting_since;  // for any word from downstream
  };

  void expect_word(Flow& flow);

  const NodeClock& clock_;
  const Verification& verification_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  Debts& debts_;
  Traffic& relayed_;
  Table<FlowId, Flow> flows_{limits::flows};
};

}  // namespace meshcrypt::scpd
