// The simulator's own radios and topologies, on which the other tests rest.
#include <cmath>

#include "tests/scpd/mesh_fixture.hpp"
#include "tools/scpd/sim/scenario.hpp"

namespace meshcrypt::scpd {
namespace {

class AirTest : public testing::Test {
 protected:
  struct Arrival {
    std::size_t station;
    std::uint16_t serial;
    Duration at;
  };

  void begin(bool shared) {
    arrivals.clear();
    air.emplace(timeline, 1, shared, [this](Air::Radio, std::size_t station, const Bytes& datagram) {
      arrivals.push_back({station, decode<std::uint16_t>(ByteView{datagram}.first(2)).value(), timeline.elapsed()});
    });
  }

  // With IPv6 and UDP it has 10,000 bits.
  void send(std::size_t from, std::optional<std::size_t> to, std::uint16_t serial = 0) {
    Bytes datagram = encode(serial);
    datagram.resize(1250 - transport_size);
    air->send({from, 1}, to, std::move(datagram));
  }

  Timeline timeline;
  std::optional<Air> air;
  std::vector<Arrival> arrivals;
};

TEST_F(AirTest, LossHasItsRateAndItsBurstsInOneDirection) {
  for (const auto& [burst, expected] : {std::pair{1.0, 1.25}, {5.0, 5.0}}) {
    begin(false);
    air->set_reach({0, 1}, 1, Reach{.loss = 0.2, .burst = burst});
    for (std::uint16_t serial = 0; serial < 20'000; ++serial) {
      send(0, 1, serial);
      send(1, 0);
      timeline.run_for(1ms);
    }
    double gaps = 0;
    for (std::size_t i = 1; i < arrivals.size(); ++i) gaps += arrivals[i].serial != arrivals[i - 1].serial + 1;
    const double lost = 20'000 - static_cast<double>(arrivals.size());
    EXPECT_NEAR(lost / 20'000, 0.2, 0.02);
    EXPECT_NEAR(lost / gaps, expected, expected / 10);
    timeline.run_for(1s);
  }
}

TEST_F(AirTest, DatagramsTakeTheirAirtimeAndJitterKeepsTheirOrder) {
  begin(false);
  air->set_reach({0, 1}, 1, Reach{.mbit = 10, .delay = 5ms, .jitter = 3ms});
  for (std::uint16_t serial = 0; serial < 100; ++serial) send(0, 1, serial);
  timeline.run_for(1s);
  ASSERT_EQ(arrivals.size(), 100U);
  EXPECT_TRUE(std::ranges::is_sorted(arrivals, {}, &Arrival::serial));
  std::set<Duration> lateness;
  for (const Arrival& each : arrivals) lateness.insert(each.at - (each.serial + 1) * 1ms - 5ms);
  EXPECT_GE(*lateness.begin(), 0ms);
  EXPECT_NEAR(*lateness.rbegin() / 1.0ms, 2.9, 0.1);
}

TEST_F(AirTest, HiddenNeighboursCollideAndThoseInRangeTakeTurns) {
  const auto received = [&](bool hidden, std::optional<std::size_t> to) {
    begin(true);
    for (const std::size_t end : {0, 2}) {
      air->set_reach({end, 1}, 1, Reach{.mbit = 54});
      if (!hidden) air->set_reach({end, 1}, 2 - end, Reach{.mbit = 54});
      send(end, to);
    }
    timeline.run_for(1s);
    return std::ranges::count(arrivals, 1U, &Arrival::station);
  };
  EXPECT_EQ(received(/*hidden=*/false, std::nullopt), 2);
  EXPECT_EQ(received(/*hidden=*/true, std::nullopt), 0);
  EXPECT_EQ(received(/*hidden=*/true, 1), 2);  // by the radios' own repeats
  EXPECT_GE(air->counts().collisions, 2U);
}

std::string graph_with(const std::string& links, const std::string& metric = R"("ETX")") {
  return R"({"type": "NetworkGraph", "protocol": "olsr", "version": "0.9", "metric": )" + metric + R"(,
    "nodes": [{"id": "a"}, {"id": "b", "properties": {"access_point": true}}, {"id": "c", "label": "Cé"}],
    "links": [)" +
         links + "]}";
}

TEST(NetJson, GivesEachDirectionItsReach) {
  const std::string text = graph_with(R"(
    {"source": "a", "target": "b", "cost": 4},
    {"source": "b", "target": "c", "cost": 9, "properties": {"link_quality": 0.9, "neighbor_link_quality": 0.7}},
    {"source": "c", "target": "a", "cost": 1, "properties": {"loss_percent": 5, "reverse_loss_percent": 100,
     "mbit": 6, "delay_ms": 7.5, "jitter_ms": 1, "burst": 3, "mtu": 1400}})");
  std::string as_windows_saves_it = "\xef\xbb\xbf";
  for (const char c : text) as_windows_saves_it += c == '\n' ? "\r\n" : std::string{c};
  for (const std::string& each : {text, as_windows_saves_it}) {
    const auto [access_points, links] = parse_topology(each, "a.json", {.mbit = 54});
    EXPECT_EQ(access_points, (std::vector{false, true, false}));
    std::vector<long> percents;
    percents.reserve(links.size());
    for (const auto& [ends, reach] : links) percents.push_back(std::lround(100 * reach.loss));
    EXPECT_EQ(percents, (std::vector<long>{50, 100, 50, 30, 5, 10}));
    const Reach& given = links.at({2, 0});
    EXPECT_EQ(std::tie(given.mbit, given.delay, given.jitter, given.burst, given.mtu),
              std::tuple(6, 7500us, 1ms, 3, 1400U));
    EXPECT_EQ(links.at({0, 1}).mbit, 54);
  }
  const std::string both_ways =
      R"({"source": "a", "target": "b", "cost": 4}, {"source": "b", "target": "a", "cost": 1})";
  EXPECT_EQ(parse_topology(graph_with(both_ways), "", {}).links.at({0, 1}).loss, 0.5);
  EXPECT_EQ(parse_topology(graph_with(both_ways), "", {}).links.at({1, 0}).loss, 0);
  EXPECT_EQ(parse_topology(graph_with(both_ways, "null"), "", {.loss = 0.25}).links.at({0, 1}).loss, 0.25);
}

TEST(NetJson, ErrorsNameTheEntryAndTheCause) {
  std::string many = R"({"type": "NetworkGraph", "links": [], "nodes": [{"id": "last"})";
  for (unsigned i = 0; i < max_simulated_nodes; ++i) many += R"(, {"id": ")" + std::to_string(i) + R"("})";
  const std::pair<std::string, const char*> cases[]{
      {"", "'a.json' is not JSON"},
      {"[]", "'a.json': it must be an object"},
      {std::string(100, '['), "nested more than 32 deep"},
      {R"({"type": "NetworkRoutes"})", "'type' must be \"NetworkGraph\""},
      {R"({"type": "NetworkGraph", "nodes": [{"id": "a"}, {"id": "a"}]})", "node 2: an earlier node has the same 'id'"},
      {R"({"type": "NetworkGraph", "nodes": [{"id": 1}]})", "node 1: 'id' must be text"},
      {many + "]}", "it must have from 2 to 250 nodes, and has 251"},
      {graph_with(R"({"source": "a", "target": "d"})"), "link 1: no node has the id 'd'"},
      {graph_with(R"({"source": "a", "target": "a"})"), "link 1: it joins a node to itself"},
      {graph_with(R"({"source": "a", "target": "b", "properties": {"mtu": 576}})"), "'mtu' must be a number from 1280"},
  };
  for (const auto& [text, expected] : cases) {
    try {
      parse_topology(text, "a.json", {});
      ADD_FAILURE() << expected;
    } catch (const tools::Error& error) {
      EXPECT_NE(std::string{error.what()}.find(expected), std::string::npos) << error.what();
    }
  }
}

TEST_F(MeshTest, SimulationRunsOnATopology) {
  const auto run = [&](const char* second_link) {
    Scenario scenario;
    scenario.seconds = 2;
    scenario.rate = 10;
    const std::string first_link = R"({"source": "a", "target": "b", "cost": 1, "properties": {"mtu": 1280}},)";
    scenario.topology = parse_topology(graph_with(first_link + second_link), "", scenario.reach());
    scenario.packet_size = mesh_mtu;
    const Simulation report = simulate(scenario, options.algorithm, options.stopwatch);
    EXPECT_EQ(report.provider, "meshcrypt");
    return std::pair{report.counters.received.packets, report.counters.relayed.packets};
  };
  EXPECT_EQ(run(R"({"source": "b", "target": "c", "cost": 1.2})"), std::pair(80UL, 80UL));
  EXPECT_EQ(run(R"({"source": "b", "target": "c", "properties": {"reverse_loss_percent": 100}})").second, 0U);
}

}  // namespace
}  // namespace meshcrypt::scpd
