// What a TUN device with offloads leaves to its reader and takes from its writer: TCP in pieces of up to 64 KiB, and
// checksums that are not filled in.
#pragma once

#include <functional>

#include "tools/scpd/protocol/buffer.hpp"
#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {

// What comes before each packet: struct virtio_net_hdr, in this machine's byte order.
struct OffloadHeader {
  static constexpr std::uint8_t needs_checksum = 1;
  enum Segmenting : std::uint8_t { none = 0, tcp_in_ipv4 = 1, tcp_in_ipv6 = 4 };

  std::uint8_t flags = 0;
  std::uint8_t segmenting = none;
  std::uint16_t header_size = 0;  // only a hint
  std::uint16_t segment_size = 0;
  std::uint16_t checksum_start = 0;
  std::uint16_t checksum_offset = 0;
};
static_assert(sizeof(OffloadHeader) == 10);

inline constexpr std::size_t max_offloaded = 0xffff;

// Hands on the packets that it stands for, each with its checksums. False, and none, if it is malformed.
[[nodiscard]] bool segment(const OffloadHeader& header, ByteView packet, const std::function<void(Buffer)>& take);

// Joins TCP segments that follow each other, where segment() would give the same ones back. So one with a bad checksum
// stays as it is. Each connection keeps its order.
class Coalescer {
 public:
  static constexpr std::size_t most_pieces = 128;
  // The packet is the pieces, one after another.
  using Output = std::function<void(const OffloadHeader& header, std::span<const ByteView> pieces)>;

  void add(Buffer packet);
  void flush(const Output& write);

 private:
  struct Segment {
    Buffer packet;
    std::size_t next = 0;  // in its group
  };
  struct Group {
    Connection connection;
    std::size_t first;
    std::size_t last;
    std::size_t size;  // of the joined packet
    std::size_t count = 1;
  };

  [[nodiscard]] bool continues(const Group& group, ByteView packet) const;
  void join(const Group& group, const Output& write) const;

  // They keep their memory from one flush to the next.
  std::vector<Segment> segments_;
  std::vector<Group> groups_;
};

}  // namespace meshcrypt::scpd
