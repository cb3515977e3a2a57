// Property 12 of docs/scpd-security.md: a relay that flatters its links, or drops what it attracts, loses the traffic.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/traffic_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

// The honest way is longer, and has the same relays at both ends, so no node near the source or the target hears of
// both.
//
//   source - before - mallory ------------------ after - target
//                   ` honest - honest - honest '
class Property12 : public TrafficTest, public testing::WithParamInterface<bool> {
 protected:
  enum : std::size_t { source = 1, before, mallory, after, honest };

  void SetUp() override {
    TrafficTest::SetUp();
    add_stations(9, /*overheard=*/true);
    target = GetParam() ? 0 : 8;
    chain({source, before, mallory, after, target});
    chain({before, honest, honest + 1, honest + 2, after, 8 - target});
    run_for(2s);
    // Mallory claims that all costs nothing, wherever it is asked.
    tamper = [this](std::size_t from, Frame& frame) {
      if (from != mallory) return true;
      if (auto* receipt = std::get_if<ReturningReceipt>(&frame)) receipt->ahead = {};
      if (const auto* beacon = control_in<Beacon>(frame)) frame = flattered(*beacon);
      if (const auto* request = control_in<RouteRequest>(frame)) frame = flattered(*request);
      return !cheat || cheat(frame);
    };
    run_for(6s);
  }

  void expect_traffic_to_move(Duration within) {
    ping(source, target, 50ms);
    play_on(within);
    const std::uint64_t attracted = counters(mallory).relayed.packets;
    streams.front().gap = 1h;
    const Stream& pings = ping(source, target);
    play(10s);
    EXPECT_GE(pings.delivered_within(200ms), 0.98);
    EXPECT_LE(counters(mallory).relayed.packets - attracted, 20U);  // of 200
    EXPECT_EQ(relays(source, target), (std::vector<std::size_t>{before, honest, honest + 1, honest + 2, after}));
  }

  std::size_t target = 0;
  std::function<bool(Frame&)> cheat;

 private:
  template <class Message>
  Frame flattered(Message message) {
    message.cost = 0;
    if constexpr (std::same_as<Message, RouteRequest>) message.relays.clear();
    return envelope_from(mallory, std::move(message));
  }
};

INSTANTIATE_TEST_SUITE_P(, Property12, testing::Bool(),
                         [](const auto& each) { return each.param ? "ToAGateway" : "ToAMember"; });

TEST_P(Property12, RelayThatDeliversKeepsTheTraffic) {
  ping(source, target);
  play(10s);
  EXPECT_EQ(counters(mallory).relayed.packets, 200U);
}

TEST_P(Property12, RelayThatDropsAllDataLosesTheTraffic) {
  cheat = [](const Frame& frame) { return packet_number(frame) == 0; };
  expect_traffic_to_move(8s);
}

TEST_P(Property12, RelayThatDropsAFifthLosesTheTraffic) {
  cheat = [](const Frame& frame) { return packet_number(frame) % 5 != 4; };
  expect_traffic_to_move(8s);
}

TEST_P(Property12, RelayThatDropsOrdersAndRepliesLosesTheTraffic) {
  cheat = [](const Frame& frame) {
    return !control_in<Signed<Order>>(frame) && !control_in<Signed<RouteReply>>(frame);
  };
  expect_traffic_to_move(10s);
}

TEST_P(Property12, RelayThatBlamesItsLinkForWhatItDropsLosesTheTraffic) {
  std::uint32_t serial = 0;
  std::vector<RouteError> excuses;
  cheat = [&](Frame& frame) {
    const auto* data = std::get_if<Data>(&frame);
    const bool is_outward = data && std::ranges::any_of(mesh->status(source).flows, [&](const FlowStatus& flow) {
                              return flow.id == data->flow && flow.role == "source";
                            });
    if (is_outward) excuses.push_back({data->flow, 2, RouteError::Broken{}, ++serial});
    return !is_outward;
  };
  ping(source, target);
  for (int i = 0; i < 50; ++i) {
    play_on(100ms);
    for (const RouteError& error : std::exchange(excuses, {}))
      inject(mallory, before, envelope_from(mallory, signed_by(mallory, error)));
  }
  streams.clear();
  const Stream& pings = ping(source, target);
  play(2s);
  EXPECT_EQ(pings.delivered(), 1);
}

TEST_P(Property12, DestinationThatWithholdsReceiptsTurnsNoOtherTrafficAway) {
  const std::size_t other = 8 - target;
  cheat = [&](const Frame& frame) { return !std::holds_alternative<ReturningReceipt>(frame); };
  stream(source, target, 0.1);
  play(5s);
  ASSERT_EQ(relays(source, target).at(1), honest);
  cheat = nullptr;
  ping(source, other);
  play(5s);
  EXPECT_EQ(relays(source, other).at(1), mallory);
}

TEST_P(Property12, RelayThatHidesALinksLossLosesTheTraffic) {
  mesh->set_reach(mallory, after, Reach{.loss = 0.8});
  expect_traffic_to_move(15s);
}

TEST_P(Property12, RelayThatPassesPacketsOnEverLaterLosesTheTraffic) {
  std::map<FlowId, std::deque<Data>> held;
  cheat = [&](Frame& frame) {
    auto* data = std::get_if<Data>(&frame);
    if (!data) return true;
    auto& queue = held[data->flow];
    queue.push_back(*data);
    if (data->sequence % 4 != 1) return false;
    *data = queue.front();
    queue.pop_front();
    return true;
  };
  expect_traffic_to_move(12s);
}

TEST_P(Property12, RelayThatThrottlesItsSourcesLosesTheTraffic) {
  std::uint32_t serial = 0;
  std::vector<FlowId> victims;
  cheat = [&](const Frame& frame) {
    if (const auto* data = std::get_if<Data>(&frame)) victims.push_back(data->flow);
    return true;
  };
  ping(source, target);
  for (int i = 0; i < 30; ++i) {
    play_on(100ms);
    for (const FlowId& flow : std::exchange(victims, {})) {
      const RouteError error{flow, 2, RouteError::Congested{10'000}, ++serial};
      inject(mallory, before, envelope_from(mallory, signed_by(mallory, error)));
    }
  }
  EXPECT_EQ(relays(source, target).at(1), honest);
  EXPECT_EQ(route(source, target).reason, reason::delivers);
}

class Property12Petitions : public Property12 {};
INSTANTIATE_TEST_SUITE_P(, Property12Petitions, testing::Values(true), [](const auto&) { return "ToAGateway"; });

TEST_P(Property12Petitions, RelayThatDropsPetitionsKeepsNoOneFromRegistering) {
  cheat = [](const Frame& frame) { return !control_in<Uplink>(frame); };
  const std::size_t newcomer = mesh->add("newcomer", false);
  chain({source, newcomer});
  EXPECT_LE(time_to_register(), limits::idle_inquiry + 30s);
}

}  // namespace
}  // namespace meshcrypt::scpd
