// Properties 5 to 8 of docs/scpd-security.md: what is forwarded and delivered, on what credit, and what survives.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/common/store/sqlite.hpp"

namespace meshcrypt::scpd {
namespace {

// An outsider in range of the last relay, with a certificate from another CA and a recording of all that was sent.
class Property5 : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    line_up();
    talk(alice, bob, 3);
    talk(alice, bob, 1);
    run_for(5s);
    Mesh elsewhere{options, *ledger};
    outsider = elsewhere[elsewhere.add("mallory", false)].setup;
  }

  template <class Body>
  Signed<Body> forge(Body body) {
    return sign(*outsider->signer, std::move(body));
  }

  // The relay must send nothing and keep nothing.
  void expect_no_effect(const Link& from, const Frame& frame) {
    const auto state = [&] {
      const NodeStatus status = mesh->status(last);
      std::vector<Ip> links;
      links.reserve(status.neighbours.size());
      for (const NeighbourStatus& neighbour : status.neighbours) links.push_back(neighbour.link.address);
      std::ranges::sort(links);
      return std::tuple{air.size(), links, status.routes.size(), status.flows.size(), status.cached_tickets};
    };
    const auto before = state();
    mesh->inject(last, from, encode_frame(frame));
    EXPECT_EQ(state(), before) << "frame of kind " << frame.index();
  }

  std::optional<scpd::Setup> outsider;
  const Link own_link{1, {0xfe, 0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xba, 0xd}};
};

TEST_F(Property5, ForgedDataIsNotForwarded) {
  Data data = sent_by<Data>(first).back();
  data.sequence += 10'000;
  expect_no_effect((*mesh)[first].link, data);
  data.signature = forge(voucher_of(data).body).signature;
  expect_no_effect((*mesh)[first].link, data);
  // Nor has it moved the replay window.
  delivered.clear();
  EXPECT_EQ(delivered[bob], talk(alice, bob, 1));
}

TEST_F(Property5, ForgedReceiptIsNotForwarded) {
  Receipt receipt = sent_by<Signed<Receipt>>(bob).back().body;
  ++receipt.serial;
  expect_no_effect((*mesh)[bob].link, ReturningReceipt{forge(receipt)});
}

TEST_F(Property5, PetitionNeedsACertificateFromTheCaAndItsKey) {
  for (const Bytes& certificate : {outsider->certificate, (*mesh)[bob].setup.certificate}) {
    Petition petition{certificate, own_link.address, mesh->time(), 1, Join{}};
    petition.particulars.ledger = ledger->id();
    expect_no_effect(own_link, forge(petition));
  }
}

TEST_F(Property5, EnvelopeNeedsATicketFromAnAccessPointAndItsKey) {
  Signed<Ticket> altered = ticket_of(alice);
  altered.body.key = outsider->identity.key;
  for (const Signed<Ticket>& ticket : {ticket_of(alice), altered, forge(altered.body)}) {
    expect_no_effect(own_link, forge(Envelope{ticket, own_link.address, mesh->time(), Probe{}}));
  }
}

TEST_F(Property5, MemberCannotOrderAFlowForAnOutsider) {
  Order order = sent_by<Signed<Order>>(first).back().body;
  order.ephemeral = Ephemeral{}.public_key();
  expect_no_effect((*mesh)[first].link, envelope_from(first, forge(order)));
}

TEST_F(Property5, MemberCannotIssueATicketToAnOutsider) {
  const Principal& issuer = (*mesh)[bob].setup.identity;
  Ticket ticket = ticket_of(alice).body;
  ticket.issuer = issuer_id(issuer.key);
  ticket.key = outsider->identity.key;
  const Announcement announcement{hash((*mesh)[bob].setup.certificate), ticket_id(ticket), issuer.address,
                                  mesh->time()};
  Beacon beacon{signed_by(bob, announcement), {announcement.ticket}};
  beacon.certificate = (*mesh)[bob].setup.certificate;
  expect_no_effect(own_link, forge(Envelope{signed_by(bob, ticket), own_link.address, mesh->time(), beacon}));
}

TEST_F(Property5, EnvelopeCannotBeCarriedToAnotherLink) { expect_no_effect(own_link, envelope_from(alice, Probe{})); }

TEST_F(Property5, NoteNeedsTheLinksKeyAndACallItsSendersKey) {
  talk(first, bob, 1);
  Note note = sent_by<Note>(first).back();
  note.time = mesh->time();
  note.message = TicketRequest{{ticket_id(ticket_of(first).body)}};
  const std::size_t replies = sent_by<TicketReply>(last).size();
  inject(first, last, note);
  EXPECT_EQ(sent_by<TicketReply>(last).size(), replies);

  const Query query{ticket_of(first), address_of(last), mesh->time()};
  const RouteRequest request{signed_by(first, query), {ticket_id(query.origin.body)}};
  expect_no_effect((*mesh)[first].link, forge(Call{mesh->time(), request}));
}

TEST_F(Property5, EnvelopeCannotBeHeldBackForLater) {
  const Signed<Envelope> held = envelope_from(first, Probe{});
  run_for(limits::clock_skew + 1s);
  expect_no_effect((*mesh)[first].link, held);
}

TEST_F(Property5, RecordingHasNoEffectNowOrLater) {
  std::vector<Heard> recording;
  std::ranges::copy_if(air, std::back_inserter(recording), [&](const Heard& heard) {
    const bool is_for_one = message_in(heard.frame) || std::holds_alternative<Acknowledgement>(heard.frame);
    const bool was_for_it = !is_for_one || control_in<Beacon>(heard.frame) || control_in<Signed<Order>>(heard.frame);
    return (heard.from == first || heard.from == bob) && was_for_it &&
           !std::holds_alternative<Solicitation>(heard.frame) && !std::holds_alternative<Fetch>(heard.frame);
  });
  ASSERT_GT(recording.size(), 10U);
  for (int round = 0; round < 2; ++round) {
    for (const auto& [from, frame] : recording) expect_no_effect((*mesh)[from].link, frame);
    run_for(45s);
  }
}

using Property6 = MeshTest;

TEST_F(Property6, RelaysCannotReadThePayload) {
  line_up();
  EXPECT_EQ(delivered[bob], talk(alice, bob, 2, 0ms));
  talk(alice, bob, 1);
  const std::string telltale(16, 'x');
  for (const Heard& heard : air) EXPECT_EQ(as_text(encode_frame(heard.frame)).find(telltale), std::string::npos);
  // The payloads differ only in their first bytes, so a nonce used twice would show.
  const std::vector<Listed> listed = sent_by<Listed>(alice);
  for (const Bytes& other : {listed.at(1).ciphertext, sent_by<Data>(alice).at(0).ciphertext}) {
    EXPECT_TRUE(std::ranges::search(listed[0].ciphertext, ByteView{other}.subspan(500, 16)).empty());
  }
}

TEST_F(Property6, RelayCannotPutItsOwnKeyInTheReply) {
  line_up();
  tamper = [&](std::size_t from, Frame& frame) {
    if (const auto* reply = control_in<Signed<OrderReply>>(frame); reply && from == first) {
      frame = envelope_from(first, signed_by(first, OrderReply{reply->body.flow, Ephemeral{}.public_key()}));
    }
    return true;
  };
  talk(alice, bob, 1);
  EXPECT_GT(counters(alice).dropped(Drop::bad_signature), 0U);
  EXPECT_TRUE(sent_by<Data>(alice).empty());
}

TEST_F(Property6, AlteredPayloadIsNotDelivered) {
  line_up();
  tamper = [](std::size_t from, Frame& frame) {
    if (from != last || packet_number(frame) != 2) return true;
    if (auto* data = std::get_if<Data>(&frame)) data->ciphertext[500] ^= 1;
    if (auto* listed = std::get_if<Listed>(&frame)) listed->ciphertext[500] ^= 1;
    return true;
  };
  const std::vector<Bytes> sent = talk(alice, bob, 3);
  EXPECT_EQ(delivered[bob], (std::vector{sent[0], sent[2]}));
}

TEST_F(Property6, NothingIsDeliveredTwice) {
  line_up();
  // With a packet lost, the vouchers are for more bytes than have arrived, and would cover a replay.
  tamper = [](std::size_t from, Frame& frame) { return from != first || packet_number(frame) != 1; };
  std::vector<Bytes> sent = talk(alice, bob, 20);
  sent.erase(sent.begin());
  const auto replay = [&] {
    inject(last, bob, envelope_from(last, sent_by<Signed<Order>>(last).front()));
    for (const Data& data : sent_by<Data>(last)) inject(last, bob, data);
    for (const Listed& listed : sent_by<Listed>(last)) inject(last, bob, listed);
    EXPECT_EQ(delivered[bob], sent);
  };
  replay();
  run_for(40s);  // the flow is closed
  replay();
  mesh->stop(bob);
  mesh->start(bob);
  replay();
}

TEST_F(Property6, NodeCannotSendFromAnotherAddress) {
  line_up();
  talk(alice, bob, 1);
  delivered.clear();
  HandFlow flow = order_by_hand({alice, first, last, bob});
  for (const Ip& claimed : {address_of(first), outside_host}) {
    flow.source = claimed;
    send_by_hand(flow, address_of(bob), flow.sequence + 1, alice);
  }
  run_for(100ms);
  EXPECT_EQ(counters(bob).dropped(Drop::bad_address), 2U);
  EXPECT_TRUE(delivered[bob].empty());
}

class Property7 : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    settings.credit = {.window = 20 * packet_size, .loss_percent = 50, .refill = 512, .source_windows = 2};
    line_up();
    start = mesh->time();
  }

  void withhold_receipts() {
    tamper = [](std::size_t, Frame& frame) { return !std::holds_alternative<ReturningReceipt>(frame); };
  }

  // For one pair that has paid nothing so far.
  std::uint64_t allowance() { return settings.credit.window + settings.credit.refill * ((mesh->time() - start) / 1s); }

  void expect_within_bound(std::uint64_t windows) {
    const std::uint64_t forwarded = counters(first).relayed.bytes;
    const CreditTerms& terms = settings.credit;
    const std::uint64_t bound = windows * allowance();
    run_for(5s);
    const std::uint64_t paid = account("first").relayed;
    EXPECT_GE(forwarded, windows * terms.window);
    EXPECT_LE(forwarded - paid, bound + paid * terms.loss_percent.value_or(limits::least_loss_percent) / 100);
  }

  Time start;
};

TEST_F(Property7, NewFlowsDoNotResetTheDebt) {
  withhold_receipts();
  talk(alice, bob, 160, 50ms);
  EXPECT_GE(sent_by<Signed<Order>>(alice).size(), 4U);
  expect_within_bound(1);
}

TEST_F(Property7, UnderReportingBuysOnlyTheLossAllowance) {
  tamper = [&](std::size_t from, Frame& frame) {
    if (auto* receipt = std::get_if<ReturningReceipt>(&frame); receipt && from == bob) {
      receipt->body.received /= 3;
      *receipt = {signed_by(bob, receipt->body)};
    }
    return true;
  };
  talk(alice, bob, 160, 20ms);
  expect_within_bound(1);
  EXPECT_GT(account("first").relayed, 0U);
}

TEST_F(Property7, ReceiptWithAForgedVoucherClearsNoDebt) {
  talk(alice, bob, 1);
  Receipt huge = sent_by<Signed<Receipt>>(bob).back().body;
  withhold_receipts();
  talk(alice, bob, 60, 50ms);
  // Neither end has to pay for a voucher that the source did not sign.
  huge.serial = 1000;
  huge.received = huge.voucher.body.sent = 1000 * packet_size;
  inject(last, first, ReturningReceipt{signed_by(bob, huge)});
  talk(alice, bob, 60, 50ms);
  expect_within_bound(1);
}

TEST_F(Property7, MoreDestinationsRaiseItOnlyToTheSourcesCap) {
  std::vector<std::size_t> accomplices{bob};
  for (const char* name : {"carol", "dave", "erin"}) accomplices.push_back(join(name, last));
  withhold_receipts();
  for (const std::size_t accomplice : accomplices) talk(alice, accomplice, 25);
  expect_within_bound(2);
}

TEST_F(Property7, DebtOutlivesARestart) {
  withhold_receipts();
  talk(alice, bob, 25);
  run_for(29s - (mesh->time() - start) - 1s);
  talk(alice, bob, 25);
  run_for(1s);  // past the save at 30 s
  mesh->stop(first);
  mesh->start(first);
  talk(alice, bob, 40, 100ms);
  EXPECT_GT(counters(first).dropped(Drop::unpaid), 0U);
  EXPECT_LE(counters(first).relayed.bytes, 5 * packet_size);
}

class Property7Allowance : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    settings.credit = {.window = 30 * packet_size, .loss_percent = std::nullopt, .refill = 0};
    line_up();
  }

  // The packets that the relays refuse, if the destination signs for only this part of what it gets.
  std::uint64_t refused_when_receipting(std::uint64_t percent, Outlook claimed = {}) {
    tamper = [=, this](std::size_t from, Frame& frame) {
      auto* receipt = std::get_if<ReturningReceipt>(&frame);
      if (receipt && from == bob) {
        receipt->body.received = receipt->body.received * percent / 100;
        *receipt = {signed_by(bob, receipt->body), {0, 0xffff}};  // which a destination has no say in
      }
      if (receipt && from == last && claimed.loss > 0) receipt->ahead = claimed;
      return true;
    };
    talk(alice, bob, 300, 5ms);
    return counters(first).dropped(Drop::unpaid) + counters(last).dropped(Drop::unpaid);
  }
};

TEST_F(Property7Allowance, IsAboutATenthOnACleanRoute) {
  EXPECT_EQ(refused_when_receipting(92), 0U);
  line_up();
  EXPECT_GT(refused_when_receipting(80), 0U);
  EXPECT_EQ(lines_with(alice, "is dropping packets for bob (10.77.0.5), since too few"), 1);
}

TEST_F(Property7Allowance, FollowsWhatTheLinksAheadLoseInSpiteOfRepeats) {
  settings.credit.window *= 2;
  line_up();
  mesh->set_reach(last, bob, Reach{.loss = 0.8});
  talk(alice, bob, 500, 40ms);
  EXPECT_LT(delivered[bob].size(), 400U);
  EXPECT_GT(delivered[bob].size(), 150U);
  EXPECT_EQ(counters(first).dropped(Drop::unpaid) + counters(last).dropped(Drop::unpaid), 0U);
}

TEST_F(Property7Allowance, HasACapWhateverLossIsClaimed) {
  (*mesh)[last].setup.settings.credit.window = 1 << 30;
  mesh->reload(last);
  EXPECT_GT(refused_when_receipting(40, {0, 0xff00}), 0U);
}

TEST_F(Property7, HonestPairIsServedFarBeyondTheWindow) {
  EXPECT_EQ(delivered[bob], talk(alice, bob, 100));
  EXPECT_EQ(delivered[last], talk(harbour, last, 100));
}

// The last relay is the access point's neighbour, so nothing comes between them. Here it plays the source by hand.
class Property7AtTheGateway : public Property7 {
 protected:
  void order_flow() { flow_.emplace(order_by_hand({last, harbour})); }
  void send(std::uint64_t declared, Member signer = last) {
    send_by_hand(*flow_, address_of(harbour), declared, signer);
  }

  std::uint64_t unpaid_packets() {
    run_for(5s);
    return delivered[harbour].size() - account("last").sent / packet_size;
  }

 private:
  std::optional<HandFlow> flow_;
};

TEST_F(Property7AtTheGateway, SourceGetsNoMoreThanItSignsFor) {
  order_flow();
  for (const std::uint64_t declared : {3, 2, 1, 1, 2}) send(declared);  // the first three are only out of order
  EXPECT_EQ(delivered[harbour].size(), 3U);
  EXPECT_EQ(unpaid_packets(), 0U);
}

TEST_F(Property7AtTheGateway, BadVouchersGetOneBundleHoweverManyFlows) {
  for (int flow = 0; flow < 3; ++flow) {
    order_flow();
    for (std::uint64_t declared = 1; declared <= settings.bundle; ++declared) send(declared, bob);
  }
  EXPECT_EQ(unpaid_packets(), settings.bundle);
}

TEST_F(Property7AtTheGateway, DestinationThatSignsNoReceiptsGetsOnlyTheWindow) {
  withhold_receipts();
  talk(harbour, last, 60, 50ms);
  EXPECT_GE(counters(last).received.bytes, settings.credit.window);
  EXPECT_LE(counters(last).received.bytes, allowance());
}

class Property8 : public MeshTest {
 protected:
  ScratchFolder folder;
  const std::string path = folder.file("ledger");
};

TEST_F(Property8, FlushedClaimSurvivesTheRelayAndALongAbsence) {
  options.policy.ticket_life = 2min;
  line_up();
  mesh->stop(harbour);
  talk(alice, bob, 10);
  run_for(limits::save_interval);
  for (const Member relay : {first, last}) {
    mesh->stop(relay);
    (*mesh)[relay].setup.boot_id = "after a power cut";
    mesh->start(relay);
  }
  run_for(3min);  // the order's tickets have all expired
  mesh->start(harbour);
  run_for(5s);
  EXPECT_EQ(account("alice").sent, 10 * packet_size);
  EXPECT_EQ(mesh->status(first).earned, 300);
}

TEST_F(Property8, ClaimIsInTheFileBeforeItIsAcknowledged) {
  line_up(path);
  int acknowledgements = 0;
  tamper = [&](std::size_t from, Frame& frame) {
    const auto* answer = std::get_if<Signed<Answer>>(&frame);
    const auto* verdicts = answer ? std::get_if<std::vector<Verdict>>(&answer->body.outcome) : nullptr;
    if (from == harbour && verdicts && !verdicts->empty()) {
      ++acknowledgements;
      EXPECT_EQ(Ledger(path, Opening::existing).account("alice")->sent, 10 * packet_size);
    }
    return true;
  };
  talk(alice, bob, 10);
  run_for(5s);
  EXPECT_EQ(acknowledgements, 1);
}

TEST_F(Property8, BookingThatDiesHalfWayLeavesNothingAndIsNotAcknowledged) {
  line_up(path);
  SQLite::Database saboteur{path, SQLite::OPEN_READWRITE};
  saboteur.exec(
      "CREATE TRIGGER crash BEFORE INSERT ON entries WHEN NEW.line = 3 BEGIN SELECT RAISE(ABORT, 'crash'); END");
  talk(alice, bob, 10);
  run_for(10s);
  EXPECT_EQ(gain("alice"), 0);
  EXPECT_EQ(mesh->status(last).pending_claims, 1U);

  mesh->stop(harbour);
  saboteur.exec("DROP TRIGGER crash");
  mesh->start(harbour);
  run_for(5s);
  EXPECT_EQ(gain("alice"), -2000);
  EXPECT_EQ(gain("last"), 300);
  EXPECT_EQ(mesh->status(last).pending_claims, 0U);
}

}  // namespace
}  // namespace meshcrypt::scpd
