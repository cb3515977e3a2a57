// The work on each packet and receipt of an open flow, in each of the three roles. It changes only that flow and the
// calling thread's PacketCrypto, and reads no clock, table or books: what they allow comes in as a value. So different
// flows may be worked on at once.
#pragma once

#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/datapath/border.hpp"
#include "tools/scpd/datapath/packet_crypto.hpp"
#include "tools/scpd/datapath/replay_window.hpp"

namespace meshcrypt::scpd {

struct SourceFlow : OpenOrder {
  explicit SourceFlow(OpenOrder terms) : OpenOrder(std::move(terms)) {}

  // For a packet of any size.
  [[nodiscard]] bool has_room(Time time) const;
  [[nodiscard]] Money cost(std::uint64_t more_bytes) const;
  // The packet's frame. Only with a cipher, and room.
  Bytes seal(ByteView packet, PacketCrypto& crypto);
  Outcome take(const Signed<Receipt>& receipt, PacketCrypto& crypto);

  std::optional<FlowCipher> cipher;  // from the order's reply until the flow is retired
  std::uint64_t sent = 0;
  std::uint64_t receipted = 0;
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

  ReplayWindow window;
  std::uint64_t forwarded = 0;
  std::uint64_t paid = 0;
  std::uint32_t receipt_serial = 0;
};

struct DestinationFlow : OpenOrder {
  struct Allowance {
    Money budget;
    bool suspect;  // the source is, so each of its vouchers is verified at once
    const Border& border;
  };
  struct Arrival {
    Bytes packet;
    Endpoints header{};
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
  Signed<Receipt> sign_receipt(PacketCrypto& crypto);

  ReplayWindow window;
  std::optional<FlowCipher> cipher;  // none if the order was refused
  // The cipher authenticates packets, so one is hashed and its voucher verified only when that goes into a receipt.
  std::optional<Data> unverified;  // only if it is for more bytes than the verified one
  std::optional<Witness> verified;
  std::uint64_t received = 0;
  std::uint64_t receipted = 0;
  std::uint32_t receipt_serial = 0;
};

}  // namespace meshcrypt::scpd
