// Links that are filled, and random meshes. These move too many packets to run under a sanitizer.
#include <ranges>

#include "tests/scpd/traffic_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

using Load = TrafficTest;

TEST_F(Load, FourRelaysWithFifteenPercentLossDeliverMoreThanTheAirAloneWould) {
  add_stations(7);
  chain({1, 2, 3, 4, 5, 6}, {.loss = 0.15, .mbit = 54});
  chain({0, 3});
  time_to_register();
  const Stream& bulk = stream(1, 6, 4);
  play(8s);
  EXPECT_GE(bulk.delivered(), 0.95);
  EXPECT_EQ(dropped_by_all(Drop::unpaid), 0U);
}

// Station 1 sends to 4, and the link after the given one carries 5 Mbit/s.
class DeepQueue : public TrafficTest, public testing::WithParamInterface<std::size_t> {
 protected:
  static constexpr double link_mbit = 5;

  void SetUp() override {
    TrafficTest::SetUp();
    add_stations(6);
    chain({0, 1, 2, 3, 4}, {.delay = 1ms});
    chain({5, 1}, {.delay = 1ms});
    chain({GetParam(), GetParam() + 1}, {.mbit = link_mbit, .delay = 1ms});
    run_for(5s);
  }
};

INSTANTIATE_TEST_SUITE_P(, DeepQueue, testing::Values(1, 3),
                         [](const auto& each) { return each.param == 1 ? "AtTheSource" : "AtARelay"; });

TEST_P(DeepQueue, PingsPassAFloodThatKeepsTheLinkFull) {
  const Stream& bulk = stream(1, 4, 4 * link_mbit);
  const Stream& own = ping(1, 4);
  const Stream& others = ping(5, 4);
  play(10s);
  EXPECT_GE(own.delivered_within(100ms), 0.9);
  EXPECT_GE(others.delivered_within(100ms), 0.98);
  EXPECT_GE(bulk.mbit(), 0.8 * link_mbit);
  // What does not fit is dropped before it is signed.
  EXPECT_LE(counters(1).sent.packets, (bulk.got.size() + own.sent.size()) * 11 / 10);
  EXPECT_EQ(dropped_by_all(Drop::unpaid), 0U);
}

// It has no timers, and halves its window at most once for each round trip in which a packet has been overtaken.
TEST_P(DeepQueue, SenderThatBacksOffOnlyOnLossKeepsTheLinkFullAndTheQueueShort) {
  const Connection connection{{address_of(1), address_of(4)}, tcp, 2000, 80};
  const Stream& pings = ping(1, 4);
  double window = 10;
  double threshold = 1e9;
  std::uint32_t sent = 0, expected = 0, recovery = 0, arrived = 0;
  const Time start = mesh->time();
  while (mesh->time() - start < 10s) {
    for (const Bytes& packet : std::exchange(delivered[4], {})) {
      const auto serial = decode<std::uint32_t>(ByteView{packet}.subspan(packet_header_size + 4, 4)).value();
      if (serial > expected && serial > recovery) {
        threshold = window /= 2;
        recovery = sent;
      }
      window += window < threshold ? 1 : 1 / window;
      expected = serial + 1;
      ++arrived;
    }
    while (sent - expected < std::max(window, 2.0)) mesh->send(1, packet_of(connection, sent++, mesh_mtu));
    play_on(1ms);
  }
  EXPECT_GE(arrived * mesh_mtu * 8 / 10e6, 0.8 * link_mbit);
  EXPECT_GE(pings.delivered_within(100ms), 0.9);
}

TEST_P(DeepQueue, AccountsShareTheLinkHoweverManyFlowsEachHas) {
  const std::size_t second = join("node5", 5);
  const std::size_t third = join("node5", 5);
  run_for(3s);
  const Stream& lone = stream(1, 4, link_mbit);
  for (const std::size_t station : {std::size_t{5}, second, third}) stream(station, 4, link_mbit / 2);
  play(8s);
  EXPECT_NEAR(lone.mbit(), 0.42 * link_mbit, 0.08 * link_mbit);
}

TEST_F(Load, FloodsThatShareAQueueOrMeetEachOtherKeepItShort) {
  for (const double mbit : {5.0, 10.0}) {
    add_stations(4);
    for (const std::size_t station : {1, 2, 3}) chain({0, station}, {.mbit = mbit, .delay = 1ms});
    run_for(5s);
    for (const std::size_t station : {1, 2, 3}) stream(0, station, mbit / 2);
    const Stream& back = stream(1, 0, mbit * 1.2);
    play_on(mbit < 10 ? 20s : 2s);
    const Stream& pings = ping(0, 1);
    play_on(3s);
    EXPECT_GE(pings.delivered_within(200ms), 0.9) << mbit;
    EXPECT_GE(back.mbit(), 0.7 * mbit);
    for (const Stream& each : streams | std::views::take(3)) EXPECT_GE(each.mbit(), 0.2 * mbit);
  }
}

TEST_F(Load, VerySlowLinkNeverLooksBroken) {
  add_stations(3);
  chain({0, 1, 2}, {.mbit = 0.1});
  EXPECT_LE(time_to_register(), 15s);
  run_for(15s);
  Stream& pings = ping(2, 0, 7s);
  pings.size = mesh_mtu;
  play(3min);
  run_for(2s);
  EXPECT_EQ(pings.delivered_within(2s), 1);
  EXPECT_EQ(audit(*ledger, *mesh->admission).bookings, 2U + 2);  // with those that open the accounts
}

TEST_F(Load, PetitionsTakeAtMostHalfOfALinkAndLittleMemory) {
  add_stations(3);
  chain({0, 1}, {.mbit = 2});
  chain({1, 2});
  run_for(8s);
  const Stream& bulk = stream(1, 0, 2);
  for (std::uint64_t nonce = 0; nonce < 250; ++nonce) {
    Petition petition{(*mesh)[2].setup.certificate, (*mesh)[2].link.address, mesh->time(), nonce,
                      std::vector<AnyClaim>{StoredClaim{Bytes(14'000)}}};
    petition.particulars.ledger = ledger->id();
    inject(2, 1, signed_by(2, petition));
    play_on(20ms);
  }
  EXPECT_GE(bulk.mbit(), 0.7);
  play_on(2s);
  const std::size_t before = bulk.got.size();
  play_on(1s);
  EXPECT_GE(bulk.got.size() - before, 150U);  // so no more than 2 s of them had been kept
}

TEST_F(Load, SlowLinkOfACrowdedNodeIsLeftOnceTrafficFillsIt) {
  add_stations(14);
  for (std::size_t station = 3; station < 14; ++station) chain({1, station, 2});
  chain({0, 1});
  chain({1, 2}, {.mbit = 1});
  run_for(8s);
  const Stream& bulk = stream(1, 2, 4);
  play(5s);
  EXPECT_GE(bulk.mbit(), 3);
}

// Stations stand at random, and each direction of a link has its own loss, which grows with the distance.
class RandomMesh : public TrafficTest {
 protected:
  static constexpr std::size_t size = 12;

  void lay_out(Random& random) {
    add_stations(size);
    std::array<std::pair<double, double>, size> places{};
    for (auto& place : places) place = {2.2 * random.fraction(), 1.4 * random.fraction()};
    passing_ = {};
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = 0; b < size; ++b) {
        const double distance = std::hypot(places[a].first - places[b].first, places[a].second - places[b].second);
        if (a == b || distance > 1 || random.fraction() < 0.1) continue;
        const Reach reach{.loss = 0.7 * distance * distance * random.fraction(),
                          .burst = 1 + 2 * random.fraction(),
                          .mbit = random() % 4 == 0 ? 6.0 : 54.0,
                          .delay = 1ms,
                          .jitter = random.part_of(5ms)};
        mesh->set_reach(a, b, reach);
        passing_[a][b] = 1 - reach.loss;
      }
    }
  }

  // The chance that a packet gets there and its answer back over the best route, if no link repeats anything.
  [[nodiscard]] double best_round_trip(std::size_t from, std::size_t to) const {
    std::array<double, size> best{};
    best[from] = 1;
    for (std::size_t hops = 0; hops <= max_relays; ++hops) {
      const auto shorter = best;
      for (std::size_t a = 0; a < size; ++a) {
        for (std::size_t b = 0; b < size; ++b)
          best[b] = std::max(best[b], shorter[a] * passing_[a][b] * passing_[b][a]);
      }
    }
    return best[to];
  }

 private:
  std::array<std::array<double, size>, size> passing_{};
};

TEST_F(RandomMesh, DeliversWhatItsBestRoutesAllow) {
  options.shared_air = true;
  int pairs = 0;
  for (int round = 0; round < 12; ++round, ++options.seed) {
    Random random{options.seed};
    lay_out(random);
    run_for(20s);
    std::vector<double> allowed;
    for (int tries = 0; tries < 4; ++tries) {
      const std::size_t from = 1 + random() % (size - 1);
      const std::size_t to = (from + 1 + random() % (size - 1)) % size;
      if (best_round_trip(from, 0) < 0.2 || best_round_trip(to, 0) < 0.2) continue;
      allowed.push_back(best_round_trip(from, to));
      ping(from, to);
    }
    if (streams.empty()) continue;
    play(15s);
    for (std::size_t i = 0; const Stream& pings : streams) {
      EXPECT_GE(pings.delivered(), std::max(0.97 * allowed[i++], 0.9))
          << "seed " << options.seed << ", from " << pings.from;
      ++pairs;
    }
    EXPECT_EQ(mesh->air().counts().oversize, 0U);
  }
  EXPECT_GE(pairs, 30);
}

}  // namespace
}  // namespace meshcrypt::scpd
