// The messages of a flow: its order, its packets, and the receipts and claims that pay for them.
#pragma once

#include "tools/scpd/protocol/tickets.hpp"

namespace meshcrypt::scpd {

struct Order {
  static constexpr std::string_view label = "order";
  Route route;
  Time expires;
  Bytes ephemeral;
  bool free = false;  // between a node and an access point's own address, within the free allowance
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.route, m.expires, m.ephemeral, m.free, m.extensions); }
};

struct OrderReply {
  static constexpr std::string_view label = "order reply";
  FlowId flow{};
  Bytes ephemeral;  // empty for a refusal
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.flow, m.ephemeral, m.extensions); }
};

// For a lone packet or for a burst. It is not sent, but rebuilt from their frame, and so it alone has no extensions.
struct Voucher {
  static constexpr std::string_view label = "voucher";
  FlowId flow{};
  std::uint32_t sequence = 0;  // of the last packet
  std::uint64_t sent = 0;      // in this flow so far, these packets included
  Digest content{};            // the hash of the ciphertext, or of the list of hashes
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.sent, m.content); }
};

// The three frames of a flow's packets. With Bytes for its Field each owns its bytes, and with ByteView it leaves them
// where they are. The chain goes last, where a relay overwrites it.

// A lone packet.
template <class Field>
struct BasicData {
  FlowId flow{};
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;
  Field ciphertext;  // with its tag
  Field signature;   // of the voucher
  Seal seal{};
  Tag chain{};
  static auto fields(auto& m) {
    return std::tie(m.flow, m.sequence, m.sent, m.ciphertext, m.signature, m.seal, m.chain);
  }
};
using Data = BasicData<Bytes>;
using DataView = BasicData<ByteView>;
inline constexpr std::size_t usual_data_overhead = 168;  // of its frame, with the default curve

// Only a second preimage would help a forger, and each hashed frame starts with a flow and a number of its own.
using PacketHash = std::array<std::uint8_t, 16>;

// It goes ahead of a burst.
template <class Field>
struct BasicManifest {
  FlowId flow{};
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;
  Field hashes;  // the PacketHash of each packet, in their order
  Field signature;
  Seal seal{};
  Tag chain{};
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.sent, m.hashes, m.signature, m.seal, m.chain); }
};
using Manifest = BasicManifest<Bytes>;
using ManifestView = BasicManifest<ByteView>;

// The start of a FlowId. It only finds the flow: the manifest and the cipher tie a packet to it.
using FlowHandle = std::array<std::uint8_t, 8>;

// A packet of a burst.
template <class Field>
struct BasicListed {
  static constexpr std::size_t overhead = 33;  // of its frame
  FlowHandle flow{};
  std::uint32_t sequence = 0;
  Field ciphertext;
  bool by_sha256 = false;  // it is listed, or else by BLAKE2b
  static auto fields(auto& m) { return std::tie(m.flow, m.sequence, m.by_sha256, m.ciphertext); }
};
using Listed = BasicListed<Bytes>;
using ListedView = BasicListed<ByteView>;

struct Receipt {
  static constexpr std::string_view label = "receipt";
  Signed<Voucher> voucher;
  Tag chain{};
  std::uint64_t received = 0;
  std::uint32_t serial = 0;  // rises with every receipt, so that a retry can be told from a replay
  bool outdated = false;     // the destination has a ticket with another tariff, and asks for a flow under that
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.voucher, m.chain, m.received, m.serial, m.outdated, m.extensions); }
};

// What a full packet's hash takes, in tenths of a microsecond. BLAKE2b is the faster on a 64-bit core with no
// instructions for SHA-256, and SHA-256 on any other.
struct HashTimes {
  static constexpr std::uint16_t lacking = 0xffff;
  std::uint16_t blake2b = 0;
  std::uint16_t sha256 = 0;

  [[nodiscard]] bool favour_sha256() const { return sha256 < blake2b || blake2b == lacking; }
  [[nodiscard]] HashTimes or_slower(HashTimes other) const {
    return {std::max(blake2b, other.blake2b), std::max(sha256, other.sha256)};
  }
  static auto fields(auto& m) { return std::tie(m.blake2b, m.sha256); }
};

// What the relay that hands a receipt on says of the links from itself to the destination.
struct Outlook {
  static constexpr double all_lost = 0xffff;
  Cost cost = 0;
  std::uint16_t loss = 0;      // of data, after its repeats
  std::uint16_t mtu = 0xffff;  // the least
  HashTimes hashing{};         // the longest, at any of the relays
  static auto fields(auto& m) { return std::tie(m.cost, m.loss, m.mtu, m.hashing); }
};

struct ReturningReceipt : Signed<Receipt> {
  Outlook ahead{};
  static auto fields(auto& m) { return std::tie(m.body, m.signature, m.ahead); }
};

struct Claim {
  Signed<Order> order;
  Signed<Receipt> receipt;
  std::uint8_t position = 0;  // the claimant's, on the route
  Tag proof{};                // the claimant's own MAC of the voucher
  static auto fields(auto& m) { return std::tie(m.order, m.receipt, m.position, m.proof); }
};

// One that a relay stored in format 1 (format1.hpp). Only the ledger reads it.
struct StoredClaim {
  Bytes encoding;
  static auto fields(auto& m) { return std::tie(m.encoding); }
};

using AnyClaim = std::variant<Claim, StoredClaim>;

}  // namespace meshcrypt::scpd
