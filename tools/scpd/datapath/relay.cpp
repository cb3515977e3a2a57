#include "tools/scpd/datapath/relay.hpp"

namespace meshcrypt::scpd {

void Relay::expect_word(Flow& flow) {
  flow.last_active = context_.now;
  if (!flow.waiting_since) flow.waiting_since = context_.now;
}

Outcome Relay::on_order(const Sender& sender, const Signed<Order>& order, const Place& place) {
  const auto opened = orders_.open(flows_, sender, order, place);
  if (const Drop* drop = std::get_if<Drop>(&opened)) return *drop;
  Flow& flow = *std::get<Flow*>(opened);
  expect_word(flow);
  return neighbours_.send(flow.downstream(), flow.order);
}

Outcome Relay::on_order_reply(const Signed<OrderReply>& reply) {
  Flow& flow = *flows_.find(reply.body.flow);
  if (!directory_.verify(*flow.path.back(), reply)) return Drop::bad_signature;
  flow.waiting_since.reset();
  return neighbours_.send(flow.upstream(), reply);
}

Outcome Relay::on_data(Data data) {
  Flow& flow = *flows_.find(data.flow);
  const auto size = payload_size(data);
  if (!size) return Drop::malformed;
  if (context_.time() > flow.order.body.expires + limits::flow_linger) return Drop::stale;
  if (data.sent > flow.limit()) return Drop::no_credit;
  if (!flow.window.is_new(data.sequence)) return Drop::replayed;
  if (!debts_.allows(flow.path, *size)) return Drop::unpaid;

  if (context_.settings.verification == Verification::every_hop || flow.place.position == 1) {
    if (!directory_.verify(*flow.path.front(), voucher_of(data))) return Drop::bad_signature;
    flow.window.mark(data.sequence);
  }
  debts_.add_forwarded(flow.path, *size);
  flow.forwarded += *size;
  context_.counters.relayed.add(*size);
  expect_word(flow);
  data.chain = flow.place.credential->chain.extend(data.chain);
  return neighbours_.transmit(flow.downstream(), std::move(data));
}

Outcome Relay::on_receipt(const Signed<Receipt>& receipt) {
  const Voucher& voucher = receipt.body.voucher.body;
  Flow& flow = *flows_.find(voucher.flow);
  if (receipt.body.serial <= flow.receipt_serial) return Drop::replayed;
  if (voucher.sent > flow.limit()) return Drop::no_credit;
  if (!directory_.verify(flow.path, receipt)) return Drop::bad_signature;
  flow.receipt_serial = receipt.body.serial;
  flow.waiting_since.reset();
  // For a relay that does not verify packets, this is the only thing that moves the window.
  if (flow.window.is_new(voucher.sequence)) flow.window.mark(voucher.sequence);

  const std::uint64_t paid = std::min(bookable(receipt.body), flow.forwarded);
  if (paid > flow.paid) debts_.add_paid(flow.path, paid - std::exchange(flow.paid, paid));
  claims_.offer(flow.order, receipt, flow.place);
  return neighbours_.transmit(flow.upstream(), receipt);
}

Outcome Relay::on_route_error(const Signed<RouteError>& error) {
  const Flow& flow = *flows_.find(error.body.flow);
  if (const Outcome dropped = take_route_error(flow, error, directory_, routes_)) return dropped;
  return neighbours_.send(flow.upstream(), error);
}

void Relay::tick() {
  flows_.erase_if([&](const FlowId& id, Flow& flow) {
    if (flow.waiting_since && neighbours_.is_broken(flow.downstream(), *flow.waiting_since)) {
      flow.waiting_since.reset();
      routes_.forget_link(context_.identity.address, flow.downstream());
      const RouteError error{id, static_cast<std::uint8_t>(flow.place.position)};
      context_.count(neighbours_.send(flow.upstream(), context_.sign(flow.place, error)));
    } else if (flow.waiting_since && context_.now - *flow.waiting_since > limits::receipt_timeout) {
      flow.waiting_since.reset();  // the link works, and the source has given up by now
    }
    return orders_.is_over(flow);
  });
}

void Relay::describe(NodeStatus& status) const {
  for (const auto& [id, flow] : flows_) {
    status.flows.push_back({id, "relay", addresses_of(flow.path), flow.forwarded, flow.paid});
  }
}

}  // namespace meshcrypt::scpd
