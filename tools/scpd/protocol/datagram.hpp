// What wraps a frame on one link: a number, by which it is acknowledged, and its cutting into parts.
#pragma once

#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

// The IPv6 and UDP headers.
inline constexpr std::size_t transport_size = 48;
// What any IPv6 link carries in one packet.
inline constexpr std::size_t least_mtu = 1280;

struct Numbering {
  static constexpr std::size_t size = 4;
  std::uint16_t number = 0;
  bool urgent = false;  // it is to be acknowledged at once
};

// The largest packet that goes in one datagram, though never less than every route carries.
constexpr std::size_t packet_mtu(std::size_t link_mtu, std::size_t frame_overhead) {
  const std::size_t overhead = transport_size + Numbering::size + frame_overhead;
  return std::clamp(link_mtu, mesh_mtu + overhead, max_packet + overhead) - overhead;
}

struct Part {
  static constexpr std::size_t size = 6;
  static constexpr std::size_t largest = least_mtu - transport_size - Numbering::size - size;
  static constexpr std::size_t most = (max_frame_size + largest - 1) / largest;
  std::uint16_t whole = 0;  // the same in all the parts of a frame
  std::uint8_t index = 0;
  std::uint8_t count = 0;
  static auto fields(auto& m) { return std::tie(m.whole, m.index, m.count); }
};

struct Datagram {
  std::optional<Numbering> numbering;
  std::optional<Part> part;
  ByteView content;  // a frame, or the part of one; empty in a datagram that only measures the link
};

// Anything that has no wrapping is taken for a bare frame.
std::optional<Datagram> parse_datagram(ByteView bytes);

// For a frame, a part, or any number of zeros. The number is written into the margin of the content's block.
Buffer numbered(Numbering numbering, Buffer content);

// Parts of equal size, each of which fits any link even when it is numbered.
std::vector<Bytes> split(ByteView frame, std::uint16_t whole);

}  // namespace meshcrypt::scpd
