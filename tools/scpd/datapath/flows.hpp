// The work on each packet and receipt of an open flow, in each of the three roles. It changes only that flow and the
// calling thread's PacketCrypto, and reads no clock, table or books: what they allow comes in as a value. So different
// flows may be worked on at once.
#pragma once

#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/datapath/border.hpp"
#include "tools/scpd/datapath/packet_crypto.hpp"
#include "tools/scpd/datapath/replay_window.hpp"

namespace meshcrypt::scpd {

// Of the bytes that a receipt's voucher is for, those that had not arrived.
inline std::uint64_t lost_by(const Receipt& receipt) { return receipt.voucher.body.sent - bookable(receipt); }

// Why a flow's bytes are past a debt's window.
inline Drop past_window(const OpenOrder& flow) { return flow.is_free() ? Drop::no_credit : Drop::unpaid; }

struct SourceFlow : OpenOrder {
  explicit SourceFlow(OpenOrder terms) : OpenOrder(std::move(terms)) {}

  // For a packet of any size.
  [[nodiscard]] bool has_room(Time time) const;
  [[nodiscard]] Money cost(std::uint64_t more_bytes) const;
  // The most bytes that may be booked, as far as this node can tell.
  [[nodiscard]] std::uint64_t billable() const { return sent - std::min(sent, lost); }
  // The packet's frame. Only with a cipher, and room.
  Bytes seal(ByteView packet, PacketCrypto& crypto);
  Outcome take(const Signed<Receipt>& receipt, PacketCrypto& crypto);

  std::optional<FlowCipher> cipher;  // from the order's reply until the flow is retired
  std::uint64_t sent = 0;
  std::uint64_t receipted = 0;
  std::uint64_t lost = 0;
  std::uint32_t sequence = 0;
  std::uint32_t receipt_serial = 0;
};

struct RelayFlow : OpenOrder {
  struct Allowance {
    Time time;
    std::uint64_t credit;  // in bytes
    Verification verification;
  };

  explicit RelayFlow(OpenOrder terms) : OpenOrder(std::move(terms)) {}

  // Makes the frame for the next hop.
  Outcome forward(DataView data, const Allowance& allowance, PacketCrypto& crypto, Bytes& frame);
  Outcome take(const Signed<Receipt>& receipt, PacketCrypto& crypto);
  [[nodiscard]] std::uint64_t billable() const { return std::min(forwarded, vouched - std::min(vouched, lost)); }

  ReplayWindow window;
  std::uint64_t vouched = 0;
  std::uint64_t lost = 0;
  std::uint64_t forwarded = 0;
  std::uint64_t paid = 0;
  std::uint32_t receipt_serial = 0;
};

struct DestinationFlow : OpenOrder {
  struct Allowance {
    Money budget;
    std::uint64_t free_bytes;  // for a free flow
    bool suspect;              // the source is, so each of its vouchers is verified at once
    bool is_gateway;           // as its owner allows
    const Border& border;
  };
  struct Arrival {
    Bytes packet;
    PacketHeader header{};
    Money cost = 0;
  };
  struct Witness {
    Signed<Voucher> voucher;
    Tag chain;
  };

  explicit DestinationFlow(OpenOrder terms) : OpenOrder(std::move(terms)) {}

  [[nodiscard]] Money cost(std::uint64_t more_bytes) const;
  // Only with a cipher.
  Outcome open(const DataView& data, const Allowance& allowance, PacketCrypto& crypto, Arrival& arrival);
  // The most bytes that a voucher in hand is for.
  [[nodiscard]] std::uint64_t vouched() const;
  // False if the best voucher in hand is forged.
  [[nodiscard]] bool verify_voucher(PacketCrypto& crypto);
  // Only once a voucher has been verified.
  Signed<Receipt> sign_receipt(bool outdated, PacketCrypto& crypto);

  ReplayWindow window;
  std::optional<FlowCipher> cipher;  // none if the order was refused
  // The cipher and the seal show that a packet and its signature are the source's, so one is hashed and its voucher
  // verified only when that goes into a receipt.
  std::optional<Data> unverified;  // only if it is for more bytes than the verified one
  std::optional<Witness> verified;
  std::uint64_t received = 0;
  std::uint64_t receipted = 0;
  std::uint32_t receipt_serial = 0;
};

}  // namespace meshcrypt::scpd
