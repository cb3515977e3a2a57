// The cryptography of an open flow's packets and receipts, in each of the three roles. It changes only that flow and
// the calling thread's PacketCrypto, and reads no clock, table or books. So different flows may be worked on at once.
#pragma once

#include "tools/scpd/control/settings.hpp"
#include "tools/scpd/datapath/cargo.hpp"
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
  // Turns the packets that have last been counted into frames, and returns their manifest, or nothing for a lone one.
  Buffer seal(std::span<Buffer> packets, PacketCrypto& crypto);
  Outcome take(const Signed<Receipt>& receipt, PacketCrypto& crypto);

  std::optional<FlowCipher> cipher;  // from the order's reply until the flow is retired
  std::uint64_t sent = 0;
  std::uint64_t receipted = 0;
  std::uint64_t lost = 0;
  std::uint64_t answered = 0;  // the most that the voucher in a receipt has been for
  std::uint32_t sequence = 0;
  bool by_sha256 = false;  // bursts are listed
  std::uint32_t receipt_serial = 0;
};

struct RelayFlow : OpenOrder {
  explicit RelayFlow(OpenOrder terms) : OpenOrder(std::move(terms)) {}

  [[nodiscard]] bool is_checked(Verification verification) const {
    return verification == Verification::every_hop || place.position == 1;
  }
  // Verifies a voucher and extends its chain, or hashes a listed packet.
  Outcome examine(Cargo& cargo, Verification verification, PacketCrypto& crypto);
  // Whether no voucher has come for any of its numbers. If a source could vouch for one twice, it could have this
  // relay pass on what the next takes for a forgery.
  [[nodiscard]] bool is_new(const Cargo& cargo) const;
  // What it adds to the debt. A packet's hash counts as part of it, and is owed even if the packet never comes.
  [[nodiscard]] std::uint64_t debt_for(const Cargo& cargo) const;
  void add_forwarded(const Cargo& cargo);
  Outcome take(const Signed<Receipt>& receipt, PacketCrypto& crypto);
  [[nodiscard]] std::uint64_t billable() const { return std::min(forwarded, vouched - std::min(vouched, lost)); }

  ReplayWindow window;  // the numbers that have been vouched for
  // Hashes of the latest manifests' vouchers that it has verified, so that a receipt which has one costs less.
  std::vector<Digest> verified;
  std::uint64_t awaited = 0;  // packets whose hashes have been forwarded, and they not yet
  std::uint64_t vouched = 0;
  std::uint64_t lost = 0;
  std::uint64_t forwarded = 0;
  std::uint64_t paid = 0;
  std::uint32_t receipt_serial = 0;
};

struct DestinationFlow : OpenOrder {
  struct Witness {
    Signed<Voucher> voucher;
    Tag chain;
  };

  explicit DestinationFlow(OpenOrder terms) : OpenOrder(std::move(terms)) {}

  [[nodiscard]] Money cost(std::uint64_t more_bytes) const;
  // Only with a cipher. Decrypts a packet, and sees that a voucher is the source's. That of a suspect is verified.
  Outcome examine(Cargo& cargo, bool suspect, PacketCrypto& crypto);
  // For cargo that has passed its examination: whether it has the best voucher so far, and the keeping of that.
  [[nodiscard]] bool is_news(const Cargo& cargo) const { return cargo.vouched && cargo.sent > vouched(); }
  void take_voucher(Cargo& cargo);
  // The most bytes that a voucher in hand is for.
  [[nodiscard]] std::uint64_t vouched() const;
  // False if the best voucher in hand is forged.
  [[nodiscard]] bool verify_voucher(PacketCrypto& crypto);
  // Only once a voucher has been verified.
  Signed<Receipt> sign_receipt(bool outdated, PacketCrypto& crypto);

  ReplayWindow window;
  std::optional<FlowCipher> cipher;  // none if the order was refused
  // The seal shows that a voucher is the source's, so it is verified only when it goes into a receipt.
  std::optional<Witness> unverified;  // only if it is for more bytes than the verified one
  std::optional<Witness> verified;
  std::uint32_t last_vouched = 0;  // the highest sequence number in any that has been kept
  std::uint64_t received = 0;
  std::uint64_t receipted = 0;
  std::uint32_t receipt_serial = 0;
};

}  // namespace meshcrypt::scpd
