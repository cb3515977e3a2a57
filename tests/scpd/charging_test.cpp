// Properties 1 to 4 of docs/scpd-security.md: who is charged and who is paid, whatever is filed.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/mesh_fixture.hpp"
#include "tests/scpd/negate.hpp"

namespace meshcrypt::scpd {
namespace {

// Alice has sent bob 25 packets, and nothing has been filed.
class UnfiledFlow : public MeshTest {
 protected:
  static constexpr std::uint64_t bytes = 25 * packet_size;

  void SetUp() override {
    MeshTest::SetUp();
    options.policy.tariff = {.send_price = 207, .receive_price = 101, .relay_percent = 61};
    tamper = [](std::size_t, Frame& frame) { return !carries_claims(frame); };
    line_up();
    talk(alice, bob, 25);
    receipts = sent_by<Signed<Receipt>>(bob);
    ASSERT_EQ(receipts.back().body.received, bytes);
  }

  static constexpr Money share = 25 * 101 * 61 / 100 / 2;
  std::vector<Signed<Receipt>> receipts;
};

using Property1 = UnfiledFlow;

TEST_F(Property1, DestinationThatOverstatesCostsTheSourceOnlyWhatItSigned) {
  Receipt inflated = receipts.back().body;
  inflated.received *= 100;
  EXPECT_TRUE(file(claim_by(last, 2, signed_by(bob, inflated))).booked);
  EXPECT_EQ(account("alice").sent, bytes);
  EXPECT_EQ(gain("alice"), -25 * 207);
}

TEST_F(Property1, SourceThatOverstatesCostsTheDestinationOnlyWhatItReceipted) {
  Receipt receipt = receipts.back().body;
  receipt.voucher.body.sent *= 100;
  receipt.voucher = signed_by(alice, receipt.voucher.body);
  EXPECT_TRUE(file(claim_by(last, 2, signed_by(bob, receipt))).booked);
  EXPECT_EQ(account("bob").received, bytes);
  EXPECT_EQ(gain("bob"), -25 * 101);
}

TEST_F(Property1, DestinationCannotForgeTheVoucher) {
  Receipt forged = receipts.back().body;
  forged.received = forged.voucher.body.sent = 100 * bytes;
  EXPECT_FALSE(file(claim_by(last, 2, signed_by(bob, forged))).booked);
  forged.voucher = signed_by(bob, forged.voucher.body);
  EXPECT_FALSE(file(claim_by(last, 2, signed_by(bob, forged))).booked);
  EXPECT_EQ(gain("alice"), 0);
}

TEST_F(Property1, SourceAndRelayCannotForgeTheReceipt) {
  Signed<Receipt> forged = receipts.back();
  forged.body.received = forged.body.voucher.body.sent = 100 * bytes;
  forged.body.voucher = signed_by(alice, forged.body.voucher.body);
  EXPECT_FALSE(file(claim_by(last, 2, forged)).booked);
  EXPECT_FALSE(file(claim_by(last, 2, signed_by(last, forged.body))).booked);
  EXPECT_EQ(gain("bob"), 0);
}

using Property2 = UnfiledFlow;

TEST_F(Property2, ClaimsFiledByEveryoneInAnyOrderAreBookedOnce) {
  std::vector<Claim> claims;
  for (const Signed<Receipt>& receipt : receipts) {
    for (const Member member : {alice, first, last, bob}) claims.push_back(claim_by(member, member - alice, receipt));
  }
  Random random{2};
  for (int i = 0; i < 60; ++i) EXPECT_TRUE(file(claims[random() % claims.size()]).booked);
  file(claims.back());

  EXPECT_EQ(account("alice").sent, bytes);
  EXPECT_EQ(account("first").relayed, bytes);
  // As if it had been booked in one piece.
  EXPECT_EQ(gain("alice"), -25 * 207);
  EXPECT_EQ(gain("bob"), -25 * 101);
  EXPECT_EQ(gain("first"), share);
  EXPECT_EQ(gain("last"), share);
}

TEST_F(Property2, NegatedSignaturesDoNotMakeANewFlow) {
  Claim claim = claim_by(last, 2, receipts.back());
  EXPECT_TRUE(file(claim).booked);
  for (Bytes* signature : {&claim.order.signature, &claim.receipt.signature}) {
    *signature = with_s_negated(*signature);
    EXPECT_TRUE(file(claim).booked);
  }
  EXPECT_EQ(account("alice").sent, bytes);
  EXPECT_EQ(gain("last"), share);
}

using Property3 = UnfiledFlow;

TEST_F(Property3, NodeOffTheRouteCannotWriteItselfIn) {
  const std::size_t mallory = join("mallory", last);
  Claim claim = claim_by(mallory, 2, receipts.back());
  claim.order.body.route[2] = ticket_id(ticket_of(mallory).body);
  EXPECT_FALSE(file(claim).booked);
  // Not even with the source's help: the destination signed for another order.
  claim.order = signed_by(alice, claim.order.body);
  EXPECT_FALSE(file(claim).booked);
  EXPECT_EQ(gain("mallory"), 0);
}

TEST_F(Property3, RelayThatShowsNoPartIsNotPaid) {
  Receipt bypassed = receipts.back().body;
  bypassed.chain = chain_key_of(last).extend(chain_key_of(alice).start(bypassed.voucher.body));
  const Signed<Receipt> receipt = signed_by(bob, bypassed);
  EXPECT_TRUE(file(claim_by(last, 2, receipt)).booked);
  EXPECT_TRUE(file(claim_by(last, 1, receipt)).booked);
  EXPECT_EQ(gain("first"), 0);
  EXPECT_EQ(gain("last"), share);
}

TEST_F(MeshTest, Property3SpoilingTheChainVoidsNoOnesPay) {
  tamper = [](std::size_t from, Frame& frame) {
    if (from == last) if_vouched(frame, [](auto& vouched) { vouched.chain[0] ^= 1; });
    return true;
  };
  line_up();
  talk(alice, bob, 25);
  run_for(5s);
  EXPECT_EQ(gain("first"), 25 * 100 * 60 / 100 / 2);
  EXPECT_EQ(gain("last"), gain("first"));
  EXPECT_EQ(mesh->status(first).earned, gain("first"));
}

TEST_F(Property3, ForgedVerdictDoesNotMakeARelayGiveUpItsClaim) {
  run_for(4s);
  const Petition petition = sent_by<Signed<Petition>>(first).back().body;
  const Answer rejection{ticket_of(first).body.issuer, id_of(petition), std::vector<Verdict>(1)};
  inject(last, first, signed_by(last, rejection));
  EXPECT_EQ(mesh->status(first).pending_claims, 1U);
  tamper = nullptr;
  run_for(2s);
  EXPECT_EQ(mesh->status(first).earned, share);
}

TEST_F(MeshTest, Property4RelaysInLeagueWithAnEndGainNothing) {
  for (const Tariff tariff : {Tariff{1000, 10, 100}, Tariff{10, 1000, 100}}) {
    options.policy.tariff = tariff;
    line_up();
    talk(alice, bob, 10);
    run_for(5s);
    const Money relays = gain("first") + gain("last");
    EXPECT_EQ(relays, 100);
    EXPECT_LE(relays + gain("alice"), 0);
    EXPECT_LE(relays + gain("bob"), 0);
  }
}

TEST(Property4, HoldsForRandomTariffsRoutesAndCuts) {
  Random random{4};
  for (int round = 0; round < 2000; ++round) {
    Finding finding{};
    finding.source.access_point = random() % 4 == 0;
    finding.destination.access_point = random() % 4 == 0;
    finding.source.account = finding.source.access_point ? operator_account : "source";
    finding.destination.account = finding.destination.access_point ? operator_account : "destination";
    const auto price = [&] { return static_cast<std::uint32_t>(random() % (max_price + 1) >> random() % 21); };
    for (Ticket* end : {&finding.source, &finding.destination}) {
      end->terms.tariff = {price(), price(), static_cast<std::uint8_t>(random() % 101)};
    }
    for (std::uint64_t i = random() % (max_relays + 1); i > 0; --i) finding.sharers.insert(std::to_string(i));
    finding.proven = finding.sharers;

    Progress progress;
    std::map<std::string, Money> gains;
    for (int cut = 0; cut < 5; ++cut) {
      finding.bytes = random() % max_order_limit >> random() % 36;
      Money sum = 0;
      for (const Entry& entry : finding.entries(progress)) {
        progress.add(entry);
        gains[entry.account] += entry.amount;
        sum += entry.amount;
      }
      ASSERT_EQ(sum, 0);
    }
    finding.bytes = progress.charged;
    std::map<std::string, Money> in_one_piece;
    for (const Entry& entry : finding.entries({})) in_one_piece[entry.account] += entry.amount;
    ASSERT_EQ(gains, in_one_piece);

    // The coalition that would gain most is all the relays with one of the ends.
    Money relays = 0;
    for (const std::string& relay : finding.sharers) relays += gains[relay];
    ASSERT_GE(gains[operator_account], 0);
    for (const Ticket* end : {&finding.source, &finding.destination}) {
      ASSERT_TRUE(end->access_point || relays + gains[end->account] <= 0) << round;
    }
  }
}

TEST_F(MeshTest, RelaysShareGoesByAccountAndNotToTheEnds) {
  begin();
  mesh->add("harbour", true);
  std::size_t end = harbour;
  for (const char* name : {"alice", "alice", "carol", "carol", "dave", "bob"}) end = join(name, end);
  talk(alice, end, 10);
  run_for(5s);
  EXPECT_EQ(gain("alice"), -2000);
  EXPECT_EQ(gain("carol"), 300);
  EXPECT_EQ(gain("dave"), 300);
}

}  // namespace
}  // namespace meshcrypt::scpd
