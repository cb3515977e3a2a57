// The parts of a link, each by itself: wrappings, reassembly and the queue.
#include "tests/scpd/traffic_fixture.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/link/arrivals.hpp"
#include "tools/scpd/link/fair_queue.hpp"

namespace meshcrypt::scpd {
namespace {

// The expected bytes are written out from docs/scpd-protocol.md.
TEST(Datagrams, LayoutIsAsDocumented) {
  const auto in_hex = [](ByteView bytes) { return tools::to_hex(as_text(bytes)); };
  EXPECT_EQ(in_hex(numbered({0x1234, false}, encode_frame(Solicitation{}))), "028012340205");
  EXPECT_EQ(in_hex(numbered({0x1234, true}, {})), "02811234");
  EXPECT_EQ(in_hex(split(Bytes(Part::largest + 1, 0xaa), 0x5678).at(1)).substr(0, 14), "028256780102AA");
  EXPECT_EQ(in_hex(encode_frame(Acknowledgement{1, Time{2us}, 7, 3, 4, {{5, 6}}, {0x5e}})),
            "0207"
            "0001"
            "0000000000000002"
            "00000007"
            "0003"
            "0004"
            "0100050006"
            "5E00000000000000");
}

TEST(Datagrams, BadWrappingsAreRefused) {
  const Bytes cases[]{{2, 128, 1},
                      {2, 130, 0, 0, 0, 2},         // no content
                      {2, 130, 0, 0, 2, 2, 0xaa},   // the third of two
                      {2, 130, 0, 0, 0, 15, 0xaa},  // more than a frame holds
                      {}};
  for (const Bytes& bytes : cases) EXPECT_FALSE(parse_datagram(bytes)) << bytes.size();
  Bytes oversize{2, 130, 0, 0, 0, 2};
  oversize.resize(Part::size + Part::largest, 0xaa);
  EXPECT_TRUE(parse_datagram(oversize));
  oversize.push_back(0xaa);
  EXPECT_FALSE(parse_datagram(oversize));
}

std::optional<Bytes> feed(Reassembly& reassembly, const Bytes& part, Instant now = {}, const Link& from = {}) {
  const Datagram datagram = parse_datagram(part).value();
  return reassembly.add(now, from, datagram.part.value(), datagram.content);
}

TEST(Parts, MakeTheFrameAgainInAnyOrderAndFitAnyLink) {
  Random random{1};
  Reassembly reassembly{Part::most};
  for (std::uint16_t whole = 0; whole < 200; ++whole) {
    Bytes frame(whole == 0 ? max_frame_size : 1 + random() % max_frame_size);
    for (std::uint8_t& byte : frame) byte = static_cast<std::uint8_t>(random());
    std::vector<Bytes> parts = split(frame, whole);
    for (std::size_t i = 0; i < parts.size(); ++i) std::swap(parts[i], parts[random() % (i + 1)]);
    for (const Bytes& part : parts) {
      ASSERT_LE(transport_size + numbered({}, part).size(), least_mtu);
      if (&part == &parts.back()) break;
      ASSERT_FALSE(feed(reassembly, part));
      ASSERT_FALSE(feed(reassembly, part));  // a repeat is not another part
    }
    ASSERT_EQ(feed(reassembly, parts.back()), frame);
  }
}

TEST(Parts, ThatStayIncompleteNeverShutOthersOut) {
  Reassembly reassembly{8};
  const Bytes frame(2000, 0xaa);
  for (std::uint16_t whole = 0; whole < 100; ++whole) feed(reassembly, split(frame, whole)[0]);
  EXPECT_FALSE(feed(reassembly, split(frame, 0)[1]));
  EXPECT_FALSE(feed(reassembly, split(frame, 99)[1], {}, Link{2}));
  EXPECT_EQ(feed(reassembly, split(frame, 99)[1]), frame);
  EXPECT_FALSE(feed(reassembly, split(frame, 98)[1], Instant{4s}));
}

TEST(Arrivals, FalseNumbersHideNoTrueOnes) {
  Arrivals arrivals;
  std::vector<Acknowledgement::Run> reported;
  const auto report = [&] { std::ranges::copy(arrivals.report({}).runs, std::back_inserter(reported)); };
  for (std::uint16_t number = 65500; number != 100; ++number) {
    for (const std::uint16_t each : {number, static_cast<std::uint16_t>(30'000 + 2 * number)}) {
      if (arrivals.is_full()) report();
      arrivals.note({}, {each, false});
    }
  }
  report();
  for (std::uint16_t number = 65500; number != 100; ++number) {
    EXPECT_TRUE(std::ranges::any_of(reported, [&](const auto& run) { return run.holds(number); })) << number;
  }
}

class Queues : public testing::Test {
 protected:
  void fill(FairQueue<int>& into, int key, const char* owner, int count) const {
    while (count-- > 0) into.push(now, key, {owner, 10ms}, Bytes(1000, static_cast<std::uint8_t>(key)));
  }

  std::uint64_t dropped = 0;
  QueueBudget budget{1 << 20, dropped};
  FairQueue<int> queue{budget};
  Instant now{1h};
};

TEST_F(Queues, OwnersTakeEqualTurnsAndANewLaneGoesFirst) {
  fill(queue, 0, "alice", 100);
  for (const int key : {1, 2, 3}) fill(queue, key, "bob", 100);
  std::array<int, 5> served{};
  for (int i = 0; i < 120; ++i) ++served.at(*queue.pop(now).data());
  EXPECT_NEAR(served[0], 60, 3);
  EXPECT_NEAR(served[1], 20, 2);
  fill(queue, 4, "carol", 1);
  EXPECT_EQ(*queue.pop(now).data(), 4);
}

TEST_F(Queues, BurstPassesWholeAndAStandingBacklogLosesEverMore) {
  const auto drops_in = [&](Duration time) {
    const std::uint64_t before = dropped;
    for (const Instant end = now + time; now < end; now += 1ms) {
      fill(queue, 0, "", 1);
      queue.pop(now);
    }
    return dropped - before;
  };
  fill(queue, 0, "", 200);
  EXPECT_EQ(drops_in(100ms), 0U);
  const std::uint64_t first = drops_in(1s);
  EXPECT_GT(first, 10U);
  EXPECT_GT(drops_in(1s), 2 * first);
  drops_in(2s);
  EXPECT_LE(queue.bytes(), 12U * 1128);
}

TEST_F(Queues, LongestLaneMakesRoomAndTheBudgetIsShared) {
  fill(queue, 1, "", 2);
  fill(queue, 0, "", 2000);
  EXPECT_LE(queue.bytes(), FairQueue<int>::capacity);
  EXPECT_EQ(queue.bytes(1), 2U * 1128);
  std::list<FairQueue<int>> others;
  for (int i = 0; i < 100; ++i) fill(others.emplace_back(budget), 0, "", 500);
  EXPECT_LE(budget.used, budget.most + budget.most / 4);
  others.clear();
  EXPECT_EQ(budget.used, queue.bytes());
}

TEST_F(Queues, ItemThatLeadsIsLostOnlyAfterThoseThatNeedIt) {
  queue.push(now, 0, {"", 10ms}, Bytes(1000, 7), /*leads=*/true);
  fill(queue, 0, "", 2000);
  EXPECT_GT(dropped, 1000U);
  EXPECT_EQ(*queue.pop(now).data(), 7);
}

TEST(Packets, ShowTheirConnectionAndWhetherTheyWantAnAnswer) {
  const Connection connection{{ip_from(Bytes{10, 77, 0, 2}), outside_host}, tcp, 1000, 443};
  const auto header_of = [](const Bytes& packet) { return parse_packet(packet).value(); };
  EXPECT_EQ(header_of(packet_of(connection, 0, 40)).connection(), connection);
  EXPECT_FALSE(header_of(packet_of(connection, 0, 40)).wants_answer);
  EXPECT_TRUE(header_of(packet_of(connection, 0, 41)).wants_answer);
  EXPECT_TRUE(header_of(packet_of(connection, 0, 40, syn)).opens);
  EXPECT_FALSE(header_of(packet_of(connection, 0, 40, syn | ack)).opens);

  // The first fragment of an echo request in IPv6, and a later one.
  const auto fragment_at = [](std::uint16_t offset) {
    return encode(std::uint64_t{0x6000'0000'0000'2c40}, Ip{0xfd, 1}, Ip{0x20}, std::uint16_t{58 << 8}, offset,
                  std::uint32_t{}, std::uint64_t{0x8000'0000'1234'0001});
  };
  const Connection echo{{{0xfd, 1}, {0x20}}, 58, 0x1234, 0x1234};
  EXPECT_EQ(header_of(fragment_at(1)).connection(), echo);
  EXPECT_TRUE(header_of(fragment_at(1)).wants_answer && header_of(fragment_at(1)).is_fragment);
  EXPECT_EQ(header_of(fragment_at(1232)).connection(), echo.without_ports());
}

}  // namespace
}  // namespace meshcrypt::scpd
