#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

bool SourceFlow::has_room(Time time) const {
  // Sequence numbers are nonces, so a flow ends well before they could wrap.
  constexpr std::uint32_t last_sequence = 0xf000'0000;
  return sent + mesh_mtu <= limit() && sequence < last_sequence && time < order.body.expires;
}

Money SourceFlow::cost(std::uint64_t more_bytes) const {
  return is_charged() ? charge_to_source(source(), sent + more_bytes) - charge_to_source(source(), sent) : 0;
}

Bytes SourceFlow::seal(ByteView packet, PacketCrypto& crypto) {
  sent += packet.size();
  Data data{id, ++sequence, sent, {}, {}, {}};
  cipher->encrypt(data, packet);
  Signed<Voucher> voucher = crypto.sign(*this, voucher_of(data).body);
  data.chain = crypto.chain(*this).start(voucher.body);
  data.signature = std::move(voucher.signature);
  data.seal = cipher->seal_of(data);
  return encode_data(data);
}

Outcome SourceFlow::take(const Signed<Receipt>& receipt, PacketCrypto& crypto) {
  if (receipt.body.serial <= receipt_serial) return Drop::replayed;
  // A source needs only to know that the route lives, unless it is an access point and will book this.
  if (!crypto.verify(*this, receipt, /*to_claim=*/at_access_point())) return Drop::bad_signature;
  receipt_serial = receipt.body.serial;
  lost = lost_by(receipt.body);
  receipted = std::max(receipted, bookable(receipt.body));
  return handled;
}

}  // namespace meshcrypt::scpd
