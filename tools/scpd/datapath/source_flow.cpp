#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {

bool SourceFlow::has_room(Time time) const {
  // Sequence numbers are nonces, so a flow ends well before they could wrap.
  constexpr std::uint32_t last_sequence = 0xf000'0000;
  return sent + max_packet <= limit() && sequence < last_sequence && time < order.body.expires;
}

Money SourceFlow::cost(std::uint64_t more_bytes) const {
  return is_charged() ? charge_to_source(source(), sent + more_bytes) - charge_to_source(source(), sent) : 0;
}

Buffer SourceFlow::seal(std::span<Buffer> packets, PacketCrypto& crypto) {
  const auto vouch = [&](Buffer& body, auto frame) {
    const Signed<Voucher> voucher = crypto.sign(*this, voucher_of(frame).body);
    frame.signature = voucher.signature;
    frame.seal = cipher->seal_of(voucher);
    frame.chain = crypto.chain(*this).start(voucher.body);
    wrap(body, frame);
  };
  if (packets.size() == 1) {
    cipher->encrypt(sequence, packets[0]);
    vouch(packets[0], DataView{id, sequence, sent, packets[0], {}});
    return {};
  }
  Buffer manifest{packets.size() * sizeof(PacketHash), packet_margins};
  InPlaceWriter hashes{manifest.span()};
  auto number = static_cast<std::uint32_t>(sequence - packets.size());
  for (Buffer& packet : packets) {
    cipher->encrypt(++number, packet);
    wrap(packet, ListedView{handle_of(id), number, {}, by_sha256});
    hashes.put(packet_hash(packet, by_sha256));
  }
  vouch(manifest, ManifestView{id, sequence, sent, manifest, {}});
  return manifest;
}

Outcome SourceFlow::take(const Signed<Receipt>& receipt, PacketCrypto& crypto) {
  if (receipt.body.serial <= receipt_serial) return Drop::replayed;
  // A source needs only to know that the route lives, unless it is an access point and will book this.
  if (!crypto.verify(*this, receipt, /*with_voucher=*/at_access_point())) return Drop::bad_signature;
  receipt_serial = receipt.body.serial;
  lost = lost_by(receipt.body);
  answered = std::max(answered, std::min(receipt.body.voucher.body.sent, sent));
  receipted = std::max(receipted, bookable(receipt.body));
  return handled;
}

}  // namespace meshcrypt::scpd
