// The receiving end of flows: answers orders, decrypts, and signs receipts.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/connections.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/datapath/inbound.hpp"

namespace meshcrypt::scpd {

class Destination {
 public:
  Destination(const NodeClock& clock, const std::uint32_t& bundle, ControlPlane& control, PacketCrypto& crypto,
              const Border& border, Contacts& contacts, Connections& connections, Debts& debts, Actions& actions,
              Traffic& received, Traffic& chargeable, DropCounts& drops)
      : clock_(clock),
        bundle_(bundle),
        control_(control),
        crypto_(crypto),
        border_(border),
        contacts_(contacts),
        connections_(connections),
        debts_(debts),
        actions_(actions),
        received_(received),
        chargeable_(chargeable),
        drops_(drops) {}

  Outcome on_order(const Ip& from, const Signed<Order>& order, const Place& place) {
    const auto opened = find_or_open(flows_, control_, from, order, place);
    if (const Drop* drop = std::get_if<Drop>(&opened)) return *drop;
    Flow& flow = *std::get<Flow*>(opened);
    if (!flow.reply) answer(flow);
    return control_.send_reply(flow, *flow.reply);
  }

  Outcome on_data(const DataView& data) {
    Flow* flow = flows_.find(data.flow);
    if (!flow || !flow->cipher) return Drop::unknown_flow;
    if (flow->objection) return flow->objection;
    if (!control_.meter_allows(*flow)) return Drop::no_credit;
    const Flow::Allowance allowance{control_.budget(), flow->is_free() ? debts_.credit(*flow) : 0,
                                    suspects_.use(flow->source().address) != nullptr, control_.is_gateway(), border_};
    Flow::Arrival arrival;
    if (const Outcome dropped = flow->open(data, allowance, crypto_, arrival)) return dropped;

    if (flow->received == arrival.packet.size()) control_.learn_way_back(*flow);
    if (flow->is_free()) debts_.add_forwarded(*flow, arrival.packet.size());
    control_.meter(*flow, flow->received);
    if (arrival.header.destination != flow->destination().address) contacts_.note(arrival.header);
    if (arrival.header.source != flow->source().address)
      connections_.on_arrival(arrival.header, flow->source().address);
    control_.spend(arrival.cost);
    received_.add(arrival.packet.size());
    if (flow->is_charged()) chargeable_.add(arrival.packet.size());
    actions_.emplace_back(Deliver{std::move(arrival.packet)});

    flow->last_active = clock_.now;
    if (flow->since_receipt++ == 0) {
      const Duration pause = control_.is_crowded() ? limits::crowded_receipt_pause : Duration{};
      flow->receipt_due = std::max(clock_.now + limits::receipt_delay, flow->last_receipt + pause);
    }
    // A receipt is larger than several of TCP's acknowledgements, which are not worth one for each bundle.
    const bool is_worth_it = flow->received - flow->receipted >= bundle_ * limits::small_packet;
    if (flow->since_receipt >= bundle_ && is_worth_it) send_receipt(*flow);
    return handled;
  }

  void check_again() {
    for (auto& [id, flow] : flows_) flow.objection = control_.objection_to(flow);
  }

  void tick() {
    flows_.erase_if([&](const FlowId&, Flow& flow) {
      if (flow.receipt_due && clock_.now >= *flow.receipt_due) send_receipt(flow);
      return is_over(flow, flow.last_active, clock_);
    });
  }

  [[nodiscard]] bool busy() const { return !flows_.empty(); }

  void describe(NodeStatus& status) const {
    for (const auto& [id, flow] : flows_) {
      if (flow.cipher)
        status.flows.push_back({id, "destination", addresses_of(flow.path), flow.received, flow.receipted});
    }
  }

 private:
  struct Flow : DestinationFlow {
    using DestinationFlow::DestinationFlow;

    Outcome objection;
    std::uint32_t since_receipt = 0;  // packets
    Instant last_receipt;
    std::optional<Instant> receipt_due;
    Instant last_active;
    std::optional<Signed<OrderReply>> reply;
  };

  void answer(Flow& flow) {
    Bytes reply_key;
    if (flow.cost(mesh_mtu) <= control_.budget()) {
      const Ephemeral ephemeral;
      flow.cipher = FlowCipher::agree(ephemeral, flow.order.body.ephemeral, flow.id, ephemeral.public_key());
      if (flow.cipher) reply_key = ephemeral.public_key();
    }
    flow.reply = control_.answer(flow, std::move(reply_key));
    flow.last_active = clock_.now;
  }

  void send_receipt(Flow& flow) {
    // A flow's last receipt is sent twice, in case a link was failing at the time.
    const bool is_repeat = std::exchange(flow.since_receipt, 0) == 0;
    flow.receipt_due = is_repeat ? std::nullopt : std::optional{clock_.now + limits::receipt_retry};
    flow.last_receipt = clock_.now;

    if (!flow.verify_voucher(crypto_)) suspects_.put(flow.source().address, {});
    if (!flow.verified) return;
    const Signed<Receipt> receipt = flow.sign_receipt(control_.is_outdated(flow), crypto_);
    if (flow.at_access_point()) control_.claim(flow, receipt, crypto_.prove(flow, receipt));
    tally(drops_, control_.send_receipt(flow, {receipt}));
  }

  const NodeClock& clock_;
  const std::uint32_t& bundle_;
  ControlPlane& control_;
  PacketCrypto& crypto_;
  const Border& border_;
  Contacts& contacts_;
  Connections& connections_;
  Debts& debts_;
  Actions& actions_;
  Traffic& received_;
  Traffic& chargeable_;
  DropCounts& drops_;
  Table<FlowId, Flow> flows_{limits::flows};
  // Sources that have sealed a bad voucher. Each of their packets is verified first, or every new flow would give them
  // a free bundle.
  Table<Ip, std::monostate> suspects_{limits::suspects};
};

}  // namespace meshcrypt::scpd
