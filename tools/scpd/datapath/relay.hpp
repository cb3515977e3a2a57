// Forwards other nodes' flows for as long as receipts show that it will be paid.
#pragma once

#include "tools/scpd/datapath/debts.hpp"
#include "tools/scpd/datapath/orders.hpp"

namespace meshcrypt::scpd {

class Relay {
 public:
  Relay(Context& context, Directory& directory, Neighbours& neighbours, Routes& routes, Orders& orders, Claims& claims,
        Debts& debts)
      : context_(context),
        directory_(directory),
        neighbours_(neighbours),
        routes_(routes),
        orders_(orders),
        claims_(claims),
        debts_(debts) {}

  [[nodiscard]] bool has(const FlowId& flow) const { return flows_.find(flow); }

  Outcome on_order(const Sender& sender, const Signed<Order>& order, const Place& place);

  // These only for a flow that it has().
  Outcome on_order_reply(const Signed<OrderReply>& reply);
  Outcome on_data(Data data);
  Outcome on_receipt(const Signed<Receipt>& receipt);
  Outcome on_route_error(const Signed<RouteError>& error);

  void tick();
  [[nodiscard]] bool busy() const { return !flows_.empty(); }
  void describe(NodeStatus& status) const;

 private:
  struct Flow : InboundFlow {
    using InboundFlow::InboundFlow;

    std::uint64_t forwarded = 0;
    std::uint64_t paid = 0;
    std::uint32_t receipt_serial = 0;
    std::optional<Instant> waiting_since;  // for any word from downstream
  };

  void expect_word(Flow& flow);

  Context& context_;
  Directory& directory_;
  Neighbours& neighbours_;
  Routes& routes_;
  Orders& orders_;
  Claims& claims_;
  Debts& debts_;
  Table<FlowId, Flow> flows_{limits::flows};
};

}  // namespace meshcrypt::scpd
