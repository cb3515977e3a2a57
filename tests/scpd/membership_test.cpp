// One ledger for the mesh, one device for a certificate, and what a node knows of its account.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/scpd/ledger/copy.hpp"

namespace meshcrypt::scpd {
namespace {

class TwoLedgers : public MeshTest {
 protected:
  void TearDown() override {
    MeshTest::TearDown();
    mesh.reset();
  }

  void restart_with(std::size_t access_point, Ledger& books) {
    mesh->stop(access_point);
    (*mesh)[access_point].ledger = &books;
    mesh->start(access_point);
  }

  std::ptrdiff_t warnings_at(std::size_t station) {
    return std::ranges::count_if(mesh->status(station).warnings,
                                 [](const std::string& text) { return text.starts_with("two ledgers"); });
  }

  // Older than the mesh's own.
  std::unique_ptr<Ledger> other = std::make_unique<Ledger>(":memory:", Opening::or_create);
};

TEST_F(TwoLedgers, NodesStayWithTheirsAndBothSidesNameTheCause) {
  line_up();
  run_for(limits::probation);
  const std::size_t rival = add_access_point("rival", alice, other.get());
  run_for(10s);
  for (const std::size_t station : {std::size_t{alice}, std::size_t{harbour}, rival}) {
    EXPECT_EQ(warnings_at(station), 1) << station;
    EXPECT_EQ(lines_with(station, "two ledgers"), 1) << station;
  }
  EXPECT_EQ(mesh->status(alice).gateway, address_of(harbour));

  // Not even when their own falls silent, and they reboot.
  mesh->stop(harbour);
  mesh->stop(alice);
  (*mesh)[alice].setup.boot_id = "another";
  mesh->start(alice);
  run_for(30s);
  EXPECT_FALSE(mesh->status(alice).ticket);
  EXPECT_EQ(other->accounts().size(), 1U);

  restart_with(rival, *ledger);
  run_for(15s);
  EXPECT_EQ(delivered[bob], talk(alice, bob, 1));
}

TEST_F(TwoLedgers, NoFlowAndNoClaimCrossesBetweenThem) {
  line_up();
  run_for(limits::probation);
  const std::size_t rival = add_access_point("rival", alice, other.get());
  const std::size_t carol = join("carol", rival);
  run_for(limits::probation);
  mesh->set_in_range(carol, alice, true);
  run_for(4s);
  talk(carol, alice, 1);
  talk(alice, carol, 1);
  EXPECT_TRUE(delivered[alice].empty() && delivered[carol].empty());

  Petition stray{(*mesh)[alice].setup.certificate, {}, mesh->time(), 1, std::vector<AnyClaim>(1)};
  stray.particulars.ledger = ledger->id();
  const Consult consult{{{}, 1, {address_of(rival)}}, stray, {}};
  const Report report = (*mesh)[rival].office->answer({&consult, 1}, *mesh->admission, mesh->time());
  EXPECT_TRUE(std::holds_alternative<Denial>(report.answers.at(0).answer.body.outcome));
}

TEST_F(TwoLedgers, GrantFromAnotherLedgerThanWasAskedIsRefused) {
  line_up();
  run_for(limits::probation);
  const std::size_t rival = add_access_point("rival", alice, other.get());
  run_for(4s);
  tamper = [](std::size_t from, Frame&) { return from != alice; };
  mesh->reload(alice);
  const Consult overheard{{}, sent_by<Signed<Petition>>(alice).back().body, {}};
  const Report report = (*mesh)[rival].office->answer({&overheard, 1}, *mesh->admission, mesh->time());
  ASSERT_TRUE(std::holds_alternative<Grant>(report.answers.at(0).answer.body.outcome));
  inject(rival, alice, report.answers[0].answer);
  EXPECT_EQ(mesh->status(alice).ledger, ledger->id());
}

TEST_F(TwoLedgers, AccessPointThatBooksInACopyIsNamed) {
  const ScratchFolder folder;
  line_up(folder.file("ledger"));
  add_access_point("sharing", bob);
  back_up_ledger(folder.file("ledger"), folder.file("copy"));
  other = std::make_unique<Ledger>(folder.file("copy"), Opening::existing);
  add_access_point("clone", alice, other.get());
  run_for(10s);
  EXPECT_EQ(warnings_at(harbour), 1);
  EXPECT_EQ(lines_with(harbour, "10.77.0.7 books in a copy"), 1);
}

TEST_F(TwoLedgers, NodesThatStartTogetherAllEndAtTheOlder) {
  line_up();
  add_access_point("rival", alice, other.get());
  run_for(45s);
  for (const Member member : {alice, first, last, bob}) EXPECT_EQ(mesh->status(member).ledger, other->id()) << member;
}

TEST_F(TwoLedgers, NodesFollowTheirOnlyAccessPointToANewLedger) {
  line_up();
  run_for(limits::probation);
  restart_with(harbour, *other);
  run_for(1min);
  EXPECT_EQ(delivered[bob], talk(alice, bob, 1));
  run_for(5s);
  EXPECT_EQ(other->account("alice").value().sent, packet_size);
  EXPECT_EQ(lines_with(alice, "ledger changed"), 1);
}

TEST_F(TwoLedgers, NodesOfARevokedAccessPointJoinTheOthers) {
  line_up();
  run_for(limits::probation);
  const std::size_t rival = add_access_point("rival", alice, other.get());
  const std::size_t carol = join("carol", rival);
  run_for(limits::probation);
  mesh->stop(rival);
  mesh->set_in_range(carol, alice, true);
  mesh->give_crl(harbour, mesh->make_crl(1, {rival}));
  run_for(15s);
  EXPECT_EQ(delivered[bob], talk(carol, bob, 1));
}

TEST_F(MeshTest, CopiedCardIsNamedByBothNodesAndTheAccessPoint) {
  line_up();
  run_for(10s);
  const std::size_t twin = mesh->add_copy_of(alice);
  mesh->set_in_range(twin, bob, true);
  run_for(2 * limits::idle_inquiry + 5s);
  for (const std::size_t station : {std::size_t{alice}, twin, std::size_t{harbour}}) {
    const NodeStatus status = mesh->status(station);
    ASSERT_EQ(status.warnings.size(), 1U) << station;
    EXPECT_TRUE(status.warnings[0].starts_with("duplicate certificate")) << status.warnings[0];
    EXPECT_EQ(lines_with(station, "running as alice (10.77.0.2)"), 1) << station;
  }
  mesh->stop(twin);
  run_for(4min);
  EXPECT_TRUE(mesh->status(alice).warnings.empty());
}

TEST_F(MeshTest, ExpiredCertificateLearnsNothingAndIsNoTwin) {
  line_up();
  const std::size_t successor = mesh->add_copy_of(alice);
  renew(alice, (*mesh)[alice].setup.signer->key(), floor<tools::Duration>(mesh->time()) + 3s);
  run_for(5s);
  mesh->set_in_range(successor, bob, true);
  run_for(5s);
  const Principal& former = (*mesh)[alice].setup.identity;
  Petition inquiry{{}, {}, mesh->time(), 1, Inquiry{}};
  inquiry.particulars.uptime = 1000;
  const Consult consult{{}, inquiry, {former.name, former.account, former.address, former.not_after}};
  const Report report = (*mesh)[harbour].office->answer({&consult, 1}, *mesh->admission, mesh->time());
  EXPECT_TRUE(report.events.empty());
  EXPECT_TRUE(report.answers.at(0).answer.body.statement.ciphertext.empty());
}

TEST_F(MeshTest, KilledRelayAgreesWithTheLedgerAgain) {
  line_up();
  talk(alice, bob, 10);
  mesh->stop(first);  // with its claim neither filed nor saved
  run_for(5s);
  mesh->start(first);
  run_for(1s);
  EXPECT_EQ(gain("first"), 300);
  EXPECT_EQ(mesh->status(first).earned, 300);
}

TEST_F(MeshTest, BalanceFollowsTheLedgerAndNoNeighbourCanReadIt) {
  line_up();
  EXPECT_EQ(mesh->status(alice).balance, options.policy.opening_balance());
  talk(alice, bob, 10);
  run_for(10s);
  EXPECT_EQ(mesh->status(alice).balance, account("alice").balance);
  credit("alice", 12345);
  run_for(limits::idle_inquiry + 1s);
  const Money balance = account("alice").balance;
  EXPECT_EQ(mesh->status(alice).balance, balance);
  const Bytes in_clear = encode(static_cast<std::uint64_t>(balance));
  for (const Heard& heard : air)
    EXPECT_EQ(as_text(encode_frame(heard.frame)).find(as_text(in_clear)), std::string::npos);
}

TEST_F(MeshTest, RestartedNodeShowsItsBalanceWithNoAccessPointInReach) {
  line_up();
  mesh->stop(harbour);
  mesh->stop(alice);
  mesh->start(alice);
  EXPECT_EQ(mesh->status(alice).balance, options.policy.opening_balance());
}

TEST_F(MeshTest, LogTellsOfRegistrationsAndGatewaysOnce) {
  options.policy.ticket_life = 20s;
  line_up();
  run_for(1min);
  EXPECT_EQ(lines_with(alice, "registered with harbour (10.77.0.1): a KiB costs 200 to send"), 1);
  EXPECT_EQ(lines_with(harbour, "registered alice (10.77.0.2) on the account 'alice'"), 1);
  const std::size_t second = add_access_point("second", alice);
  run_for(20s);
  mesh->stop(second);
  run_for(20s);
  EXPECT_EQ(lines_with(alice, "gateway"), 3);
  EXPECT_EQ(lines_with(alice, "gateway changed to second (10.77.0.6), 1 hop away: 10.77.0.1 is no nearer"), 1);
  EXPECT_EQ(lines_with(alice, "gateway changed to harbour (10.77.0.1), 3 hops away: 10.77.0.6 is out of reach"), 1);
}

TEST_F(MeshTest, LongFlowHasOneBooking) {
  line_up();
  talk(alice, bob, 60, 1s);
  run_for(5s);
  const Audit result = audit(*ledger, *mesh->admission);
  EXPECT_EQ(result.bytes, 60 * packet_size);
  EXPECT_EQ(result.bookings, 4U + 1);  // with those that open the accounts
}

}  // namespace
}  // namespace meshcrypt::scpd
