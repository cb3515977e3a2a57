#include "tools/scpd/datapath/destination.hpp"

namespace meshcrypt::scpd {

Money Destination::cost(const Flow& flow, std::uint64_t more_bytes) {
  if (!is_charged(flow.path)) return 0;
  return charge_to_destination(flow.source(), flow.destination(), flow.received + more_bytes) -
         charge_to_destination(flow.source(), flow.destination(), flow.received);
}

Outcome Destination::on_order(const Sender& sender, const Signed<Order>& order, const Place& place) {
  const auto opened = orders_.open(flows_, sender, order, place);
  if (const Drop* drop = std::get_if<Drop>(&opened)) return *drop;
  Flow& flow = *std::get<Flow*>(opened);
  if (!flow.reply) answer(flow);
  return neighbours_.send(flow.upstream(), *flow.reply);
}

void Destination::answer(Flow& flow) {
  OrderReply reply{flow.id, {}};
  if (context_.ticket()->order_limit == 0) {
    registration_.hurry();  // the account may have been topped up
  } else if (flow.limit() > 0 && wallet_.can_spend(cost(flow, mesh_mtu))) {
    const Ephemeral ephemeral;
    flow.cipher = FlowCipher::agree(ephemeral, flow.order.body.ephemeral, flow.id, ephemeral.public_key());
    if (flow.cipher) {
      reply.ephemeral = ephemeral.public_key();
      routes_.learn({flow.path.rbegin() + 1, flow.path.rend()});
    }
  }
  flow.reply = context_.sign(flow.place, std::move(reply));
}

Outcome Destination::on_data(const Data& data) {
  Flow* flow = flows_.find(data.flow);
  if (!flow || !flow->cipher) return Drop::unknown_flow;
  const auto size = payload_size(data);
  if (!size) return Drop::malformed;
  if (data.sent > flow->limit() || flow->received + *size > flow->limit()) return Drop::no_credit;
  if (!flow->window.is_new(data.sequence)) return Drop::replayed;
  auto packet = flow->cipher->open(data);
  if (!packet) return Drop::bad_ciphertext;
  // Only what the source signs for can be booked, and next to an access point there is no relay to hold it to that.
  if (flow->received + *size > std::max(data.sent, flow->vouched())) return Drop::unpaid;
  const bool suspect = suspects_.use(flow->source().address);
  if (suspect && !directory_.verify(*flow->path.front(), voucher_of(data))) return Drop::bad_signature;
  flow->window.mark(data.sequence);

  const auto header = parse_packet(*packet);
  if (!header) return Drop::malformed;
  const Money price = cost(*flow, *size);
  if (!wallet_.can_spend(price)) return Drop::spending_cap;
  if (const Outcome dropped = border_.leave(flow->source(), *header)) return dropped;

  wallet_.spend(price);
  flow->received += *size;
  flow->last_active = context_.now;
  context_.counters.received.add(*size);
  if (is_charged(flow->path)) context_.counters.chargeable.add(*size);
  context_.emit(Deliver{std::move(*packet)});

  if (data.sent > flow->vouched()) flow->unverified = data;
  flow->retries_left = limits::receipt_retries + 1;
  if (flow->since_receipt++ == 0) flow->receipt_due = context_.now + limits::receipt_delay;
  if (flow->since_receipt >= context_.settings.bundle) send_receipt(*flow);
  return handled;
}

void Destination::send_receipt(Flow& flow) {
  flow.since_receipt = 0;
  flow.receipt_due.reset();
  if (--flow.retries_left > 0) flow.receipt_due = context_.now + limits::receipt_retry;

  if (const auto data = std::exchange(flow.unverified, std::nullopt)) {
    Signed<Voucher> voucher = voucher_of(*data);
    if (directory_.verify(*flow.path.front(), voucher)) {
      flow.verified = Witness{std::move(voucher), data->chain};
    } else {
      suspects_.put(flow.source().address, {});
    }
  }
  if (!flow.verified) return;
  const auto receipt = context_.sign(
      flow.place, Receipt{flow.verified->voucher, flow.verified->chain, flow.received, ++flow.receipt_serial});
  flow.receipted = bookable(receipt.body);
  if (context_.identity.access_point) claims_.offer(flow.order, receipt, flow.place);
  context_.count(neighbours_.transmit(flow.upstream(), receipt));
}

void Destination::tick() {
  flows_.erase_if([&](const FlowId&, Flow& flow) {
    if (flow.receipt_due && context_.now >= *flow.receipt_due) send_receipt(flow);
    return orders_.is_over(flow);
  });
}

void Destination::describe(NodeStatus& status) const {
  for (const auto& [id, flow] : flows_) {
    if (flow.cipher)
      status.flows.push_back({id, "destination", addresses_of(flow.path), flow.received, flow.receipted});
  }
}

}  // namespace meshcrypt::scpd
