#include "tools/scpd/datapath/destination.hpp"

#include "tools/scpd/datapath/inbound.hpp"

namespace meshcrypt::scpd {

Outcome Destination::on_order(const Ip& from, const Signed<Order>& order, const Place& place) {
  const auto opened = find_or_open(flows_, control_, from, order, place);
  if (const Drop* drop = std::get_if<Drop>(&opened)) return *drop;
  Flow& flow = *std::get<Flow*>(opened);
  if (!flow.reply) answer(flow);
  return control_.send_reply(flow, *flow.reply);
}

void Destination::answer(Flow& flow) {
  Bytes reply_key;
  if (!control_.lacks_credit() && flow.limit() > 0 && flow.cost(mesh_mtu) <= control_.budget()) {
    const Ephemeral ephemeral;
    flow.cipher = FlowCipher::agree(ephemeral, flow.order.body.ephemeral, flow.id, ephemeral.public_key());
    if (flow.cipher) reply_key = ephemeral.public_key();
  }
  flow.reply = control_.answer(flow, std::move(reply_key));
  flow.last_active = clock_.now;
}

Outcome Destination::on_data(const DataView& data) {
  Flow* flow = flows_.find(data.flow);
  if (!flow || !flow->cipher) return Drop::unknown_flow;
  const Flow::Allowance allowance{control_.budget(), suspects_.use(flow->source().address) != nullptr, border_};
  Flow::Arrival arrival;
  if (const Outcome dropped = flow->open(data, allowance, crypto_, arrival)) return dropped;

  border_.note_contact(arrival.header);
  control_.spend(arrival.cost);
  received_.add(arrival.packet.size());
  if (flow->is_charged()) chargeable_.add(arrival.packet.size());
  actions_.push_back(Deliver{std::move(arrival.packet)});

  flow->last_active = clock_.now;
  flow->retries_left = limits::receipt_retries + 1;
  if (flow->since_receipt++ == 0) flow->receipt_due = clock_.now + limits::receipt_delay;
  if (flow->since_receipt >= bundle_) send_receipt(*flow);
  return handled;
}

void Destination::send_receipt(Flow& flow) {
  flow.since_receipt = 0;
  flow.receipt_due.reset();
  if (--flow.retries_left > 0) flow.receipt_due = clock_.now + limits::receipt_retry;

  if (!flow.verify_voucher(crypto_)) suspects_.put(flow.source().address, {});
  if (!flow.verified) return;
  const Signed<Receipt> receipt = flow.sign_receipt(crypto_);
  if (flow.at_access_point()) control_.claim(flow, receipt, crypto_.prove(flow, receipt));
  tally(drops_, control_.transmit(flow.upstream(), encode_frame(receipt)));
}

void Destination::tick() {
  flows_.erase_if([&](const FlowId&, Flow& flow) {
    if (flow.receipt_due && clock_.now >= *flow.receipt_due) send_receipt(flow);
    return is_over(flow, flow.last_active, clock_);
  });
}

void Destination::describe(NodeStatus& status) const {
  for (const auto& [id, flow] : flows_) {
    if (flow.cipher)
      status.flows.push_back({id, "destination", addresses_of(flow.path), flow.received, flow.receipted});
  }
}

}  // namespace meshcrypt::scpd
