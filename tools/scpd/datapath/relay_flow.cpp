#include "tools/scpd/datapath/flows.hpp"
#include "tools/scpd/protocol/codec.hpp"

namespace meshcrypt::scpd {
namespace {

// In full, since the source chooses what is hashed, and could look for a bad signature that collides with a good one.
Digest fingerprint(const Signed<Voucher>& voucher) { return hash(encode(voucher)); }

}  // namespace

Outcome RelayFlow::examine(Cargo& cargo, Verification verification, PacketCrypto& crypto) {
  if (cargo.is_listed()) {
    if (!is_checked(verification)) return handled;
    const bool by_sha256 = std::get<ListedView>(cargo.view).by_sha256;
    if (!by_sha256 && !has_blake2b()) return Drop::malformed;
    cargo.hash = packet_hash(cargo.frame, by_sha256);
    return handled;
  }
  if (cargo.sent > limit()) return Drop::no_credit;
  if (!window.is_new(cargo.sequence)) return Drop::replayed;  // so that a recording costs no verification
  if (is_checked(verification)) {
    const Signed<Voucher> voucher = cargo.voucher();
    if (!crypto.verify(*this, voucher)) return Drop::bad_signature;
    if (cargo.is_manifest()) verified.push_back(fingerprint(voucher));
    if (verified.size() > limits::known_vouchers) verified.erase(verified.begin());
  }
  cargo.set_chain(crypto.chain(*this).extend(cargo.chain()));
  return handled;
}

bool RelayFlow::is_new(const Cargo& cargo) const {
  for (std::uint32_t back = 0; back < cargo.count(); ++back) {
    if (!window.is_new(cargo.sequence - back)) return false;
  }
  return true;
}

std::uint64_t RelayFlow::debt_for(const Cargo& cargo) const {
  if (cargo.is_manifest()) return cargo.hashes.size();
  return cargo.packet_size() - (cargo.is_listed() && awaited > 0 ? sizeof(PacketHash) : 0);
}

void RelayFlow::add_forwarded(const Cargo& cargo) {
  if (cargo.is_manifest()) awaited += cargo.count();
  if (cargo.is_listed() && awaited > 0) --awaited;
  forwarded += cargo.packet_size();
  vouched = std::max(vouched, cargo.sent);
}

Outcome RelayFlow::take(const Signed<Receipt>& receipt, PacketCrypto& crypto) {
  const Voucher& voucher = receipt.body.voucher.body;
  if (receipt.body.serial <= receipt_serial) return Drop::replayed;
  if (voucher.sent > limit()) return Drop::no_credit;
  const bool is_known = !verified.empty() && std::ranges::count(verified, fingerprint(receipt.body.voucher)) > 0;
  if (!crypto.verify(*this, receipt, /*with_voucher=*/!is_known)) return Drop::bad_signature;
  receipt_serial = receipt.body.serial;
  // For a relay that does not verify packets, this is the only thing that moves the window.
  if (window.is_new(voucher.sequence)) window.mark(voucher.sequence);
  lost = lost_by(receipt.body);
  paid = std::max(paid, std::min(bookable(receipt.body), forwarded));
  return handled;
}

}  // namespace meshcrypt::scpd
