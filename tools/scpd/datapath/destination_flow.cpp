#include "tools/scpd/datapath/flows.hpp"

namespace meshcrypt::scpd {

Money DestinationFlow::cost(std::uint64_t more_bytes) const {
  if (!is_charged()) return 0;
  return charge_to_destination(destination(), received + more_bytes) - charge_to_destination(destination(), received);
}

Outcome DestinationFlow::open(const DataView& data, const Allowance& allowance, PacketCrypto& crypto,
                              Arrival& arrival) {
  const auto size = payload_size(data);
  if (!size) return Drop::malformed;
  if (data.sent > limit() || received + *size > limit()) return Drop::no_credit;
  if (is_free() && *size > allowance.free_bytes) return Drop::no_credit;
  if (!window.is_new(data.sequence)) return Drop::replayed;
  auto packet = cipher->decrypt(data);
  if (!packet) return Drop::bad_ciphertext;
  // Only what the source signs for can be booked, and next to an access point there is no relay to hold it to that.
  if (received + *size > std::max(data.sent, vouched())) return Drop::unpaid;
  // Without a good seal the signature may be a relay's work, and must not be held against the source later.
  if ((allowance.suspect || !cipher->is_sealed(data)) && !crypto.verify(*this, voucher_of(data)))
    return Drop::bad_signature;
  window.mark(data.sequence);

  const auto header = parse_packet(*packet);
  if (!header) return Drop::malformed;
  arrival = {std::move(*packet), *header, cost(*size)};
  if (arrival.cost > allowance.budget) return Drop::spending_cap;
  if (!allowance.border.may_leave(source(), *header)) return Drop::bad_address;
  if (!allowance.is_gateway && header->destination != destination().address) return Drop::no_route;
  if (is_free() && arrival.header != Endpoints{source().address, destination().address}) return Drop::no_credit;
  received += *size;
  if (data.sent > vouched()) {
    unverified = {id,       data.sequence, data.sent, data.chain, to_bytes(data.ciphertext), to_bytes(data.signature),
                  data.seal};
  }
  return handled;
}

std::uint64_t DestinationFlow::vouched() const {
  if (unverified) return unverified->sent;
  return verified ? verified->voucher.body.sent : 0;
}

bool DestinationFlow::verify_voucher(PacketCrypto& crypto) {
  const auto data = std::exchange(unverified, std::nullopt);
  if (!data) return true;
  Signed<Voucher> voucher = voucher_of(*data);
  if (!crypto.verify(*this, voucher)) return false;
  verified = Witness{std::move(voucher), data->chain};
  return true;
}

Signed<Receipt> DestinationFlow::sign_receipt(bool outdated, PacketCrypto& crypto) {
  auto receipt = crypto.sign(*this, Receipt{verified->voucher, verified->chain, received, ++receipt_serial, outdated});
  receipted = bookable(receipt.body);
  return receipt;
}

}  // namespace meshcrypt::scpd
