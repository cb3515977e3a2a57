// Property 10 of docs/scpd-security.md: a revoked certificate is shut out of every connected node within 15 seconds.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/scpd/ledger/copy.hpp"

namespace meshcrypt::scpd {
namespace {

class Property10 : public MeshTest {
 protected:
  // The revoked node takes no notice.
  void revoke(std::size_t station, std::int64_t number = 1) {
    deaf.insert(station);
    mesh->give_crl(harbour, mesh->make_crl(number, {station}));
  }

  // 0 if it has none.
  std::uint64_t crl_number_at(std::size_t station) {
    const NodeStatus status = mesh->status(station);
    return status.crls.empty() ? 0 : status.crls.front().edition.number;
  }

  bool has_neighbour(std::size_t station, std::size_t other) {
    return std::ranges::count(mesh->status(station).neighbours, address_of(other), &NeighbourStatus::address) > 0;
  }

  // With a ledger of its own, so that it does not learn of its revocation from that.
  std::size_t steal_access_point(std::size_t neighbour) {
    const std::size_t stolen = add_access_point("stolen", neighbour);
    run_for(4s);
    mesh->stop(stolen);
    back_up_ledger(folder.file("ledger"), folder.file("copy"));
    (*mesh)[stolen].ledger = &copy_.emplace(folder.file("copy"), Opening::existing);
    mesh->start(stolen);
    return stolen;
  }

  void TearDown() override {
    MeshTest::TearDown();
    mesh.reset();
  }

  ScratchFolder folder;

 private:
  std::optional<Ledger> copy_;
};

TEST_F(Property10, RelayCutsTheOpenFlowOfARevokedSource) {
  line_up();
  talk(alice, bob, 1);
  revoke(alice);
  run_for(1s);
  talk(alice, bob, 10, 500ms);
  EXPECT_EQ(counters(first).relayed.packets, 1U);
  EXPECT_FALSE(has_neighbour(first, alice));
  EXPECT_EQ(lines_with(harbour, "alice (10.77.0.2) was revoked at 2030-01-01T00:00:01Z for keyCompromise"), 1);
}

TEST_F(Property10, NeighboursNeitherTakeFromARevokedNodeNorSendToIt) {
  line_up();
  talk(alice, first, 1);
  talk(first, alice, 1);
  HandFlow open = order_by_hand({alice, first});
  revoke(alice);
  run_for(1s);
  send_by_hand(open, address_of(first), 1, alice);
  talk(first, alice, 10, 500ms);
  EXPECT_EQ(delivered[first].size(), 1U);
  EXPECT_EQ(delivered[alice].size(), 1U);
}

TEST_F(Property10, AccompliceCannotOrderAFlowToARevokedNode) {
  line_up();
  talk(bob, alice, 1);
  deaf.insert(bob);
  revoke(alice);
  run_for(1s);
  const std::size_t orders = sent_by<Signed<Order>>(last).size();
  order_by_hand({bob, last, first, alice});
  EXPECT_EQ(sent_by<Signed<Order>>(last).size(), orders);
}

TEST_F(Property10, TrafficGoesRoundARevokedRelay) {
  line_up();
  talk(alice, harbour, 1);
  mesh->set_in_range(join("detour", last), alice, true);
  run_for(4s);
  revoke(first);
  talk(alice, harbour, 14, 1s);
  const std::uint64_t relayed = counters(first).relayed.packets;
  delivered.clear();
  EXPECT_EQ(delivered[harbour], talk(alice, harbour, 3));
  EXPECT_EQ(counters(first).relayed.packets, relayed);
}

TEST_F(Property10, RevokedNodeIsToldWhyAndGetsNoNewTicket) {
  line_up();
  mesh->give_crl(harbour, mesh->make_crl(1, {alice}));
  run_for(30s);
  EXPECT_FALSE(mesh->status(alice).ticket);
  EXPECT_TRUE(mesh->status(alice).denial.starts_with("revoked at"));
  EXPECT_EQ(lines_with(alice, "own certificate was revoked"), 1);
  EXPECT_EQ(lines_with(alice, "registration denied"), 1);
  EXPECT_EQ(lines_with(harbour, "denied alice (10.77.0.2): revoked"), 1);
}

TEST_F(Property10, RevokedAccessPointLosesItsNodes) {
  line_up(folder.file("ledger"));
  const std::size_t stolen = steal_access_point(alice);
  const std::size_t carol = join("carol", stolen);
  mesh->set_in_range(carol, alice, true);
  run_for(4s);
  ASSERT_EQ(mesh->status(alice).gateway, address_of(stolen));
  ASSERT_EQ(mesh->status(carol).ticket->issuer, mesh->status(stolen).ticket->issuer);
  talk(alice, stolen, 1);

  revoke(stolen);
  run_for(14s);
  talk(alice, stolen, 1);
  EXPECT_EQ(delivered[stolen].size(), 1U);
  for (const std::size_t node : {std::size_t{alice}, carol}) {
    EXPECT_EQ(mesh->status(node).gateway, address_of(harbour)) << node;
    EXPECT_EQ(mesh->status(node).ticket->issuer, mesh->status(harbour).ticket->issuer) << node;
    EXPECT_EQ(lines_with(node, "10.77.0.6 is no longer trusted"), 1) << node;
  }
  EXPECT_EQ(delivered[bob], talk(carol, bob, 1));
}

TEST_F(Property10, TicketFromARevokedAccessPointIsVoid) {
  line_up(folder.file("ledger"));
  const std::size_t stolen = steal_access_point(alice);
  const std::size_t mallory = join("mallory", stolen);
  deaf.insert(mallory);
  revoke(stolen);
  run_for(1s);
  inject(mallory, alice, envelope_from(mallory, Probe{}));
  EXPECT_FALSE(has_neighbour(alice, mallory));
}

// An access point's standing ends by revocation, or with its certificate.
class Property10Former : public Property10, public testing::WithParamInterface<bool> {
 protected:
  void SetUp() override {
    Property10::SetUp();
    line_up(folder.file("ledger"));
    former = steal_access_point(first);
    if (!GetParam()) renew(former, *tools::generate_key(options.algorithm), floor<tools::Duration>(mesh->time()) + 10s);
    run_for(4s);
    mesh->stop(former);
  }

  void end_its_standing() {
    if (GetParam()) revoke(former);
    run_for(15s);
  }

  std::size_t former = 0;
};

INSTANTIATE_TEST_SUITE_P(, Property10Former, testing::Bool(),
                         [](const auto& each) { return each.param ? "revoked" : "expired"; });

TEST_P(Property10Former, AccessPointCannotVoidAClaim) {
  end_its_standing();
  tamper = [](std::size_t, Frame& frame) { return !carries_claims(frame); };
  talk(alice, bob, 1);
  run_for(4s);
  const auto petitions = sent_by<Signed<Petition>>(first);
  const auto claim =
      std::find_if(petitions.rbegin(), petitions.rend(), [](const auto& each) { return carries_claims(each); });
  const Answer rejection{issuer_id((*mesh)[former].setup.identity.key), id_of(claim->body), std::vector<Verdict>(1)};
  inject(former, first, signed_by(former, rejection));
  EXPECT_EQ(mesh->status(first).pending_claims, 1U);
}

TEST_P(Property10Former, StopListIsDroppedHoweverHighItsNumber) {
  credit("alice", -account("alice").balance);
  run_for(2s);
  const auto number = std::numeric_limits<std::uint64_t>::max();
  const Bytes list =
      encode(signed_by(former, StopList{{(*mesh)[former].setup.certificate, ledger->id(), number, hash({})}}));
  const Edition edition{ledger->id(), number, {}, static_cast<std::uint32_t>(list.size())};
  push(first, alice, edition, list);
  ASSERT_FALSE(mesh->status(alice).stopped);
  end_its_standing();
  EXPECT_TRUE(mesh->status(alice).stopped);
  push(first, alice, edition, list);
  EXPECT_TRUE(mesh->status(alice).stopped);
}

TEST_F(Property10, NodeThatARevokedAccessPointHasMisledFindsItsWayBack) {
  line_up(folder.file("ledger"));
  const std::size_t stolen = steal_access_point(alice);
  revoke(stolen);
  run_for(15s);
  const std::size_t carol = join("carol", stolen);
  ASSERT_TRUE(mesh->status(carol).ticket);
  mesh->set_in_range(carol, alice, true);
  run_for(15s);
  EXPECT_EQ(delivered[bob], talk(carol, bob, 1));
}

TEST_F(Property10, SecretIsRotatedAndEarlierClaimsAreStillPaid) {
  line_up(folder.file("ledger"));
  const std::size_t stolen = steal_access_point(harbour);
  tamper = [](std::size_t, Frame& frame) { return !carries_claims(frame); };
  talk(alice, bob, 10);
  revoke(stolen);
  run_for(30s);
  mesh->give_crl(harbour, mesh->make_crl(2, {stolen, bob}));
  tamper = nullptr;
  run_for(5s);
  EXPECT_EQ(gain("first"), 300);
  EXPECT_EQ(ledger->newest_secret(), 1U);
  EXPECT_EQ(lines_with(harbour, "rotated"), 1);
  for (const Member member : {harbour, alice, first, last})
    EXPECT_EQ(mesh->status(member).ticket->terms.secret, 1U) << member;
  talk(alice, last, 10);
  run_for(5s);
  EXPECT_EQ(gain("first"), 900);
}

TEST_F(Property10, LowerNumberNeverWinsEvenAfterARestart) {
  line_up();
  const CrlRef older = mesh->make_crl(1, {});
  revoke(alice, 2);
  run_for(2s);
  (*mesh)[harbour].office.reset();
  for (const Member member : {harbour, first, last, bob}) {
    mesh->stop(member);
    mesh->start(member);
    mesh->give_crl(member, older);
    EXPECT_EQ(crl_number_at(member), 2U) << member;
  }
  EXPECT_EQ(lines_with(harbour, "ignoring CRL number 1, which is older than number 2"), 1);
}

TEST_F(Property10, AccessPointsOutOfEachOthersReachShareTheCrlThroughTheLedger) {
  line_up();
  const std::size_t island = join("island", mesh->add("far", true));
  mesh->give_crl(harbour, mesh->make_crl(3, {}));
  run_for(3s);
  EXPECT_EQ(crl_number_at(island), 3U);
}

TEST_F(Property10, ForgedCrlIsNotTaken) {
  line_up();
  Bulletin forged = *mesh->make_crl(9, {bob});
  forged.bytes.back() ^= 1;
  push(alice, first, forged.edition, forged.bytes);
  EXPECT_EQ(counters(first).dropped(Drop::untrusted), 1U);
  EXPECT_EQ(crl_number_at(first), 0U);
}

TEST_F(Property10, CrlThatIsTooLargeToTravelCountsAtItsAccessPointWhichSaysSo) {
  line_up();
  const auto crl = std::make_shared<RevocationList>(*mesh->make_crl(1, {last}));
  crl->bytes.resize(crl->edition.size = limits::bulletin_size + 1);
  mesh->give_crl(harbour, crl);
  run_for(1s);
  EXPECT_FALSE(has_neighbour(harbour, last));
  EXPECT_EQ(lines_with(harbour, "larger than 1048576 bytes"), 1);
  EXPECT_TRUE(sent_by<Offer>(harbour).empty());
}

TEST_F(Property10, NeighbourThatDawdlesKeepsNothingBack) {
  line_up();
  const CrlRef crl = mesh->make_crl(1, {alice});
  const Edition endless{crl->edition.subject, 99, {}, limits::bulletin_size};
  inject(alice, first, envelope_from(alice, Offer{{endless}}));
  mesh->give_crl(harbour, crl);
  for (std::uint32_t piece = 0; piece < 5; ++piece) {
    inject(
        alice, first,
        envelope_from(alice, Piece{{endless, piece * std::uint32_t{limits::piece_size}}, Bytes(limits::piece_size)}));
    run_for(1s);
  }
  EXPECT_EQ(crl_number_at(first), 1U);
}

TEST_F(Property10, RevokedNeighbourCannotSpoilADownloadFromAnother) {
  line_up();
  const CrlRef crl = mesh->make_crl(1, {alice});
  std::vector<Bytes> spoilers;
  tamper = [&](std::size_t from, Frame& frame) {
    if (from == first && std::holds_alternative<Fetch>(frame)) {
      Envelope junk = envelope_from(alice, Piece{{crl->edition, 0}, Bytes(crl->bytes.size())}).body;
      junk.link = (*mesh)[last].link.address;
      spoilers.push_back(encode_frame(signed_by(alice, junk)));
    }
    return true;
  };
  mesh->give_crl(harbour, crl);
  for (int i = 0; i < 100; ++i) {
    run_for(1ms);
    for (const Bytes& junk : std::exchange(spoilers, {})) mesh->inject(first, (*mesh)[last].link, junk);
  }
  tamper = nullptr;
  EXPECT_EQ(crl_number_at(first), 1U);
}

TEST_F(Property10, StolenAccessPointCannotCrowdOutTheCrlWithTicketsOfItsOwnMaking) {
  line_up(folder.file("ledger"));
  const std::size_t stolen = steal_access_point(alice);
  run_for(1s);
  const CrlRef crl = mesh->make_crl(1, {stolen});
  for (std::uint8_t host = 1; host <= 2 * limits::downloads; ++host) {
    Ticket made_up = ticket_of(stolen).body;
    made_up.address.back() = host;
    const Offer endless{{{crl->edition.subject, 99, {}, limits::bulletin_size}}};
    inject(
        stolen, alice,
        signed_by(stolen, Envelope{signed_by(stolen, made_up), (*mesh)[stolen].link.address, mesh->time(), endless}));
  }
  mesh->give_crl(harbour, crl);
  run_for(1s);
  EXPECT_EQ(crl_number_at(alice), 1U);
}

}  // namespace
}  // namespace meshcrypt::scpd
