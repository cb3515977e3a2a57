// The sending end of flows: opens one for each destination in use, and replaces it when it is old or its route breaks.
#pragma once

#include "tools/scpd/control/registration.hpp"
#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/orders.hpp"

namespace meshcrypt::scpd {

class Source {
 public:
  Source(Context& context, Directory& directory, Neighbours& neighbours, Routes& routes, Registration& registration,
         Claims& claims, Wallet& wallet, Debts& debts)
      : context_(context),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        registration_(registration),
        claims_(claims),
        wallet_(wallet),
        debts_(debts) {}

  // Sends an IP packet to a node, or queues it until there is a flow.
  Outcome send(const Ip& address, ByteView packet);

  Outcome on_order_reply(const Signed<OrderReply>& reply);
  Outcome on_receipt(const Signed<Receipt>& receipt);
  Outcome on_route_error(const Signed<RouteError>& error);

  // Also to be called when a route has been found.
  void tick();
  [[nodiscard]] bool busy() const { return !targets_.empty() || !flows_.empty(); }
  void describe(NodeStatus& status) const;

 private:
  struct Flow : OpenOrder {
    explicit Flow(OpenOrder open) : OpenOrder(std::move(open)) {}

    std::optional<Ephemeral> ephemeral;  // until the order is answered
    std::optional<FlowCipher> cipher;    // from then until the flow is retired
    Instant next_attempt;
    Time renew_at;
    std::uint32_t sequence = 0;
    std::uint64_t sent = 0;
    std::uint64_t receipted = 0;
    std::uint32_t receipt_serial = 0;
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

  [[nodiscard]] bool has_room(const Flow& flow) const;
  [[nodiscard]] bool is_old(const Flow& flow) const;
  Outcome transmit(Flow& flow, ByteView packet);
  void advance(const Ip& address, Target& target);
  void order(const Ip& address, Target& target);
  void watch(Flow& flow);
  void retire(Flow& flow) const;
  void drop_queued(Target& target, Drop reason, Instant older_than);

  Context& context_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  Registration& registration_;
  Claims& claims_;
  Wallet& wallet_;
  Debts& debts_;
  Table<Ip, Target> targets_{limits::flows};
  Table<FlowId, FlowRef> flows_{limits::flows};
  std::size_t queued_ = 0;
};

}  // namespace meshcrypt::scpd
