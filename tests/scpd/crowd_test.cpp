// How nodes with many neighbours save on control messages, and that no one is the worse for it.
#include "tests/scpd/mesh_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

// Bystanders are in range of both relays, which makes those two crowded.
class Crowd : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    line_up();
    for (std::size_t i = 0; i <= limits::few_neighbours; ++i) mesh->set_in_range(join("bystander", first), last, true);
    run_for(8s);
  }

  std::ptrdiff_t claims_filed_by(std::size_t station) {
    return std::ranges::count_if(
        air, [&](const Heard& heard) { return heard.from == station && carries_claims(heard.frame); });
  }
};

TEST_F(Crowd, LastRelaysClaimSparesTheOthersTheirs) {
  talk(alice, bob, 10);
  run_for(10s);
  EXPECT_EQ(gain("first"), 300);
  EXPECT_EQ(mesh->status(first).pending_claims, 0U);
  EXPECT_EQ(claims_filed_by(first), 0);
}

TEST_F(Crowd, Property3RelayThatAnotherClaimHasNotPaidFilesItsOwn) {
  tamper = [](std::size_t from, Frame& frame) {
    if (from == last) if_vouched(frame, [](auto& vouched) { vouched.chain[0] ^= 1; });
    return true;
  };
  talk(alice, bob, 10);
  run_for(3s);
  const auto answers = sent_by<Signed<Answer>>(harbour);
  for (const Signed<Answer>& answer : answers) inject(last, first, envelope_from(last, answer));
  Answer forged = answers.back().body;
  forged.outcome = std::vector{Verdict{true, id_of(sent_by<Signed<Order>>(alice).back().body), 10 * packet_size}};
  inject(last, first, envelope_from(last, signed_by(last, forged)));
  run_for(10s);
  EXPECT_EQ(gain("first"), 300);
}

TEST_F(Crowd, Property9StaleClaimsDoNotPutAnHonestRelayOff) {
  tamper = [](std::size_t from, Frame& frame) { return from != last || !carries_claims(frame); };
  talk(alice, bob, 1);
  for (std::size_t filed = 0; filed < 3; ++filed) {
    talk(alice, bob, 10, 300ms);
    const Verdict verdict = file(claim_by(last, 2, sent_by<Signed<Receipt>>(bob).at(2 + filed)));
    const Answer answer{ticket_of(harbour).body.issuer, {}, std::vector{verdict}};
    inject(last, first, envelope_from(last, signed_by(harbour, answer)));
  }
  talk(alice, bob, 3, 300ms);
  EXPECT_GE(account("alice").sent, 25 * packet_size);
}

TEST_F(Crowd, BrokenRouteIsMendedWithoutAFlood) {
  const std::size_t far = join("far", bob);
  talk(first, far, 1);
  mesh->set_in_range(first, last, false);
  air.clear();
  const std::vector<Bytes> sent = talk(first, far, 10, 100ms);
  EXPECT_EQ(delivered[far].back(), sent.back());
  EXPECT_TRUE(sent_by<RouteRequest>(alice).empty() && sent_by<RouteRequest>(harbour).empty());
  EXPECT_EQ(sent_by<RouteRequest>(first).size(), 1U);
}

TEST_F(Crowd, BeaconsLeaveTheCertificateOutAndANewcomerStillGetsIt) {
  EXPECT_TRUE(sent_by<Beacon>(first).back().certificate.empty());
  const std::size_t newcomer = join("newcomer", first);
  EXPECT_TRUE(mesh->status(newcomer).ticket);
  // So does a node that has a gateway, and so has no cause to ask for beacons.
  const std::size_t second = mesh->add("second", true);
  mesh->set_in_range(first, alice, false);
  mesh->set_in_range(alice, last, true);
  tamper = [&](std::size_t from, Frame& frame) {
    const Beacon* beacon = control_in<Beacon>(frame);
    return from != last || !beacon || beacon->announcement.body.address != address_of(second);
  };
  mesh->set_in_range(second, first, true);
  run_for(4s);
  mesh->set_in_range(first, alice, true);
  run_for(4s);
  EXPECT_EQ(mesh->status(alice).gateways.size(), 2U);
}

}  // namespace
}  // namespace meshcrypt::scpd
