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
  Outcome on_packet(ByteView packet);

  Outcome on_order_reply(const Signed<OrderReply>& reply);
  Outcome on_receipt(const Signed<Receipt>& receipt);
  Outcome on_route_error(const Signed<RouteError>& error);

  // Also to be called when a route has been found.
  void tick();
  [[nodiscard]] bool busy() const { return !targets_.empty() || !flows_.empty(); }
  void describe(NodeStatus& status) const;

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
  };

  [[nodiscard]] bool is_old(const Flow& flow) const;
  Outcome send(const Ip& address, ByteView packet);
  Outcome transmit(Flow& flow, ByteView packet);
  void advance(const Ip& address, Target& target);
  void order(const Ip& address, Target& target);
  void watch(Flow& flow);
  void retire(Flow& flow) const;
  void drop_queued(Target& target, Drop reason, Instant older_than);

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
