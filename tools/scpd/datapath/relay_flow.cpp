#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

Outcome RelayFlow::forward(DataView data, const Allowance& allowance, PacketCrypto& crypto, Bytes& frame) {
  const auto size = payload_size(data);
  if (!size) return Drop::malformed;
  if (allowance.time > order.body.expires + limits::flow_linger) return Drop::stale;
  if (data.sent > limit()) return Drop::no_credit;
  if (!window.is_new(data.sequence)) return Drop::replayed;
  if (*size > allowance.credit) return past_window(*this);

  if (allowance.verification == Verification::every_hop || place.position == 1) {
    if (!crypto.verify(*this, voucher_of(data))) return Drop::bad_signature;
    window.mark(data.sequence);
  }
  forwarded += *size;
  vouched = std::max(vouched, data.sent);
  data.chain = crypto.chain(*this).extend(data.chain);
  frame = encode_data(data);
  return handled;
}

Outcome RelayFlow::take(const Signed<Receipt>& receipt, PacketCrypto& crypto) {
  const Voucher& voucher = receipt.body.voucher.body;
  if (receipt.body.serial <= receipt_serial) return Drop::replayed;
  if (voucher.sent > limit()) return Drop::no_credit;
  if (!crypto.verify(*this, receipt, /*to_claim=*/true)) return Drop::bad_signature;
  receipt_serial = receipt.body.serial;
  // For a relay that does not verify packets, this is the only thing that moves the window.
  if (window.is_new(voucher.sequence)) window.mark(voucher.sequence);
  lost = lost_by(receipt.body);
  paid = std::max(paid, std::min(bookable(receipt.body), forwarded));
  return handled;
}

}  // namespace meshcrypt::scpd
