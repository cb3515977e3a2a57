// The receiving end of flows: answers orders, decrypts, and signs receipts.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/datapath/border.hpp"
#include "tools/scpd/datapath/connections.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/early_packets.hpp"
#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/datapath/inbound.hpp"

namespace meshcrypt::scpd {

class Destination {
 public:
  struct Flow : DestinationFlow {
    using DestinationFlow::DestinationFlow;

    Outcome objection;
    std::uint32_t since_receipt = 0;  // packets
    std::uint32_t burst_size = 0;     // of the latest
    std::uint32_t awaited = 0;        // of its packets
    Instant last_receipt;
    std::optional<Instant> receipt_due;
    Instant last_active;
    std::optional<Signed<OrderReply>> reply;
  };

  Destination(const NodeClock& clock, const Settings& settings, ControlPlane& control, PacketCrypto& crypto,
              const Border& border, Contacts& contacts, Connections& connections, Debts& debts, Actions& actions,
              Traffic& received, Traffic& chargeable, DropCounts& drops)
      : clock_(clock),
        settings_(settings),
        control_(control),
        crypto_(crypto),
        border_(border),
        contacts_(contacts),
        connections_(connections),
        debts_(debts),
        actions_(actions),
        received_(received),
        chargeable_(chargeable),
        drops_(drops),
        early_(clock, drops) {}

  Outcome on_order(const Ip& from, const Signed<Order>& order, const Place& place) {
    const auto opened = find_or_open(flows_, control_, from, order, place);
    if (const Drop* drop = std::get_if<Drop>(&opened)) return *drop;
    Flow& flow = *std::get<Flow*>(opened);
    if (!flow.reply) answer(flow);
    return control_.send_reply(flow, *flow.reply);
  }

  // The three steps of Intake. The second may run on any thread.

  [[nodiscard]] Flow* flow_of(const Cargo& cargo) const {
    Flow* flow = find_flow(flows_, cargo);
    return flow && flow->cipher ? flow : nullptr;
  }

  Outcome examine(Flow& flow, Cargo& cargo, PacketCrypto& crypto) const {
    if (flow.objection) return flow.objection;
    return flow.examine(cargo, suspects_.find(flow.source().address) != nullptr, crypto);
  }

  void accept(Flow& flow, std::span<Cargo* const> batch) {
    suspects_.use(flow.source().address);
    for (Cargo* cargo : batch) control_.conclude(cargo->from, take(flow, *cargo));
  }

  void check_again() {
    for (auto& [id, flow] : flows_) flow.objection = control_.objection_to(flow);
  }

  void tick() {
    flows_.erase_if([&](const FlowId&, Flow& flow) {
      const Duration grace = flow.awaited > 0 && flow.since_receipt > 0 ? limits::burst_wait : Duration{};
      if (flow.receipt_due && clock_.now >= *flow.receipt_due + grace) send_receipt(flow);
      return is_over(flow, flow.last_active, clock_);
    });
    early_.tick();
  }

  [[nodiscard]] bool busy() const { return !flows_.empty(); }

  void describe(NodeStatus& status) const {
    for (const auto& [id, flow] : flows_) {
      if (flow.cipher)
        status.flows.push_back({id, "destination", addresses_of(flow.path), flow.received, flow.receipted});
    }
  }

 private:
  // For cargo that has been examined.
  Outcome take(Flow& flow, Cargo& cargo) {
    if (cargo.fault) return cargo.fault;
    if (cargo.is_listed() && cargo.sequence > flow.last_vouched) {
      early_.hold(flow.id, std::move(cargo));
      return handled;
    }
    if (flow.is_news(cargo)) {
      if (flow.awaited > 0) consider_receipt(flow);
      flow.awaited = flow.burst_size = cargo.count();
      flow.take_voucher(cargo);
      for (Cargo& packet : early_.release(flow.id, 0, flow.last_vouched)) tally(drops_, deliver(flow, packet));
    }
    return cargo.is_manifest() ? handled : deliver(flow, cargo);
  }

  Outcome deliver(Flow& flow, Cargo& cargo) {
    const std::size_t size = cargo.packet_size();
    if (!flow.window.is_new(cargo.sequence)) return Drop::replayed;
    flow.window.mark(cargo.sequence);
    if (!control_.meter_allows(flow) || flow.received + size > flow.limit()) return Drop::no_credit;
    // Only what the source signs for can be booked, and next to an access point there is no relay to hold it to that.
    if (flow.received + size > flow.vouched()) return Drop::unpaid;
    const Money cost = flow.cost(size);
    if (cost > control_.budget()) return Drop::spending_cap;
    Buffer packet = std::move(cargo.frame);
    packet.narrow(cargo.ciphertext.first(size));
    const auto header = parse_packet(packet);
    if (const Outcome dropped = header ? let_out(flow, *header, size) : Drop::malformed) return dropped;

    if (std::exchange(flow.received, flow.received + size) == 0) control_.learn_way_back(flow);
    control_.meter(flow, flow.received);
    control_.spend(cost);
    received_.add(size);
    if (flow.is_charged()) chargeable_.add(size);
    actions_.emplace_back(Deliver{std::move(packet)});

    flow.last_active = clock_.now;
    if (flow.since_receipt++ == 0) {
      const Duration pause = control_.is_crowded() ? limits::crowded_receipt_pause : Duration{};
      flow.receipt_due = std::max(clock_.now + limits::receipt_delay, flow.last_receipt + pause);
    }
    if (flow.last_vouched - cargo.sequence < flow.burst_size && flow.awaited > 0) --flow.awaited;
    if (flow.awaited == 0) consider_receipt(flow);
    return handled;
  }

  Outcome let_out(const Flow& flow, const PacketHeader& header, std::size_t size) {
    if (!border_.may_leave(flow.source(), header)) return Drop::bad_address;
    const bool goes_out = !border_.is_own(header.destination);
    if (goes_out && !control_.is_gateway(header.destination)) return Drop::no_route;
    if (flow.is_free()) {
      if (!flow.may_carry(header) || size > debts_.credit(flow)) return Drop::no_credit;
      debts_.add_forwarded(flow, size);
    }
    if (goes_out && border_.makes_contact(header)) contacts_.note(header);
    if (!answers_for(flow.source(), header.source)) connections_.on_arrival(header, flow.source().address);
    return handled;
  }

  // Only between bursts, since a receipt would show the rest of one as lost. A receipt is larger than several of TCP's
  // acknowledgements, which are not worth one for each bundle.
  void consider_receipt(Flow& flow) {
    if (flow.since_receipt == 0) return;
    const std::uint64_t bytes = flow.received - flow.receipted;
    const bool has_paused = clock_.now - flow.last_receipt >= limits::receipt_pause;
    const std::uint64_t quarter = std::min(settings_.credit.window, CreditTerms{}.window) / 4;
    const std::uint64_t enough = has_paused ? settings_.bundle * limits::small_packet : quarter;
    if ((flow.since_receipt >= settings_.bundle && bytes >= enough) || clock_.now >= *flow.receipt_due) {
      send_receipt(flow);
    }
  }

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
  const Settings& settings_;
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
  EarlyPackets early_;
  // Sources that have sealed a bad voucher. Each of their packets is verified first, or every new flow would give them
  // a free bundle.
  Table<Ip, std::monostate> suspects_{limits::suspects};
};

}  // namespace meshcrypt::scpd
