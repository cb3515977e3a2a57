// Registration, routing, flows and the books, mostly among honest nodes.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/store/sqlite.hpp"
#include "tools/scpd/sim/scenario.hpp"

namespace meshcrypt::scpd {
namespace {

TEST_F(MeshTest, ColdStartAndGatewayTrafficFloodNothing) {
  line_up();
  const Bytes request = next_packet(address_of(alice), outside_host);
  mesh->send(alice, request);
  run_for(100ms);
  const Bytes reply = next_packet(outside_host, address_of(alice));
  mesh->send(harbour, reply);
  run_for(5s);
  EXPECT_EQ(delivered[harbour], std::vector<Bytes>{request});
  EXPECT_EQ(delivered[alice], std::vector<Bytes>{reply});
  for (const Heard& heard : air) EXPECT_FALSE(control_in<RouteRequest>(heard.frame));
  EXPECT_EQ(gain("alice"), -300);
  EXPECT_EQ(gain("first"), 90);
}

TEST_F(MeshTest, GatewayDropsUnsolicitedTrafficUnlessToldOtherwise) {
  for (const bool allowed : {false, true}) {
    settings.allow_unsolicited = allowed;
    line_up();
    mesh->send(bob, next_packet(address_of(bob), outside_host));
    run_for(100ms);
    mesh->send(harbour, next_packet(outside_host, address_of(alice)));
    run_for(1s);
    EXPECT_EQ(delivered[alice].size(), allowed ? 1U : 0U);
    EXPECT_EQ(counters(harbour).dropped(Drop::unsolicited), allowed ? 0U : 1U);
  }
}

TEST_F(MeshTest, GatewayPassesAnIcmpErrorAboutANodesOwnPacket) {
  line_up();
  const auto error_about = [&](const Ip& destination) {
    Bytes icmp{/*unreachable*/ 3, /*too big*/ 4, 0, 0, 0, 0, 0, 0};
    std::ranges::copy(make_packet(address_of(alice), destination, {}), std::back_inserter(icmp));
    Bytes packet = make_packet(ip_from(Bytes{198, 51, 100, 1}), address_of(alice), icmp);
    packet[9] = 1;
    return packet;
  };
  mesh->send(alice, next_packet(address_of(alice), outside_host));
  run_for(100ms);
  mesh->send(harbour, error_about(ip_from(Bytes{192, 0, 2, 2})));
  mesh->send(harbour, error_about(outside_host));
  run_for(1s);
  EXPECT_EQ(delivered[alice], std::vector<Bytes>{error_about(outside_host)});
}

TEST_F(MeshTest, ClaimsAreBookedWithinFiveSecondsAndNodesKnowTheirMoney) {
  line_up();
  talk(alice, bob, 13);
  run_for(4s);
  for (const auto& [member, name, amount] :
       {std::tuple{alice, "alice", -2600}, {bob, "bob", -1300}, {first, "first", 390}, {last, "last", 390}}) {
    const NodeStatus status = mesh->status(member);
    EXPECT_EQ(gain(name), amount);
    EXPECT_EQ(status.earned - status.spent, amount);
    EXPECT_EQ(status.pending_claims, 0U);
  }
}

TEST_F(MeshTest, NeighboursTalkForFreeButNotWithAnAccessPoint) {
  line_up();
  talk(alice, first, 2);
  EXPECT_FALSE(file(claim_by(first, 1, sent_by<Signed<Receipt>>(first).back())).booked);
  talk(last, harbour, 2);
  talk(harbour, last, 1);
  run_for(4s);
  EXPECT_EQ(delivered[first].size(), 2U);
  EXPECT_EQ(gain("alice"), 0);
  EXPECT_EQ(mesh->status(alice).spent, 0);
  EXPECT_EQ(gain("last"), -500);
}

TEST_F(MeshTest, RouteHasAtMostEightRelays) {
  begin();
  mesh->add("harbour", true);
  // The access point is in the middle of a line of eleven.
  std::array<std::size_t, 2> ends{harbour, harbour};
  for (std::size_t i = 0; i < 10; ++i) ends[i % 2] = join("node" + std::to_string(i), ends[i % 2]);
  talk(ends[0], ends[1], 1);
  EXPECT_TRUE(delivered[ends[1]].empty());
  EXPECT_EQ(delivered[ends[1] - 2], talk(ends[0], ends[1] - 2, 1));
}

TEST_F(MeshTest, BrokenLinkIsRepairedWithinTwoSeconds) {
  for (const Member upstream : {alice, first, last}) {
    line_up();
    talk(alice, bob, 1);
    // A detour round each link in turn.
    mesh->set_in_range(join("detour", upstream + 1), upstream, true);
    run_for(4s);
    mesh->set_in_range(upstream, upstream + 1, false);
    const std::vector<Bytes> sent = talk(alice, bob, 16, 100ms);
    EXPECT_EQ(delivered[bob].back(), sent.back()) << upstream;
    EXPECT_EQ(sent_by<Signed<RouteError>>(first).empty(), upstream == alice);
  }
}

TEST_F(MeshTest, RequestGoesStraightToATargetInRangeAndFloodsIfThatFails) {
  line_up();
  const std::size_t detour = join("detour", last);
  run_for(limits::beacon_gap);
  talk(alice, bob, 1);
  EXPECT_TRUE(sent_by<RouteRequest>(detour).empty());

  mesh->set_in_range(detour, bob, true);
  mesh->set_in_range(last, bob, false);
  talk(first, bob, 1);
  EXPECT_EQ(delivered[bob].size(), 2U);
}

TEST_F(MeshTest, LateRepliesSetOffOnlyAFewFloods) {
  line_up();
  std::vector<std::size_t> origins(5);
  for (std::size_t& origin : origins) origin = join("carol", last);
  run_for(limits::beacon_gap);
  tamper = [](std::size_t, Frame& frame) { return !control_in<Signed<RouteReply>>(frame); };
  for (const std::size_t origin : origins) mesh->send(origin, next_packet(address_of(origin), address_of(bob)));
  run_for(1s);  // in which each asks twice more
  EXPECT_LE(std::ssize(sent_by<RouteRequest>(first)),
            limits::fallback_floods.burst + limits::fallback_floods.per_second);
  tamper = nullptr;
  run_for(1s);
  EXPECT_EQ(delivered[bob].size(), origins.size());
}

TEST_F(MeshTest, SearchForAnAbsentNodeBacksOff) {
  line_up();
  mesh->stop(bob);
  talk(alice, bob, 200, 100ms);
  EXPECT_EQ(counters(alice).route_requests, 9U);  // at 0, 0.25, 0.75, 1.75, 3.75 s, and then every 4 s
}

TEST_F(MeshTest, SearchesTakeTurnsAndUnansweredOnesGiveWay) {
  line_up();
  const std::vector<std::size_t> targets{bob, last, join("carol", last)};
  for (const std::uint8_t absent : {1, 2}) {
    mesh->send(alice, next_packet(address_of(alice), ip_from(Bytes{10, 77, 9, absent})));
  }
  for (const std::size_t target : targets) mesh->send(alice, next_packet(address_of(alice), address_of(target)));
  EXPECT_EQ(counters(alice).route_requests, limits::awaited_searches);
  run_for(limits::query_retry + 150ms);
  for (const std::size_t target : targets) EXPECT_EQ(delivered[target].size(), 1U) << target;
}

TEST_F(MeshTest, OnlyTheNodeAtALinkMayCallItBroken) {
  line_up();
  talk(alice, bob, 1);
  const std::size_t mallory = join("mallory", alice);
  const RouteError error{sent_by<Data>(alice).back().flow, 2};
  inject(mallory, alice, envelope_from(mallory, signed_by(mallory, error)));
  inject(first, alice, envelope_from(first, signed_by(first, error)));
  EXPECT_EQ(mesh->status(alice).flows.size(), 1U);
  inject(first, alice, envelope_from(first, signed_by(last, error)));
  EXPECT_TRUE(mesh->status(alice).flows.empty());
}

TEST_F(MeshTest, RepeatedOrderGetsTheSameAnswerAndAClosedOneNone) {
  line_up();
  talk(alice, bob, 1);
  const auto repeat = [&] { inject(last, bob, envelope_from(last, sent_by<Signed<Order>>(alice).front())); };
  repeat();
  run_for(40s);
  repeat();
  const auto replies = sent_by<Signed<OrderReply>>(bob);
  ASSERT_EQ(replies.size(), 2U);
  EXPECT_EQ(encode(replies[0]), encode(replies[1]));
}

TEST_F(MeshTest, OnlyTheUpstreamNeighbourMayRepeatAnOrder) {
  line_up();
  talk(alice, bob, 1);
  for (const Member member : {first, bob}) {
    const std::size_t mallory = join("mallory", member);
    const std::size_t frames = air.size();
    inject(mallory, member, envelope_from(mallory, sent_by<Signed<Order>>(alice).front()));
    EXPECT_EQ(air.size(), frames) << member;
  }
}

TEST_F(MeshTest, ApplicationsDoNotNoticeRenewals) {
  options.policy.ticket_life = 12s;
  options.policy.order_limit = 40 * packet_size;
  line_up();
  std::vector<Bytes> sent = talk(alice, bob, 150, 200ms);
  for (Bytes& packet : talk(alice, bob, 100, 2ms)) sent.push_back(std::move(packet));
  run_for(5s);
  EXPECT_EQ(delivered[bob], sent);
  EXPECT_GT(sent_by<Signed<Order>>(alice).size(), 6U);
  EXPECT_EQ(account("bob").received, 250 * packet_size);
}

TEST_F(MeshTest, DailyCapStopsSendingAndReceiving) {
  settings.daily_spending_cap = 1000;
  line_up();
  talk(alice, bob, 8);
  EXPECT_EQ(delivered[bob].size(), 5U);
  EXPECT_EQ(counters(alice).dropped(Drop::spending_cap), 3U);
  talk(harbour, bob, 8);
  EXPECT_EQ(delivered[bob].size(), 10U);

  run_for(limits::save_interval);
  mesh->stop(alice);
  mesh->start(alice);
  EXPECT_EQ(mesh->status(alice).spent_today, 1000);
}

TEST_F(MeshTest, UnderFirstHopLaterRelaysVerifyOnlyReceipts) {
  settings.verification = Verification::first_hop;
  line_up();
  talk(alice, bob, 20);
  const std::uint64_t for_receipts = 2 * sent_by<Signed<Receipt>>(bob).size();
  EXPECT_EQ(counters(first).data.verify.count,
            sent_by<Data>(alice).size() + sent_by<Manifest>(alice).size() + for_receipts);
  EXPECT_EQ(counters(last).data.verify.count, for_receipts);
  EXPECT_EQ(counters(bob).data.verify.count, 2U);
}

TEST_F(MeshTest, DestinationTakesNoPacketsThatItCannotReceipt) {
  line_up();
  tamper = [](std::size_t from, Frame& frame) {
    if (from == last) if_vouched(frame, [](auto& vouched) { vouched.signature.back() ^= 1; });
    return true;
  };
  talk(alice, bob, 30);
  EXPECT_TRUE(delivered[bob].empty());
  EXPECT_TRUE(sent_by<Signed<Receipt>>(bob).empty());
}

TEST_F(MeshTest, RestartedNodeWorksOnWithoutAnAccessPointUnlessItWasRebooted) {
  line_up();
  mesh->stop(harbour);
  mesh->stop(first);
  mesh->start(first);
  EXPECT_EQ(delivered[bob], talk(alice, bob, 1));
  mesh->stop(first);
  (*mesh)[first].setup.boot_id = "another";
  mesh->start(first);
  EXPECT_FALSE(mesh->status(first).ticket);
}

TEST_F(MeshTest, NodeWhoseClockJumpsRegistersAgain) {
  line_up();
  (*mesh)[first].clock_offset += 10min;
  run_for(15s);
  EXPECT_EQ(delivered[bob], talk(alice, bob, 1));
}

TEST_F(MeshTest, GatewayIsSoonBackWhenItsClockIsSetBack) {
  line_up();
  (*mesh)[harbour].wall_clock_error = -25s;
  mesh->reload(harbour);
  run_for(limits::beacon_life + limits::beacon_gap);
  EXPECT_EQ(mesh->status(alice).gateway, address_of(harbour));
}

TEST_F(MeshTest, FlowLosesNothingWhenNodesTakeNewKeys) {
  line_up();
  std::vector<Bytes> sent = talk(alice, bob, 1);
  for (const Member member : {alice, first, bob}) {
    renew(member, *tools::generate_key("sect233k1"), tools::not_after(*mesh->ca));
    for (Bytes& packet : talk(alice, bob, 20, 100ms)) sent.push_back(std::move(packet));
    EXPECT_EQ(mesh->status(member).ticket->key.curve, "sect233k1");
  }
  run_for(5s);
  EXPECT_EQ(delivered[bob], sent);
  EXPECT_EQ(sent_by<Signed<Order>>(alice).size(), 1U);
  EXPECT_EQ(account("first").relayed, sent.size() * packet_size);
}

TEST_F(MeshTest, NoNodeMayTakeTheOperatorsAccount) {
  line_up();
  EXPECT_EQ(mesh->status(join("operator", bob)).denial, "the account name 'operator' is kept for access points");
}

TEST_F(MeshTest, ForgeriesAreCutOffBeforeVerification) {
  line_up();
  Signed<Envelope> forged = envelope_from(alice, Probe{});
  forged.signature.back() ^= 1;
  const std::uint64_t before = counters(first).control.verify.count;
  for (int i = 0; i < 1000; ++i) inject(alice, first, forged);
  EXPECT_EQ(counters(first).control.verify.count - before, limits::forgeries.burst);
  EXPECT_EQ(counters(first).dropped(Drop::rate_limited), 1000U - limits::forgeries.burst);
  EXPECT_EQ(delivered[first], talk(bob, first, 1));
}

TEST_F(MeshTest, LossyLinksAreBookedAsDelivered) {
  options.reach.loss = 0.1;
  line_up();
  talk(alice, bob, 200, 20ms);
  run_for(20s);
  EXPECT_GT(delivered[bob].size(), 100U);
  EXPECT_EQ(account("bob").received, delivered[bob].size() * packet_size);
}

TEST_F(MeshTest, AuditFindsEveryKindOfTampering) {
  books_are_sound = false;
  const std::pair<const char*, const char*> cases[]{
      {"UPDATE accounts SET balance = balance + 1 WHERE name = 'bob'", "account 'bob'"},
      {"UPDATE entries SET amount = amount + 1 WHERE kind = 'relayed'", "differ from its claim"},
      {"UPDATE entries SET amount = 1 WHERE account = 'bob' AND kind = 'opening'", "not a credit"},
      {"DELETE FROM evidence", "no evidence"},
      {"UPDATE evidence SET claim = x'00'", "malformed"},
      {"UPDATE evidence SET source = 'bob'", "another flow"},
      {"UPDATE tickets SET ticket = (SELECT min(ticket) FROM tickets)", "a ticket on its route"},
      {"UPDATE accounts SET earned = 0", "account 'first'"},
      {"UPDATE evidence SET format = 1", "does not verify"},
      {"UPDATE secrets SET value = zeroblob(32)", "differ from its claim"},
  };
  const ScratchFolder folder;
  line_up(folder.file("ledger"));
  talk(alice, bob, 3);
  run_for(4s);
  SQLite::Database original{folder.file("ledger"), SQLite::OPEN_READWRITE};
  int copies = 0;
  for (const auto& [change, fault] : cases) {
    const std::string copy = folder.file(std::to_string(++copies));
    original.exec("VACUUM INTO '" + copy + "'");
    SQLite::Database{copy, SQLite::OPEN_READWRITE}.exec(change);
    Ledger changed{copy, Opening::existing};
    const Audit result = audit(changed, *mesh->admission);
    ASSERT_FALSE(result.faults.empty()) << change;
    EXPECT_NE(result.faults[0].find(fault), std::string::npos) << result.faults[0];
  }
  original.exec("PRAGMA user_version = 3");
  EXPECT_THROW(Ledger(folder.file("ledger"), Opening::or_create), tools::Error);
}

TEST_F(MeshTest, SimulationRepeatsFromItsSeed) {
  Scenario scenario;
  scenario.nodes = 12;
  scenario.seconds = 3;
  scenario.rate = 10;
  scenario.speed = 20;
  const auto run = [&](const char* algorithm) {
    const Simulation report = simulate(scenario, algorithm, options.stopwatch);
    EXPECT_EQ(report.provider, "meshcrypt");
    EXPECT_EQ(report.audit.fault_count, 0U);
    EXPECT_GT(report.counters.received.packets, report.offered / 2);
    return std::tuple{report.other_frames.bytes, report.counters.drops, report.accounts};
  };
  for (const char* algorithm : {"xtr170", "ntrusign127"}) EXPECT_EQ(run(algorithm), run(algorithm)) << algorithm;
  for (const char* curve :
       {"secp160r1", "secp160k1", "prime256v1", "secp256k1", "secp384r1", "brainpoolP256r1", "brainpoolP384r1"}) {
    run(curve);
  }
  const auto expected = run("sect283k1");
  EXPECT_EQ(run("sect283k1"), expected);
  ++scenario.seed;
  EXPECT_NE(run("sect283k1"), expected);
}

TEST(SignatureCost, FollowsThePublishedFormulas) {
  Counters counters;
  counters.sent.packets = counters.received.packets = 100;
  counters.relayed.packets = 300;
  counters.data = {{110, 110 * 10us}, {400, 400 * 20us}};
  const SignatureCost cost = signature_cost(counters, 10);
  EXPECT_DOUBLE_EQ(cost.measured, (1100 + 8000) / 500.0);
  EXPECT_DOUBLE_EQ(cost.published_every_hop, (11 + 62) / 5.0);
  EXPECT_DOUBLE_EQ(cost.published_first_hop, 33 / 5.0);
}

}  // namespace
}  // namespace meshcrypt::scpd
