// Property 9 of docs/scpd-security.md: credit runs out, and no one pays a price that it has not been shown.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/mesh_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

// Each account can pay to send 100 packets, or to receive 200.
class Property9 : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    options.policy.opening_credit = 20'000;
    line_up();
  }

  void exhaust(const std::string& name) {
    credit(name, -account(name).balance);
    run_for(2s);
  }

  // Far faster than anything is booked.
  std::size_t flood(std::size_t from, std::size_t to) {
    talk(from, to, 1);
    talk(from, to, 300, 100us);
    run_for(5s);
    return delivered[to].size();
  }
};

TEST_F(Property9, AccessPointStopsASourceAtItsLimit) {
  EXPECT_EQ(flood(alice, harbour), 100U);
  EXPECT_EQ(account("alice").balance, 0);
}

TEST_F(Property9, AccessPointStopsADestinationAtItsLimit) {
  EXPECT_EQ(flood(harbour, alice), 200U);
  EXPECT_EQ(account("alice").balance, 0);
}

TEST_F(Property9, AccessPointStopsAFlowThatItRelays) {
  const std::size_t carol = join("carol", harbour);
  EXPECT_EQ(flood(carol, last), 100U);
  EXPECT_EQ(account("carol").balance, 0);
}

TEST_F(Property9, NodesOfOneAccountShareItsLimit) {
  const std::size_t other = join("alice", bob);
  talk(other, harbour, 60, 1ms);
  EXPECT_EQ(flood(alice, harbour), 100U);
}

TEST_F(Property9, CreditLimitLowersTheFloor) {
  (*mesh)[harbour].policy.credit_limit = 10'000;
  mesh->reload(harbour);
  run_for(2s);
  EXPECT_EQ(flood(alice, harbour), 150U);
}

TEST_F(Property9, AllOfTheCreditCanBeUsedWhateverIsLostOrBookedMeanwhile) {
  tamper = [](std::size_t from, Frame& frame) {
    const std::uint32_t number = packet_number(frame);
    return number == 0 || from != first || number % 4 != 0;
  };
  talk(harbour, alice, 260, 30ms);
  EXPECT_EQ(delivered[alice].size(), 195U);
  EXPECT_EQ(counters(harbour).dropped(Drop::no_credit), 0U);
}

TEST_F(Property9, PacketsLostJustBeforeTheLimitDoNotHoldItsCredit) {
  talk(harbour, alice, 190, 1ms);
  tamper = [](std::size_t, Frame& frame) { return !is_cargo(encode_frame(frame)); };
  talk(harbour, alice, 100, 1ms);
  tamper = nullptr;
  run_for(5s);
  const std::size_t before = delivered[alice].size();
  talk(harbour, alice, 1);
  EXPECT_EQ(delivered[alice].size(), before + 1);
}

TEST_F(Property9, TwoAccessPointsDoNotBothSpendTheSameCredit) {
  const std::size_t second = add_access_point("second", alice);
  run_for(4s);
  for (int i = 0; i < 150; ++i) {
    for (const std::size_t to : {std::size_t{harbour}, second})
      mesh->send(alice, next_packet(address_of(alice), address_of(to)));
    run_for(5ms);
  }
  run_for(5s);
  EXPECT_GE(account("alice").sent / packet_size, 100U);
  EXPECT_LE(account("alice").sent / packet_size, 130U);
}

TEST_F(Property9, MeterHoldsWhileTheLedgerIsAway) {
  (*mesh)[harbour].office.reset();
  talk(alice, harbour, 60);
  run_for(1min);
  EXPECT_EQ(flood(alice, harbour), 100U);
}

// Both ends ignore the stop list, and the last relay is in league with them and files nothing.
TEST_F(Property9, RelaysStopAFlowBetweenMembersWithinFifteenSeconds) {
  deaf = {alice, bob};
  tamper = [](std::size_t from, Frame& frame) { return from != last || !carries_claims(frame); };
  talk(alice, bob, 100, 1ms);
  talk(alice, bob, 28, 500ms);
  const std::size_t within_the_bound = delivered[bob].size();
  talk(alice, bob, 20, 500ms);
  EXPECT_EQ(delivered[bob].size(), within_the_bound);
}

TEST_F(Property9, DestinationStopsASourceThatNoRelayDoes) {
  deaf = {alice};
  talk(alice, first, 1);
  exhaust("alice");
  talk(alice, first, 1);
  EXPECT_EQ(delivered[first].size(), 1U);
}

TEST_F(Property9, StoppedNodeRelaysAndIsBackWithinTenSecondsOfATopUp) {
  const std::size_t carol = join("carol", alice);
  talk(alice, bob, 110, 5ms);
  run_for(4s);
  EXPECT_EQ(mesh->status(alice).balance, -2000);
  EXPECT_TRUE(mesh->status(alice).stopped);
  ledger->each_booking("first", [](const Booking& booking) { EXPECT_EQ(booking.overdraft, !!booking.evidence); });

  talk(alice, bob, 1);
  talk(first, alice, 1);
  EXPECT_EQ(counters(alice).dropped(Drop::no_credit), 1U);
  EXPECT_EQ(counters(first).dropped(Drop::refused), 1U);
  EXPECT_EQ(delivered[first], talk(carol, first, 1));

  credit("alice", 10'000);
  const Bytes final_packet = talk(alice, bob, 10, 1s).back();
  EXPECT_EQ(delivered[bob].back(), final_packet);
  for (const Member member : {alice, harbour}) {
    EXPECT_EQ(lines_with(member, "stopped"), 1) << member;
    EXPECT_EQ(lines_with(member, "resumed"), 1) << member;
  }
}

TEST_F(Property9, StopOutlastsRestartsWithNoAccessPointInReach) {
  exhaust("alice");
  mesh->stop(harbour);
  for (const Member member : {alice, first, last, bob}) mesh->stop(member);
  for (const Member member : {alice, first, last, bob}) mesh->start(member);
  talk(alice, bob, 1);
  EXPECT_TRUE(delivered[bob].empty());
  EXPECT_EQ(delivered[bob], talk(first, bob, 1));
}

TEST_F(Property9, StoppedNodeReachesTheAccessPointAloneAndForFree) {
  exhaust("alice");
  mesh->send(alice, next_packet(address_of(alice), outside_host));
  EXPECT_EQ(delivered[harbour], talk(alice, harbour, 2));
  EXPECT_EQ(delivered[alice], talk(harbour, alice, 2));
  run_for(5s);
  EXPECT_EQ(account("alice").balance, 0);
  EXPECT_EQ(gain("first"), 0);
  EXPECT_EQ(counters(last).dropped(Drop::claim_rejected), 0U);
  EXPECT_FALSE(file(claim_by(last, 2, sent_by<Signed<Receipt>>(harbour).back())).booked);

  // Once it has credit again, it pays again.
  credit("alice", 1000);
  run_for(2s);
  talk(alice, harbour, 1);
  run_for(4s);
  EXPECT_EQ(account("alice").balance, 800);
}

TEST_F(Property9, FreeFlowCarriesNothingFromOutside) {
  mesh->send(alice, next_packet(address_of(alice), outside_host));
  run_for(3s);
  exhaust("alice");
  mesh->send(harbour, next_packet(outside_host, address_of(alice)));
  run_for(1s);
  EXPECT_TRUE(sent_by<Data>(harbour).empty());
}

TEST_F(Property9, FreeFlowLeadsNowhereElse) {
  HandFlow flow = order_by_hand({last, harbour}, /*free=*/true);
  send_by_hand(flow, outside_host, 1, last);
  EXPECT_TRUE(delivered[harbour].empty());
  talk(alice, bob, 1);
  EXPECT_FALSE(order_by_hand({alice, first, last, bob}, /*free=*/true).cipher);
}

TEST_F(Property9, FreeAllowanceIsSmallHoweverManyFlows) {
  constexpr std::uint64_t allowed = limits::free_bytes / packet_size;
  for (int round = 0; round < 2; ++round) {
    HandFlow direct = order_by_hand({last, harbour}, /*free=*/true);
    HandFlow relayed = order_by_hand({bob, last, harbour}, /*free=*/true);
    for (std::uint64_t declared = 1; declared <= allowed * 2 / 3; ++declared) {
      send_by_hand(direct, address_of(harbour), declared, last);
      send_by_hand(relayed, address_of(harbour), declared, bob);
    }
  }
  run_for(100ms);
  EXPECT_EQ(counters(last).relayed.packets, allowed);
  EXPECT_EQ(delivered[harbour].size(), 2 * allowed);
}

TEST_F(Property9, OnlyAnAccessPointCanLiftAStop) {
  exhaust("alice");
  const auto number = std::numeric_limits<std::uint64_t>::max();
  for (const Member named : {alice, harbour}) {
    const Bytes list =
        encode(signed_by(alice, StopList{{(*mesh)[named].setup.certificate, ledger->id(), number, hash({})}}));
    push(alice, first, {ledger->id(), number, {}, static_cast<std::uint32_t>(list.size())}, list);
  }
  EXPECT_EQ(counters(first).dropped(Drop::untrusted), 2U);
}

TEST_F(Property9, StopListCannotBeCutShortOrRolledBack) {
  run_for(5s);  // for the roster, whose pieces would come between
  exhaust("bob");
  const Piece earlier = sent_by<Piece>(first).back();
  exhaust("first");
  Piece later = sent_by<Piece>(first).back();
  later.bytes.resize(later.bytes.size() - 2 * sizeof(AccountId));
  credit("bob", 1);
  run_for(2s);
  Edition pretended{
      ledger->id(), std::numeric_limits<std::uint64_t>::max(), {}, static_cast<std::uint32_t>(earlier.bytes.size())};
  push(alice, first, pretended, earlier.bytes);
  EXPECT_TRUE(mesh->status(first).stopped);
  pretended.size = static_cast<std::uint32_t>(later.bytes.size());
  push(alice, first, pretended, later.bytes);
  EXPECT_EQ(counters(first).dropped(Drop::untrusted), 1U);
}

TEST_F(Property9, TwoAccessPointsAgreeOnTheStopList) {
  const std::size_t second = add_access_point("second", alice);
  exhaust("bob");
  mesh->stop(harbour);
  credit("bob", 1);
  run_for(2s);
  EXPECT_FALSE(mesh->status(bob).stopped);
  const std::size_t pieces = sent_by<Piece>(second).size();
  mesh->start(harbour);
  run_for(20s);
  EXPECT_FALSE(mesh->status(bob).stopped);
  EXPECT_EQ(sent_by<Piece>(second).size(), pieces);
}

TEST_F(Property9, AccessPointsWithDifferentLimitsSaySo) {
  const std::size_t second = add_access_point("second", alice);
  (*mesh)[second].policy.credit_limit = 1;
  mesh->reload(second);
  exhaust("bob");
  run_for(1min);
  for (const std::size_t station : {std::size_t{harbour}, second})
    EXPECT_EQ(lines_with(station, "`credit_limit`"), 1) << station;
}

TEST_F(Property9, StopListOutlivesTheCertificateThatFirstSignedIt) {
  const tools::Time start = floor<tools::Duration>(mesh->time());
  renew(harbour, (*mesh)[harbour].setup.signer->key(), start + 1min);
  exhaust("bob");
  renew(harbour, (*mesh)[harbour].setup.signer->key(), start + 24h * 365);
  run_for(2min);
  EXPECT_EQ(lines_with(bob, "resumed"), 0);
  const std::size_t newcomer = join("bob", alice);
  run_for(4s);
  EXPECT_TRUE(mesh->status(newcomer).stopped);
  EXPECT_EQ(counters(newcomer).dropped(Drop::untrusted), 0U);
}

class Property9Prices : public MeshTest {
 protected:
  void raise_prices_tenfold() {
    (*mesh)[harbour].policy.tariff = dearer;
    mesh->reload(harbour);
  }

  static constexpr Tariff dearer{.send_price = 2000, .receive_price = 1000, .relay_percent = 60};
};

TEST_F(Property9Prices, NodeThatHasNotBeenToldPaysTheOldPrice) {
  line_up();
  tamper = [](std::size_t from, Frame& frame) {
    return from != bob || !std::holds_alternative<Signed<Petition>>(frame);
  };
  raise_prices_tenfold();
  run_for(1min);
  talk(alice, bob, 10);
  run_for(5s);
  EXPECT_EQ(gain("alice"), -20'000);
  EXPECT_EQ(gain("bob"), -1000);
  EXPECT_EQ(mesh->status(bob).spent, 1000);
  EXPECT_EQ(gain("first"), 300);
}

TEST_F(Property9Prices, NewTariffReachesEveryNodeAndOpenFlowWithinAMinute) {
  for (const auto& [from, to] : {std::pair{alice, harbour}, {harbour, alice}}) {
    line_up();
    std::vector<Bytes> sent = talk(from, to, 1);
    raise_prices_tenfold();
    for (Bytes& packet : talk(from, to, 55, 1s)) sent.push_back(std::move(packet));
    run_for(4s);
    EXPECT_EQ(delivered[to], sent);
    for (const Member member : {harbour, alice, first, last, bob}) {
      EXPECT_EQ(mesh->status(member).ticket->terms.tariff, dearer) << member;
      EXPECT_EQ(lines_with(member, "tariff changed by harbour"), 1) << member;
    }
    const Money before = gain("alice");
    talk(from, to, 1);
    run_for(4s);
    EXPECT_EQ(before - gain("alice"), from == alice ? dearer.send_price : dearer.receive_price);
  }
}

}  // namespace
}  // namespace meshcrypt::scpd
