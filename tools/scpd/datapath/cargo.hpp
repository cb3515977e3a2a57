// A lone packet, a manifest or a listed packet that has come in, in the one copy that this node makes of it.
#pragma once

#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/constructions.hpp"

namespace meshcrypt::scpd {

struct Cargo {
  Cargo(const Link& link, ByteView bytes) : from(link), frame(bytes) {}
  // Fills in the rest. False if it is malformed, or has too many or too few bytes or hashes.
  [[nodiscard]] bool parse();

  [[nodiscard]] bool is_manifest() const { return !hashes.empty(); }
  [[nodiscard]] bool is_listed() const { return std::holds_alternative<ListedView>(view); }
  [[nodiscard]] std::size_t packet_size() const { return is_manifest() ? 0 : ciphertext.size() - Cipher::tag_size; }
  // Of the packets that it has or lists.
  [[nodiscard]] std::uint32_t count() const {
    return is_manifest() ? static_cast<std::uint32_t>(hashes.size() / sizeof(PacketHash)) : 1;
  }
  [[nodiscard]] std::uint32_t first_sequence() const { return sequence - (count() - 1); }

  // A listed packet has none of these.
  [[nodiscard]] Signed<Voucher> voucher() const;
  [[nodiscard]] Seal seal() const;
  [[nodiscard]] Tag chain() const { return first_bytes<sizeof(Tag)>(frame.span().last<sizeof(Tag)>()); }
  void set_chain(const Tag& chain) const { copy_bytes(chain, frame.end() - chain.size()); }

  Link from;
  Buffer frame;
  CargoView view;
  FlowId flow{};  // of a listed packet, the handle and zeros
  std::uint32_t sequence = 0;
  std::uint64_t sent = 0;  // or 0, for a listed packet
  std::span<std::uint8_t> ciphertext{};
  ByteView hashes{};

  // What its examination has found.
  Outcome fault{};
  PacketHash hash{};                           // of a listed packet, at a relay
  std::unique_ptr<Signed<Voucher>> vouched{};  // at a destination, if it is news
};

}  // namespace meshcrypt::scpd
