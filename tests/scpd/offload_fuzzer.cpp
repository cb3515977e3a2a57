// The input is read as a virtio header and its packet; as changes to a good pair of those; and as a run of TCP segments
// to be joined.
#include <bit>
#include <cstdlib>
#include <cstring>

#include "tests/scpd/tcp_packets.hpp"

namespace meshcrypt::scpd {
namespace {

void expect(bool holds) {
  if (!holds) std::abort();
}

void check_segmenting(ByteView input) {
  OffloadHeader header;
  if (input.size() <= sizeof header) return;
  std::memcpy(static_cast<void*>(&header), input.data(), sizeof header);
  const ByteView packet = input.subspan(sizeof header);
  const auto segments = segments_of(header, packet);
  if (!segments) return;
  std::size_t total = 0;
  for (const Bytes& each : *segments) {
    expect(each.size() <= packet.size());
    total += each.size();
  }
  expect(total >= packet.size() && survive_coalescing(*segments));
}

void check_changes(bool ipv6, ByteView changes) {
  const TcpPacket good{.ipv6 = ipv6, .payload = Bytes(300, 'x')};
  Bytes input = to_bytes(std::bit_cast<std::array<std::uint8_t, sizeof(OffloadHeader)>>(good.header(128)));
  std::ranges::copy(good.bytes(false), std::back_inserter(input));
  Reader in{changes};
  for (std::uint8_t at = 0, bits = 0; in.get(at) && in.get(bits);) input[at % 96] ^= bits;
  check_segmenting(input);
}

// Unless a step says otherwise, its segment follows the last of its connection.
void check_coalescing(bool ipv6, ByteView steps) {
  std::array<TcpPacket, 2> next{{{.ipv6 = ipv6}, {.ipv6 = ipv6, .port = 7}}};
  std::vector<Bytes> packets;
  Reader in{steps};
  for (std::uint8_t step = 0, value = 0; packets.size() < 40 && in.get(step) && in.get(value);) {
    TcpPacket& packet = next.at(step % 2);
    const int oddity = step / 2 % 16;
    packet.payload.assign(oddity == 1 ? value : 64, value);
    packet.flags = oddity == 2 ? value : TcpPacket::ack;
    if (oddity == 3) packet.sequence += value;
    if (oddity == 4) packet.id += value;
    Bytes& bytes = packets.emplace_back(packet.bytes());
    if (oddity == 5) bytes[value % bytes.size()] ^= 1 << step / 32;
    if (oddity == 6) bytes.resize(1 + value);
    // Which leaves the checksums right.
    if (oddity == 7) std::swap(bytes[value % 70], bytes[value % 70 + 2]);
    packet.sequence += static_cast<std::uint32_t>(packet.payload.size());
    ++packet.id;
  }
  expect(survive_coalescing(packets));
}

}  // namespace
}  // namespace meshcrypt::scpd

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::scpd;
  check_segmenting({data, size});
  if (size == 0) return 0;
  const ByteView rest{data + 1, size - 1};
  const bool ipv6 = (data[0] & 1) != 0;
  (data[0] & 2) != 0 ? check_changes(ipv6, rest.first(std::min<std::size_t>(rest.size(), 8)))
                     : check_coalescing(ipv6, rest);
  return 0;
}
