#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

Money DestinationFlow::cost(std::uint64_t more_bytes) const {
  if (!is_charged()) return 0;
  return charge_to_destination(destination(), received + more_bytes) - charge_to_destination(destination(), received);
}

Outcome DestinationFlow::examine(Cargo& cargo, bool suspect, PacketCrypto& crypto) {
  if (cargo.sent > limit()) return Drop::no_credit;
  // The hash is of the ciphertext, which is about to be overwritten.
  if (cargo.sent > vouched()) cargo.vouched = std::make_unique<Signed<Voucher>>(cargo.voucher());
  if (!cargo.is_manifest() && !cipher->decrypt(cargo.sequence, cargo.ciphertext)) return Drop::bad_ciphertext;
  if (!cargo.vouched) return handled;
  // Without a good seal the signature may be a relay's work, and must not be held against the source later.
  const bool is_trusted = !suspect && cipher->is_sealed(*cargo.vouched, cargo.seal());
  return is_trusted || crypto.verify(*this, *cargo.vouched) ? handled : Drop::bad_signature;
}

void DestinationFlow::take_voucher(Cargo& cargo) {
  unverified = Witness{std::move(*cargo.vouched), cargo.chain()};
  last_vouched = std::max(last_vouched, cargo.sequence);
}

std::uint64_t DestinationFlow::vouched() const {
  const auto& best = unverified ? unverified : verified;
  return best ? best->voucher.body.sent : 0;
}

bool DestinationFlow::verify_voucher(PacketCrypto& crypto) {
  auto witness = std::exchange(unverified, std::nullopt);
  if (!witness) return true;
  if (!crypto.verify(*this, witness->voucher)) return false;
  verified = std::move(witness);
  return true;
}

Signed<Receipt> DestinationFlow::sign_receipt(bool outdated, PacketCrypto& crypto) {
  auto receipt = crypto.sign(*this, Receipt{verified->voucher, verified->chain, received, ++receipt_serial, outdated});
  receipted = bookable(receipt.body);
  return receipt;
}

}  // namespace meshcrypt::scpd
