// Property 11 of docs/scpd-security.md: recorded frames change nothing, and a relay cannot frame a source.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/scpd/link/cost.hpp"

namespace meshcrypt::scpd {
namespace {

// A second access point is out of everyone's range, and an outsider carries recordings of it to alice.
class Property11 : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    line_up();
    far = mesh->add("far", true);
    run_for(100ms);
  }

  // Its gateway, its routes, and how often it has asked for the time.
  auto bearings_of(std::size_t station) {
    const NodeStatus status = mesh->status(station);
    std::set<std::vector<Ip>> routes;
    for (const RouteStatus& route : status.routes) routes.insert(route.hops);
    const auto joins = std::ranges::count_if(sent_by<Signed<Petition>>(station), [](const auto& petition) {
      return std::holds_alternative<Join>(petition.body.request);
    });
    return std::tuple{status.gateway, routes, joins};
  }

  Frame latest_beacon_of(std::size_t station) {
    const auto found = std::find_if(air.rbegin(), air.rend(), [&](const Heard& heard) {
      return heard.from == station && control_in<Beacon>(heard.frame);
    });
    return found->frame;
  }

  void expect_replay_to_change_nothing(Duration age) {
    const Frame recorded = latest_beacon_of(far);
    run_for(age);
    const auto before = bearings_of(alice);
    inject(far, alice, recorded);
    run_for(200ms);
    EXPECT_EQ(bearings_of(alice), before) << age / 1s;
    run_for(limits::beacon_life);
  }

  std::size_t far = 0;
};

TEST_F(Property11, BeaconRecordedElsewhereMovesNothing) {
  run_for(limits::early_renewal_pause);
  for (const Duration age : {0s, 5s, 60s}) expect_replay_to_change_nothing(age);
}

TEST_F(Property11, BeaconOfAFormerNeighbourMovesNothing) {
  mesh->set_in_range(far, alice, true);
  run_for(4s);
  ASSERT_EQ(mesh->status(alice).gateway, address_of(far));
  mesh->set_in_range(far, alice, false);
  run_for(limits::beacon_life + 1s);
  expect_replay_to_change_nothing(limits::longest_transit + 1s);
}

TEST_F(Property11, OldBeaconOfALiveNeighbourMovesNothing) {
  const std::size_t carol = join("carol", far);
  const Frame recorded = latest_beacon_of(carol);
  mesh->stop(far);
  run_for(limits::beacon_life + 1s);
  mesh->set_in_range(carol, alice, true);
  run_for(2s);
  inject(carol, alice, recorded);
  run_for(200ms);
  ASSERT_FALSE(sent_by<Echo>(carol).empty());
  EXPECT_EQ(mesh->status(alice).gateway, address_of(harbour));
}

TEST_F(Property11, RecordingDoesNotKeepANodeFromRegistering) {
  const std::size_t carol = mesh->add("carol", false);
  inject(far, carol, latest_beacon_of(far));
  mesh->set_in_range(carol, alice, true);
  for (int second = 0; second < 2; ++second) {
    inject(far, carol, latest_beacon_of(far));
    run_for(1s);
  }
  EXPECT_TRUE(mesh->status(carol).ticket);
}

TEST_F(Property11, OutsiderCannotAcknowledgeForANodeThatIsNotThere) {
  const auto before = bearings_of(alice);
  std::optional<std::uint16_t> polled;
  mesh->on_transmit = [&](std::size_t from, const Transmit& sent) {
    const auto numbering = parse_datagram(sent.datagram).value().numbering;
    if (numbering && from == alice && sent.to == (*mesh)[far].link.address) polled = numbering->number;
    return true;
  };
  inject(far, alice, latest_beacon_of(far));
  inject(far, alice, Acknowledgement{1, mesh->time(), 0, 0, hop_cost, {{polled.value(), 1}}});
  run_for(200ms);
  EXPECT_EQ(bearings_of(alice), before);
}

TEST_F(Property11, RecordedAcknowledgementsKeepNoLinkUpAndTakeNoneDown) {
  talk(alice, harbour, 50);
  const auto link_to_first = [&] { return mesh->status(alice).links.at(0); };
  const std::vector<Acknowledgement> recorded = sent_by<Acknowledgement>(first);
  // Datagrams that alice has not sent draw acknowledgements that name nothing on its way.
  for (std::uint16_t i = 0; i < 30; ++i) mesh->inject(first, (*mesh)[alice].link, numbered({i, true}, {}));
  run_for(10ms);
  const std::vector<Acknowledgement> drawn = sent_by<Acknowledgement>(first);
  for (std::size_t i = 0; i < 20; ++i) inject(first, alice, drawn.at(drawn.size() - 1 - 25 * (i % 2)));
  EXPECT_EQ(link_to_first().loss_in, 0);
  mesh->set_in_range(alice, first, false);
  for (const Acknowledgement& each : recorded) {
    inject(first, alice, each);
    run_for(20ms);
  }
  EXPECT_EQ(link_to_first().state, "down");
}

TEST_F(Property11, GreetingOfANeighboursLastDaemonEndsNoFlow) {
  mesh->set_in_range(alice, first, false);
  run_for(limits::beacon_gap);
  const Frame unheard = latest_beacon_of(first);
  mesh->set_in_range(alice, first, true);
  mesh->stop(first);
  mesh->start(first);
  run_for(2s);
  talk(alice, bob, 1);
  inject(first, alice, unheard);
  talk(alice, bob, 1);
  EXPECT_EQ(sent_by<Signed<Order>>(alice).size(), 1U);
}

TEST_F(Property11, MemberCannotBringBackTheBeaconOfASilentAccessPoint) {
  const std::size_t mallory = join("mallory", alice);
  mesh->set_in_range(far, mallory, true);
  run_for(4s);
  ASSERT_EQ(mesh->status(alice).gateway, address_of(far));
  const auto beacons = sent_by<Beacon>(mallory);
  const auto recorded =
      std::find_if(beacons.rbegin(), beacons.rend(), [](const Beacon& each) { return each.path.size() == 2; });
  mesh->stop(far);
  run_for(limits::beacon_life + 1s);
  inject(mallory, alice, envelope_from(mallory, *recorded));
  EXPECT_EQ(mesh->status(alice).gateway, address_of(harbour));
}

TEST_F(Property11, EnvelopeFromANeighboursOtherLinkDrawsNoTraffic) {
  talk(alice, bob, 1);
  Envelope elsewhere = envelope_from(first, Offer{}).body;
  elsewhere.link.back() = 0xee;
  mesh->inject(alice, {1, elsewhere.link}, encode_frame(signed_by(first, elsewhere)));
  talk(alice, bob, 1);
  EXPECT_EQ(delivered[bob].size(), 2U);
}

TEST_F(Property11, RecordedOrderGivesNoRoute) {
  talk(alice, bob, 1);
  run_for(limits::receipt_timeout);
  const Frame recorded = envelope_from(last, sent_by<Signed<Order>>(last).front());
  mesh->stop(bob);
  mesh->start(bob);
  run_for(1s);
  const auto before = bearings_of(bob);
  const std::size_t replies = sent_by<Signed<OrderReply>>(bob).size();
  inject(last, bob, recorded);
  run_for(1s);
  ASSERT_GT(sent_by<Signed<OrderReply>>(bob).size(), replies);
  EXPECT_EQ(bearings_of(bob), before);
}

TEST_F(Property11, RepeatedRouteErrorBreaksNoRoute) {
  talk(alice, bob, 1);
  const Signed<RouteError> error = signed_by(last, RouteError{sent_by<Data>(alice).back().flow, 2});
  inject(last, first, envelope_from(last, error));
  talk(first, bob, 1);
  const auto before = bearings_of(first);
  inject(alice, first, envelope_from(alice, error));
  EXPECT_EQ(bearings_of(first), before);
}

TEST_F(Property11, GrantThatIsHeldBackMovesNoClock) {
  std::optional<Frame> grant;
  tamper = [&](std::size_t from, Frame& frame) {
    const auto* answer = std::get_if<Signed<Answer>>(&frame);
    if (!answer || from != first || !std::holds_alternative<Grant>(answer->body.outcome)) return true;
    if (!grant) grant = frame;
    return false;
  };
  const Time issued = mesh->status(alice).ticket->issued;
  mesh->reload(alice);
  run_for(limits::petition_life - 1s);
  inject(first, alice, grant.value());
  ASSERT_GT(mesh->status(alice).ticket->issued, issued);
  run_for(1s);
  inject(first, alice, envelope_from(first, Probe{}));
  EXPECT_LT(std::chrono::abs(sent_by<Signed<Envelope>>(alice).back().body.time - mesh->time()), 100ms);
}

TEST_F(Property11, RelayCannotMakeARestartLookLikeACopiedCard) {
  run_for(10s);
  std::vector<Frame> held;
  tamper = [&](std::size_t from, Frame& frame) {
    if (from != alice || !std::holds_alternative<Signed<Petition>>(frame)) return true;
    held.push_back(frame);
    return false;
  };
  while (held.empty()) run_for(1s);
  tamper = nullptr;
  mesh->stop(alice);
  mesh->start(alice);
  run_for(10s);
  const std::size_t answers = sent_by<Signed<Answer>>(first).size();
  inject(alice, first, held.front());
  run_for(1s);
  ASSERT_GT(sent_by<Signed<Answer>>(first).size(), answers);
  run_for(limits::idle_inquiry);
  EXPECT_EQ(lines_with(harbour, "duplicate"), 0);
}

TEST_F(Property11, RelayCannotMakeASourceLookAsIfItSentMoreThanItSigned) {
  together = 1;
  talk(alice, bob, 1);
  delivered.clear();
  // The last relay holds four packets back, and spoils the signature on the fifth.
  tamper = [](std::size_t from, Frame& frame) {
    auto* data = std::get_if<Data>(&frame);
    if (data && from == last && data->sequence == 6) data->signature.back() ^= 1;
    return !data || from != last || data->sequence >= 6;
  };
  talk(alice, bob, 5);
  for (const Data& data : sent_by<Data>(last)) {
    if (data.sequence < 6) inject(last, bob, data);
  }
  run_for(1s);
  EXPECT_EQ(counters(bob).dropped(Drop::unpaid), 0U);
  EXPECT_EQ(delivered[bob].size(), 4U);
  for (const Signed<Receipt>& receipt : sent_by<Signed<Receipt>>(bob)) {
    EXPECT_LE(receipt.body.received, receipt.body.voucher.body.sent);
  }

  // Nor does bob go on to treat alice as a forger.
  const std::uint64_t verified = counters(bob).data.verify.count;
  talk(alice, bob, 20);
  EXPECT_EQ(counters(bob).data.verify.count - verified, 20 / settings.bundle);
}

}  // namespace
}  // namespace meshcrypt::scpd
