#include "tools/scpd/datapath/source.hpp"

namespace meshcrypt::scpd {
namespace {

// Sequence numbers are nonces, so a flow ends well before they could wrap.
constexpr std::uint32_t last_sequence = 0xf000'0000;

}  // namespace

bool Source::has_room(const Flow& flow) const {
  return flow.sent + mesh_mtu <= flow.limit() && flow.sequence < last_sequence &&
         context_.time() < flow.order.body.expires;
}

bool Source::is_old(const Flow& flow) const {
  return context_.time() >= flow.renew_at || flow.sent > flow.limit() / 4 * 3;
}

void Source::retire(Flow& flow) const {
  if (!flow.retired) flow.retired = context_.now;
  flow.ephemeral.reset();
  flow.cipher.reset();
}

Outcome Source::send(const Ip& address, ByteView packet) {
  if (context_.registered() && context_.ticket()->order_limit == 0) {
    registration_.hurry();  // the account may have been topped up
    return Drop::no_credit;
  }
  if (!targets_.find(address) && targets_.full()) return Drop::table_full;
  Target& target = targets_.use_or_add(address);
  if (context_.now < target.refused_until) return Drop::refused;
  target.last_packet = context_.now;
  advance(address, target);
  if (target.active) return transmit(*target.active, packet);

  if (target.queue.size() >= limits::queued_packets || queued_ >= limits::all_queued_packets) return Drop::no_route;
  target.queue.push_back({{packet.begin(), packet.end()}, context_.now});
  ++queued_;
  return handled;
}

Outcome Source::transmit(Flow& flow, ByteView packet) {
  const std::uint64_t sent = flow.sent + packet.size();
  const Money price =
      is_charged(flow.path) ? charge_to_source(flow.source(), sent) - charge_to_source(flow.source(), flow.sent) : 0;
  if (!wallet_.can_spend(price)) return Drop::spending_cap;
  // A gateway gives credit as a relay does, since there may be no relay to stop a destination that signs no receipts.
  if (context_.identity.access_point) {
    if (!debts_.allows(flow.path, packet.size())) return Drop::unpaid;
    debts_.add_forwarded(flow.path, packet.size());
  }
  wallet_.spend(price);
  flow.sent = sent;
  if (!flow.waiting_since) flow.waiting_since = context_.now;
  context_.counters.sent.add(packet.size());

  Data data{flow.id, ++flow.sequence, sent, {}, {}, {}};
  flow.cipher->seal(data, packet);
  Signed<Voucher> voucher = context_.sign(flow.place, voucher_of(data).body);
  data.chain = flow.place.credential->chain.start(voucher.body);
  data.signature = std::move(voucher.signature);
  return neighbours_.transmit(flow.downstream(), std::move(data));
}

// Leaves target.active either null or able to carry one more packet, and orders its successor when one is needed.
void Source::advance(const Ip& address, Target& target) {
  if (target.active && !has_room(*target.active)) retire(*target.active);
  if (target.active && target.active->retired) target.active.reset();
  if (target.ordered && target.ordered->retired) target.ordered.reset();

  const bool in_use = !target.queue.empty() || context_.now - target.last_packet < limits::receipt_timeout;
  const bool needs_flow = !target.ordered && (!target.active || is_old(*target.active));
  if (in_use && needs_flow && context_.now >= target.refused_until) order(address, target);
}

void Source::order(const Ip& address, Target& target) {
  if (!context_.registered() || flows_.full() || !claims_.has_room()) return;
  auto path = routes_.seek(address);
  if (!path) return;
  path->insert(path->begin(), context_.ticket());

  const Time now = context_.time();
  Ephemeral ephemeral;
  Order order{{}, std::min(now + limits::order_life, earliest_expiry(*path)), ephemeral.public_key()};
  for (const TicketRef& ticket : *path) {
    order.route.push_back(ticket->id);
    directory_.keep(ticket);  // the first hop may ask for it
  }
  const Place place{0, context_.credentials.back()};
  const FlowId id = id_of(order);
  const auto flow = std::make_shared<Flow>(OpenOrder{id, context_.sign(std::move(order)), std::move(*path), place});
  flow->ephemeral = std::move(ephemeral);
  flow->renew_at = now + std::max<Duration>((flow->order.body.expires - now) / 4 * 3, 1s);
  flow->waiting_since = context_.now;
  target.ordered = flows_.put(flow->id, flow);
  watch(*flow);
}

Outcome Source::on_order_reply(const Signed<OrderReply>& reply) {
  const FlowRef* found = flows_.find(reply.body.flow);
  if (!found) return Drop::unknown_flow;
  Flow& flow = **found;
  if (!flow.ephemeral) return handled;  // the answer to a repeated order
  if (!directory_.verify(*flow.path.back(), reply)) return Drop::bad_signature;

  const Ip& address = flow.destination().address;
  Target& target = *targets_.find(address);
  flow.cipher = FlowCipher::agree(*flow.ephemeral, reply.body.ephemeral, flow.id, reply.body.ephemeral);
  flow.ephemeral.reset();
  flow.waiting_since.reset();
  if (!flow.cipher) {
    retire(flow);
    routes_.forget(address);  // the next one will name the destination's latest ticket
    target.refused_until = context_.now + limits::refusal_pause;
    target.last_packet = std::min(target.last_packet, context_.now - limits::receipt_timeout);
    drop_queued(target, Drop::refused, Instant::max());
    return handled;
  }

  if (target.active) retire(*target.active);
  target.active = std::exchange(target.ordered, nullptr);
  std::erase_if(target.queue, [&](const Queued& queued) {
    if (!has_room(flow)) return false;
    context_.count(transmit(flow, queued.packet));
    --queued_;
    return true;
  });
  return handled;
}

Outcome Source::on_receipt(const Signed<Receipt>& receipt) {
  const FlowRef* found = flows_.find(receipt.body.voucher.body.flow);
  if (!found) return Drop::unknown_flow;
  Flow& flow = **found;
  if (receipt.body.serial <= flow.receipt_serial) return Drop::replayed;
  // A source needs only to know that the route lives, unless it is an access point and will book this.
  const bool books = context_.identity.access_point;
  if (books ? !directory_.verify(flow.path, receipt) : !directory_.verify(*flow.path.back(), receipt)) {
    return Drop::bad_signature;
  }
  flow.receipt_serial = receipt.body.serial;
  flow.waiting_since.reset();
  const std::uint64_t before = std::exchange(flow.receipted, std::max(flow.receipted, bookable(receipt.body)));
  if (books) {
    debts_.add_paid(flow.path, flow.receipted - before);
    claims_.offer(flow.order, receipt, flow.place);
  }
  return handled;
}

Outcome Source::on_route_error(const Signed<RouteError>& error) {
  const FlowRef* found = flows_.find(error.body.flow);
  if (!found) return Drop::unknown_flow;
  if ((*found)->retired) return handled;
  if (const Outcome dropped = take_route_error(**found, error, directory_, routes_)) return dropped;
  retire(**found);
  return handled;
}

// Repeats an unanswered order, and retires a flow that no word comes back from.
void Source::watch(Flow& flow) {
  const Instant now = context_.now;
  if (flow.retired || !flow.waiting_since) return;
  if (neighbours_.is_broken(flow.downstream(), *flow.waiting_since)) {
    routes_.forget_link(context_.identity.address, flow.downstream());
    retire(flow);
  } else if (now - *flow.waiting_since > limits::receipt_timeout) {
    routes_.forget(flow.destination().address);
    retire(flow);
  } else if (flow.ephemeral && now >= flow.next_attempt) {
    flow.next_attempt = now + limits::order_retry;
    context_.count(neighbours_.send(flow.downstream(), flow.order));
  }
}

void Source::drop_queued(Target& target, Drop reason, Instant older_than) {
  queued_ -= std::erase_if(target.queue, [&](const Queued& queued) {
    if (queued.since >= older_than) return false;
    context_.count(reason);
    return true;
  });
}

void Source::tick() {
  const Instant now = context_.now;
  flows_.erase_if([&](const FlowId&, const FlowRef& flow) {
    watch(*flow);
    return flow->retired && now - *flow->retired > limits::flow_linger;
  });
  targets_.erase_if([&](const Ip& address, Target& target) {
    drop_queued(target, context_.registered() ? Drop::no_route : Drop::unregistered, now - limits::packet_wait);
    advance(address, target);
    if (target.ordered || now - target.last_packet < limits::flow_idle) return false;
    if (target.active) retire(*target.active);
    return true;
  });
}

void Source::describe(NodeStatus& status) const {
  for (const auto& [id, flow] : flows_) {
    if (flow->cipher) status.flows.push_back({id, "source", addresses_of(flow->path), flow->sent, flow->receipted});
  }
}

}  // namespace meshcrypt::scpd
