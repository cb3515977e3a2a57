// Several ways out of the mesh, and what becomes of connections when they change.
#include "tests/scpd/traffic_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

//   harbour - relay - home - near, where the two at the ends are access points with an uplink
class TwoGateways : public TrafficTest {
 protected:
  enum : std::size_t { relay = 1, home, near };
  static constexpr Exits routed{{true, true}, {}};

  void SetUp() override {
    TrafficTest::SetUp();
    add_stations(3);
    mesh->add("near", true);
    chain({harbour, relay, home});
    set_exits(harbour, routed);
    set_exits(near, routed);
    run_for(4s);
  }

  void set_exits(std::size_t gateway, const Exits& exits) {
    (*mesh)[gateway].exits = exits;
    mesh->rescan(gateway);
  }

  void bring_near() {
    chain({home, near});
    run_for(4s);
    ASSERT_EQ(mesh->status(home).gateway, address_of(near));
  }

  Connection connection(std::uint8_t protocol, std::uint16_t port, std::uint16_t service = 53) {
    return {{address_of(home), outside_host}, protocol, port, service};
  }

  // The gateway that it has come out of, if any. The outside host answers through those that are not `dead`.
  std::optional<std::size_t> send(const Bytes& packet) {
    delivered.clear();
    mesh->send(home, packet);
    run_for(100ms);
    for (const std::size_t gateway : {std::size_t{harbour}, std::size_t{near}}) {
      if (delivered[gateway].empty()) continue;
      const PacketHeader header = parse_packet(packet).value();
      if (!dead.contains(gateway) && header.wants_answer)
        mesh->send(gateway, packet_of(header.connection().reversed(), 0, 100));
      run_for(100ms);
      return gateway;
    }
    return std::nullopt;
  }
  std::optional<std::size_t> send(const Connection& connection, std::uint8_t flags = ack) {
    return send(packet_of(connection, 0, 100, flags));
  }

  // One packet a second.
  Duration time_until_answered(const Connection& connection, std::uint8_t flags = ack) {
    return time_until([&] {
      run_for(700ms);
      send(connection, flags);
      return !delivered[home].empty();
    });
  }

  std::set<std::size_t> dead;
};

TEST_F(TwoGateways, OpenConnectionsStayAndNewOnesUseTheNearer) {
  for (const std::uint8_t protocol : {tcp, udp}) EXPECT_EQ(send(connection(protocol, 1), syn), harbour);
  bring_near();
  for (const std::uint8_t protocol : {tcp, udp}) {
    EXPECT_EQ(send(connection(protocol, 1)), harbour);
    EXPECT_EQ(send(connection(protocol, 2), syn), near);
  }
  // TCP may be idle for long. Its ports, when used anew, make a new connection.
  run_for(limits::connection_life + 1s);
  EXPECT_EQ(send(connection(tcp, 1)), harbour);
  EXPECT_EQ(send(connection(udp, 1)), near);
  EXPECT_EQ(send(connection(tcp, 1), syn), near);
}

TEST_F(TwoGateways, StreamThatNeedsNoAnswerStaysToo) {
  const Connection one_way = connection(udp, 1, 5000);
  send(one_way);
  bring_near();
  for (int i = 0; i < 100; ++i) ASSERT_EQ(send(one_way), harbour) << i;
}

TEST_F(TwoGateways, LaterFragmentsFollowTheFirst) {
  send(connection(udp, 1));
  bring_near();
  Bytes fragment = packet_of(connection(udp, 1), 0, 100);
  fragment[6] = 0x20;  // more follow
  EXPECT_EQ(send(fragment), harbour);
  fragment[6] = 0x01;  // at an offset
  EXPECT_EQ(send(fragment), harbour);
}

TEST_F(TwoGateways, ConnectionFromOutsideIsAnsweredByTheWayThatItCame) {
  send(connection(udp, 1));
  bring_near();
  mesh->send(harbour, packet_of(connection(tcp, 22).reversed(), 0, 40, syn));
  run_for(100ms);
  EXPECT_EQ(send(connection(tcp, 22), syn | ack), harbour);
}

TEST_F(TwoGateways, ServiceMovesWhenAnUplinksRouteGoesAndReturnsWithIt) {
  bring_near();
  send(connection(udp, 1));
  dead = {near};
  set_exits(near, {});
  EXPECT_LE(time_until_answered(connection(tcp, 2), syn), 2s);
  EXPECT_LE(time_until_answered(connection(udp, 1)), 4s);
  EXPECT_EQ(mesh->status(home).gateway_reason, reason::way_out);
  EXPECT_EQ(lines_with(home, "10.77.0.4 has no way out"), 1);
  EXPECT_EQ(lines_with(near, "the way out of the mesh is gone"), 1);

  dead = {};
  set_exits(near, routed);
  run_for(1s);
  EXPECT_EQ(send(connection(tcp, 3), syn), near);
  EXPECT_EQ(send(connection(tcp, 2)), harbour);
}

TEST_F(TwoGateways, ServiceMovesWhenAnUplinkDiesInSilence) {
  bring_near();
  dead = {near};
  EXPECT_LE(time_until_answered(connection(tcp, 1), syn), 8s);
  EXPECT_EQ(send(connection(tcp, 2), syn), harbour);
  EXPECT_EQ(mesh->status(home).gateway_reason, reason::answers);
  dead = {};
  run_for(limits::first_shunning);
  EXPECT_EQ(send(connection(tcp, 3), syn), near);
}

TEST_F(TwoGateways, DeadUplinkIsTriedAgainEverMoreRarelyAndNeverForLong) {
  bring_near();
  dead = {near};
  for (std::uint16_t minutes = 1; minutes <= 8; minutes *= 2) {
    const Duration outage = time_until_answered(connection(tcp, minutes), syn);
    EXPECT_TRUE(outage > 4s && outage < 8s) << minutes;
    run_for(minutes * 1min - 10s);
    EXPECT_EQ(mesh->status(home).gateway, address_of(harbour));
    run_for(10s);
  }
}

TEST_F(TwoGateways, RouterThatStillAnswersDoesNotHideItsDeadLine) {
  bring_near();
  const Connection tunnel = connection(udp, 1, 51820);
  const Connection resolver{{address_of(home), ip_from(Bytes{192, 168, 1, 1})}, udp, 2, 53};
  for (int i = 0; i < 10; ++i) {
    send(tunnel);
    mesh->send(near, packet_of(tunnel.reversed(), 0, 100));
  }
  EXPECT_LE(time_until([&] { return send(resolver) && send(tunnel) == harbour; }), 8s);
}

TEST_F(TwoGateways, ServiceMovesWhenAGatewayStops) {
  bring_near();
  const Connection one_way = connection(udp, 1, 5000);
  send(one_way);
  mesh->stop(near);
  EXPECT_LE(time_until_answered(connection(udp, 2)), 8s);
  EXPECT_LE(time_until([&] { return send(one_way) == harbour; }), 4s);
}

TEST_F(TwoGateways, TcpConnectionOutlivesAShortFailureOfItsGateway) {
  bring_near();
  send(connection(tcp, 1), syn);
  dead = {near};
  set_exits(near, {});
  for (int i = 0; i < 100; ++i) ASSERT_EQ(send(connection(tcp, 1)), near) << i;
  EXPECT_LE(time_until([&] { return send(connection(tcp, 1)) == harbour; }), limits::tcp_patience);
}

TEST_F(TwoGateways, DeadHostNeverDrivesTrafficToAGatewayWithNoWayOut) {
  set_exits(near, {});
  chain({home, near});
  run_for(4s);
  dead = {harbour};
  for (int i = 0; i < 100; ++i) ASSERT_EQ(send(connection(udp, 1)), harbour) << i;
}

TEST_F(TwoGateways, OneWithoutADefaultRouteIsTheLastResortUnlessItsOwnerForbidsIt) {
  set_exits(harbour, {});
  run_for(1s);
  EXPECT_EQ(send(connection(tcp, 1), syn), harbour);
  set_exits(harbour, {{false, false}, {}});
  run_for(1s);
  EXPECT_FALSE(mesh->status(home).gateway);
  EXPECT_EQ(send(connection(tcp, 1)), std::nullopt);
  EXPECT_EQ(counters(harbour).dropped(Drop::no_route), 1U);
}

TEST_F(TwoGateways, IdleConnectionGoesOnAfterItsGatewayIsKilled) {
  for (const Duration idle : {0s, 60s}) {
    for (const bool from_outside : {true, false}) {
      const Connection open = connection(tcp, 1);
      send(open, syn);
      run_for(idle);
      mesh->stop(harbour);
      run_for(200ms);
      mesh->start(harbour);
      run_for(idle == 0s ? 0ms : 50ms);
      delivered.clear();
      const auto passes = [&] {
        if (from_outside) mesh->send(harbour, packet_of(open.reversed(), 0, 100));
        return from_outside ? !delivered[home].empty() : send(open) == harbour;
      };
      EXPECT_LE(time_until(passes), 1s) << idle / 1s << from_outside;
      EXPECT_EQ(counters(harbour).dropped(Drop::unsolicited), 0U);
    }
  }
}

TEST_F(TwoGateways, ContactsStillEndAndLeaveTheDisk) {
  const auto saved = [&] {
    return std::ranges::count_if((*mesh)[harbour].disk,
                                 [](const auto& each) { return each.first[0] == record::contact; });
  };
  send(connection(udp, 1));
  EXPECT_EQ(saved(), 1);
  mesh->stop(home);
  mesh->stop(relay);
  mesh->stop(near);
  mesh->stop(harbour);
  run_for(limits::gateway_contact_life + limits::contact_precision);
  mesh->start(harbour);
  run_for(1s);
  mesh->send(harbour, packet_of(connection(udp, 1).reversed(), 0, 100));
  EXPECT_EQ(counters(harbour).dropped(Drop::unsolicited), 1U);
  run_for(limits::save_interval);
  EXPECT_EQ(saved(), 0);
}

}  // namespace
}  // namespace meshcrypt::scpd
