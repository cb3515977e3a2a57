// The receiving end of flows: answers orders, decrypts, and signs receipts.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

class Destination {
 public:
  Destination(const NodeClock& clock, const std::uint32_t& bundle, ControlPlane& control, PacketCrypto& crypto,
              Border& border, Actions& actions, Traffic& received, Traffic& chargeable, DropCounts& drops)
      : clock_(clock),
        bundle_(bundle),
        control_(control),
        crypto_(crypto),
        border_(border),
        actions_(actions),
        received_(received),
        chargeable_(chargeable),
        drops_(drops) {}

  Outcome on_order(const Ip& from, const Signed<Order>& order, const Place& place);
  Outcome on_data(const DataView& data);

  void tick();
  [[nodiscard]] bool busy() const { return !flows_.empty(); }
  void describe(NodeStatus& status) const;

 private:
  struct Flow : DestinationFlow {
    using DestinationFlow::DestinationFlow;

    std::uint32_t since_receipt = 0;  // packets
    int retries_left = 0;
    std::optional<Instant> receipt_due;
    Instant last_active;
    std::optional<Signed<OrderReply>> reply;
  };

  void answer(Flow& flow);
  void send_receipt(Flow& flow);

  const NodeClock& clock_;
  const std::uint32_t& bundle_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  Border& border_;
  Actions& actions_;
  Traffic& received_;
  Traffic& chargeable_;
  DropCounts& drops_;
  Table<FlowId, Flow> flows_{limits::flows};
  // Sources of a bad voucher. Each of their packets is verified first, or every new flow would give them a free bundle.
  Table<Ip, std::monostate> suspects_{limits::suspects};
};

}  // namespace meshcrypt::scpd
