// Segmenting, coalescing and checksums. tests/scpd/offloads has the kernel for their judge.
#include <gtest/gtest.h>

#include "tests/scpd/tcp_packets.hpp"
#include "tools/scpd/control/random.hpp"
#include "tools/scpd/protocol/checksum.hpp"

namespace meshcrypt::scpd {
namespace {

class Offloads : public testing::TestWithParam<bool> {
 protected:
  TcpPacket packet_with(std::size_t size, std::uint8_t flags = TcpPacket::ack) {
    TcpPacket packet{.ipv6 = GetParam(), .flags = flags, .payload = Bytes(size)};
    for (std::uint8_t& byte : packet.payload) byte = static_cast<std::uint8_t>(random());
    return packet;
  }

  Random random{1};
};

TEST_P(Offloads, SumIsRightAtEveryLength) {
  for (std::size_t size = 0; size < 200; ++size) {
    for (const Bytes& bytes : {packet_with(size).payload, Bytes(size, 0xff)})
      ASSERT_EQ(sum_of(bytes), plain_sum(bytes));
  }
}

TEST_P(Offloads, SegmentsAreThoseThatTcpWouldHaveSent) {
  for (int round = 0; round < 50; ++round) {
    const TcpPacket whole = packet_with(round == 0 ? 65'000 : 1 + random() % 9000, static_cast<std::uint8_t>(random()));
    const auto size = static_cast<std::uint16_t>(88 + random() % 1400);
    ASSERT_EQ(segments_of(whole.header(size), whole.bytes(false)), whole.segments(size)) << round;
  }
}

TEST_P(Offloads, ChecksumOfALonePacketIsFinished) {
  const TcpPacket packet = packet_with(101);
  OffloadHeader header = packet.header(0);
  header.segmenting = OffloadHeader::none;
  EXPECT_EQ(segments_of(header, packet.bytes(false)), std::vector<Bytes>{packet.bytes()});
  header.checksum_offset = TcpPacket::tcp_size + 100;
  EXPECT_EQ(segments_of(header, packet.bytes(false)), std::nullopt);
}

TEST_P(Offloads, HeaderThatDoesNotFitItsPacketIsRefused) {
  const TcpPacket whole = packet_with(3000);
  std::vector headers(6, whole.header(1000));
  headers[0].segment_size = 0;
  headers[1].flags = 0;
  headers[2].segmenting ^= OffloadHeader::tcp_in_ipv4 | OffloadHeader::tcp_in_ipv6;
  headers[3].checksum_start = 4000;
  headers[4].checksum_start -= 4;
  headers[5].checksum_offset = 6;
  for (const OffloadHeader& header : headers) EXPECT_EQ(segments_of(header, whole.bytes(false)), std::nullopt);
  EXPECT_EQ(segments_of(whole.header(1000), ByteView{whole.bytes(false)}.first(whole.ip_size() + 31)), std::nullopt);
}

TEST_P(Offloads, ConnectionsThatTakeTurnsAreEachJoined) {
  std::array wholes{packet_with(4500, TcpPacket::ack | TcpPacket::push), packet_with(5000)};
  ++wholes[1].port;
  std::vector<Bytes> mixed(10);
  for (std::size_t i = 0; i < mixed.size(); ++i) mixed[i] = wholes[i % 2].segments(1000)[i / 2];
  const std::vector<Joined> joined = coalesce(mixed);
  ASSERT_EQ(joined.size(), 2U);
  for (std::size_t i = 0; i < 2; ++i) {
    EXPECT_EQ(joined[i].packet, wholes[i].bytes(false));
    using Raw = std::array<std::uint8_t, sizeof(OffloadHeader)>;
    EXPECT_EQ(std::bit_cast<Raw>(joined[i].header), std::bit_cast<Raw>(wholes[i].header(1000)));
  }
}

// The kernel does not check the sum of a joined packet.
TEST_P(Offloads, DamageIsNotHiddenByJoining) {
  const std::vector<Bytes> sound = packet_with(300).segments(100);
  for (std::size_t which = 0; which < sound.size(); ++which) {
    for (std::size_t at = 0; at < sound[which].size(); ++at) {
      std::vector<Bytes> damaged = sound;
      damaged[which][at] ^= 1 << at % 8;
      ASSERT_GT(coalesce(damaged).size(), 1U) << which << ' ' << at;
      ASSERT_TRUE(survive_coalescing(damaged)) << which << ' ' << at;
    }
  }
}

TEST_P(Offloads, GapsRepeatsAndLongRunsSurvive) {
  const TcpPacket whole = packet_with(100'000);
  EXPECT_EQ(coalesce(whole.segments(1400)).size(), 2U);
  EXPECT_EQ(coalesce(whole.segments(100)).size(), 8U);
  for (const std::size_t size : {100, 1400}) {
    std::vector<Bytes> segments = whole.segments(size);
    for (int round = 0; round < 10; ++round) {
      ASSERT_TRUE(survive_coalescing(segments));
      segments[random() % segments.size()] = segments[random() % segments.size()];
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Offloads, testing::Bool(), [](const auto& each) { return each.param ? "Ipv6" : "Ipv4"; });

}  // namespace
}  // namespace meshcrypt::scpd
