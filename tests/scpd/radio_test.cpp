// Links that are lossy, one-way, slow or small, under default settings.
#include "tests/scpd/traffic_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

using Stations = std::vector<std::size_t>;
using Radios = TrafficTest;

TEST_F(Radios, NodeThatTheAccessPointCannotHearRegistersThroughALateRelay) {
  add_stations(3);
  mesh->set_reach(0, 1, Reach{});
  run_for(20s);
  chain({0, 2, 1});
  EXPECT_LE(time_to_register(), 5s);
  const Stream& pings = ping(1, 0);
  play(10s);
  EXPECT_EQ(pings.delivered(), 1);
  EXPECT_EQ(link(1, 0).state, "down");
}

TEST_F(Radios, NodeFindsTheOneNeighbourOfManyThatHearsIt) {
  add_stations(9);
  for (std::size_t deaf_one = 2; deaf_one < 7; ++deaf_one) {
    chain({0, deaf_one});
    mesh->set_reach(deaf_one, 1, Reach{});
  }
  chain({0, 7, 8, 1});
  EXPECT_LE(time_to_register(), 15s);
}

TEST_F(Radios, SearchAvoidsALinkThatWorksOneWay) {
  for (const auto& [from, to] : {std::pair<std::size_t, std::size_t>{1, 4}, {4, 1}}) {
    add_stations(5);
    chain({0, 1, 2, 3, 4});
    mesh->set_reach(from, to, Reach{});
    run_for(5s);
    const Stream& pings = ping(1, 4);
    play(5s);
    EXPECT_EQ(pings.delivered_within(200ms), 1) << from;
  }
}

TEST_F(Radios, CleanDetourWinsOverALossyDirectLink) {
  for (const std::size_t target : {0, 3}) {  // by beacons, and by a search
    add_stations(4);
    chain({1, 2, target});
    chain({2, 3 - target});
    chain({1, target}, {.loss = 0.2});
    time_to_register();
    const Stream& pings = ping(1, target);
    play(20s);
    EXPECT_EQ(pings.delivered(), 1);
    EXPECT_EQ(relays(1, target), Stations{2});
    EXPECT_EQ(relays(target, 1), Stations{2});
    EXPECT_EQ(route(1, target).reason, reason::cheapest);
  }
}

TEST_F(Radios, RouteLeavesALinkThatWorsensAndComesBackWhenItRecovers) {
  for (const std::size_t target : {0, 5}) {
    add_stations(6);
    chain({1, 2, 3, target});
    chain({2, 4, 3, 5 - target});
    run_for(5s);
    const Stream& pings = ping(1, target, 200ms);
    play_on(3s);
    ASSERT_EQ(relays(1, target), (Stations{2, 3}));
    chain({2, 3}, {.loss = 0.3});
    EXPECT_LE(time_until([&] { return relays(1, target) == Stations{2, 4, 3}; }), 10s);
    play(2s);
    EXPECT_GE(pings.delivered(), 0.98);

    chain({2, 3});
    streams.front().gap = 1s;
    play(limits::idle_review);
    EXPECT_EQ(relays(1, target), (Stations{2, 3}));
  }
}

TEST_F(Radios, LineWithThirtyPercentLossRegistersSoonAndHasNoLongGap) {
  for (int round = 0; round < 4; ++round, ++options.seed) {
    add_stations(6);
    chain({0, 1, 2, 3, 4, 5}, {.loss = 0.3});
    EXPECT_LE(time_to_register(), 15s) << options.seed;
    const Stream& pings = ping(5, options.seed % 2, 200ms);
    play(20s);
    EXPECT_LE(pings.longest_gap(), 2s) << options.seed;
    EXPECT_GE(pings.delivered(), 0.9) << options.seed;
  }
}

TEST_F(Radios, BurstsOfLossAndJitterCostLittle) {
  add_stations(4);
  chain({0, 1, 2, 3}, {.loss = 0.15, .burst = 4, .jitter = 20ms});
  time_to_register();
  const Stream& pings = ping(3, 0);
  play(20s);
  EXPECT_GE(pings.delivered(), 0.9);
}

TEST_F(Radios, LongDelaysAreNoFailure) {
  add_stations(4);
  chain({0, 1, 2, 3}, {.delay = 300ms});
  EXPECT_LE(time_to_register(), 30s);
  run_for(10s);
  ping(3, 0);
  play_on(10s);
  const Stream& pings = ping(3, 0);
  play_on(10s);
  EXPECT_GE(pings.delivered_within(2s), 0.8);  // the rest are still on their way
  EXPECT_EQ(counters(3).route_requests, 0U);
}

TEST_F(Radios, StatusShowsEachDirectionsLossTheRoundTripAndTheSpeed) {
  add_stations(2);
  mesh->set_reach(0, 1, Reach{.loss = 0.25, .mbit = 5, .delay = 10ms});
  mesh->set_reach(1, 0, Reach{.loss = 0.05, .mbit = 5, .delay = 10ms});
  time_to_register();
  ping(1, 0, 20ms);
  play(10s);
  const LinkStatus measured = link(0, 1);
  EXPECT_NEAR(measured.loss_out, 0.25, 0.07);
  EXPECT_NEAR(measured.loss_in, 0.05, 0.04);
  EXPECT_NEAR(measured.round_trip / 1.0ms, 21, 3);
  EXPECT_NEAR(measured.speed.value() * 8e-6, 5, 0.5);
  EXPECT_EQ(mesh->status(1).gateways.at(0).cost, link(1, 0).cost);
}

TEST_F(Radios, FastPathWinsOverASlowOneWhichTakesOverWhenItFails) {
  for (const Reach& slow : {Reach{.mbit = 2}, Reach{.delay = 40ms}}) {
    for (const std::size_t target : {0, 5}) {
      add_stations(6);
      chain({1, 2, target}, slow);
      chain({1, 3, 4, target}, {.mbit = 100});
      chain({target, 5 - target});
      run_for(8s);
      const Stream& pings = ping(1, target);
      play_on(2s);
      EXPECT_EQ(relays(1, target), (Stations{3, 4}));
      mesh->connect(3, 4, std::nullopt);
      play_on(3s);
      EXPECT_EQ(relays(1, target), Stations{2});
      EXPECT_LE(pings.longest_gap(), 1s);
      chain({3, 4}, {.mbit = 100});
      EXPECT_LE(time_until([&] { return relays(1, target) == Stations{3, 4}; }), 30s);
    }
  }
}

TEST_F(Radios, BetterOfTwoLinksToANeighbourIsUsedAndTheOtherWhenItFails) {
  for (const Reach& worse : {Reach{.mbit = 2}, Reach{.loss = 0.2}}) {
    for (const std::uint32_t better : {1, 2}) {
      add_stations(2);
      mesh->connect(0, 1, Reach{}, better);
      mesh->connect(0, 1, worse, 3 - better);
      run_for(8s);
      const Stream& pings = ping(1, 0, 50ms);
      play_on(1s);
      EXPECT_TRUE(link(1, 0, better).in_use && link(0, 1, better).in_use);
      mesh->connect(0, 1, std::nullopt, better);
      play_on(2s);
      EXPECT_LE(pings.longest_gap(), 400ms);
      EXPECT_EQ(mesh->status(1).flows.size(), 2U);  // the same two
      mesh->connect(0, 1, Reach{}, better);
      EXPECT_LE(time_until([&] { return link(1, 0, better).in_use; }), 5s);
    }
  }
}

TEST_F(Radios, LinkCostOverridesWhatIsMeasuredAtBothEnds) {
  add_stations(3);
  chain({0, 2, 1});
  mesh->connect(0, 1, Reach{}, 2);
  (*mesh)[0].interfaces.back().cost = 1000;
  mesh->rescan(0);
  run_for(8s);
  EXPECT_EQ(link(1, 0, 2).cost, 1000U);
  EXPECT_EQ(relays(1, 0), Stations{2});
}

TEST_F(Radios, CheapButLongRoutesStrandNoOneAtTheEdge) {
  // Station 9 is nine hops away if the lossy link from 0 to 1 is used. Those nearer prefer the way through station 10.
  add_stations(11);
  chain({0, 1}, {.loss = 0.25});
  chain({0, 10, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  run_for(30s);
  EXPECT_EQ(relays(2, 0), (Stations{1, 10}));
  const Stream& pings = ping(9, 0);
  play(10s);
  EXPECT_GE(pings.delivered(), 0.98);
  EXPECT_EQ(counters(9).route_requests, 0U);
}

TEST_F(Radios, NoDatagramIsLargerThanItsLinkCarries) {
  for (const char* algorithm : {"rsa2048", "sect283k1"}) {
    options.algorithm = algorithm;
    add_stations(5);
    // Each link has an interface of its own, and the ends of the last two disagree.
    const std::pair<std::size_t, std::size_t> mtus[]{{1280, 1280}, {1500, 1500}, {1400, 1500}, {9000, 1499}};
    for (std::uint32_t i = 0; i < 4; ++i) {
      const auto [near, far] = mtus[i];
      mesh->connect(i, i + 1, Reach{.loss = 0.1, .mtu = std::min(near, far)}, i + 2);
      (*mesh)[i].interfaces.back().mtu = near;
      (*mesh)[i + 1].interfaces.back().mtu = far;
      for (const std::size_t station : {i, i + 1}) mesh->rescan(station);
    }
    time_to_register();
    Stream& pings = ping(4, 0, 50ms);
    pings.size = mesh_mtu;
    play(3s);
    run_for(5s);
    EXPECT_EQ(pings.delivered(), 1);
    EXPECT_EQ(mesh->air().counts().oversize, 0U);
    EXPECT_EQ(account("node4").sent, pings.sent.size() * mesh_mtu);
  }
}

TEST_F(Radios, FullPacketIsOneDatagramOnAnOrdinaryLink) {
  add_stations(2);
  chain({0, 1});
  run_for(3s);
  std::size_t largest = 0;
  mesh->on_transmit = [&](std::size_t, const Transmit& sent) {
    const Datagram datagram = parse_datagram(sent.datagram).value();
    if (!datagram.part && !datagram.content.empty()) largest = std::max(largest, sent.datagram.size());
    return true;
  };
  stream(1, 0, 0.1);
  play(1s);
  EXPECT_EQ(transport_size + largest, full_datagram);
}

TEST_F(Radios, BridgeWithASmallerMtuThanBothEndsIsFoundOut) {
  add_stations(2);
  chain({0, 1}, {.mtu = 1300});
  run_for(3s);
  const Stream& bulk = stream(1, 0, 0.5);
  play(20s);
  EXPECT_GE(bulk.delivered(), 0.995);
  EXPECT_EQ(link(1, 0).mtu, least_mtu);
  EXPECT_LT(link(1, 0).cost, 2 * hop_cost);
}

TEST_F(Radios, HiddenNeighboursDoNotSpoilEachOthersFloods) {
  constexpr std::size_t targets = 6;
  constexpr Reach reach{.mbit = 6, .delay = 0ms};
  options.shared_air = true;
  add_stations(6 + targets);
  for (const std::size_t relay : {2, 3, 4}) chain({1, relay, 5}, reach);
  chain({0, 1}, reach);
  for (std::size_t target = 6; target < mesh->size(); ++target) chain({5, target}, reach);
  run_for(15s);
  for (std::size_t target = 6; target < mesh->size(); ++target) {
    EXPECT_EQ(delivered[target], talk(1, target, 1));
    run_for(limits::beacon_interval);
    EXPECT_TRUE(mesh->status(target).gateway);
  }
  EXPECT_LE(counters(1).route_requests, targets + 2);
  EXPECT_GT(mesh->air().counts().collisions, 0U);
}

TEST_F(Radios, InterfaceThatGoesAndComesBackIsUsedAgainAtOnce) {
  add_stations(3);
  chain({0, 1, 2});
  run_for(5s);
  const Stream& pings = ping(2, 0);
  play_on(1s);
  const std::vector<Interface> interfaces = std::exchange((*mesh)[1].interfaces, {});
  mesh->rescan(1);
  play_on(20s);
  (*mesh)[1].interfaces = interfaces;
  mesh->rescan(1);
  const std::size_t before = pings.got.size();
  EXPECT_LE(time_until([&] { return pings.got.size() > before; }), 1s);
}

}  // namespace
}  // namespace meshcrypt::scpd
