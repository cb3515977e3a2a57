// Subnets, two address families, names, exposed ports and renewals, in a simulated mesh.
#include <netinet/in.h>

#include "tests/scpd/mesh_fixture.hpp"
#include "tools/common/pki/issue.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/scpd/ledger/overview.hpp"
#include "tools/scpd/ledger/publishing.hpp"

namespace meshcrypt::scpd {
namespace {

Ip at(const char* text) { return ip_from(tools::Address::parse(text).bytes()); }

class Households : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    options.networks.push_back(tools::Prefix::parse("fd77::/64"));
    line_up();
    mesh->take_up(harbour, certify(harbour, "fd77::1", {}));
    mesh->take_up(alice, certify(alice, "fd77::2", {"10.77.2.0/24", "fd77:0:0:2::/64"}));
    mesh->take_up(bob, certify(bob, "fd77::5", {"192.168.5.0/24", "fd77:0:0:5::/64"}));
    run_for(5s);
  }

  tools::Identity identity_of(std::size_t station) {
    const Principal& own = (*mesh)[station].setup.identity;
    return {own.name, own.account, to_address(own.address), own.access_point};
  }

  // From now on.
  Bytes issue(const tools::Identity& identity, EVP_PKEY& key, Duration life, Mesh& ca) {
    const auto now = floor<tools::Duration>(mesh->time());
    const auto certificate =
        tools::make_node_certificate(identity, key, {now, now + floor<tools::Duration>(life)}, *ca.ca, *ca.ca_key);
    return to_bytes(tools::to_der(i2d_X509, *certificate));
  }

  Bytes certify(std::size_t station, const char* second, const std::vector<const char*>& subnets,
                Duration life = std::chrono::days{365}) {
    tools::Identity identity = identity_of(station);
    if (second) identity.second_address = tools::Address::parse(second);
    for (const char* subnet : subnets) identity.subnets.push_back(tools::Prefix::parse(subnet));
    return issue(identity, (*mesh)[station].setup.signer->key(), life, *mesh);
  }

  Offering publish(const Bytes& certificate) {
    Candidate candidate{certificate, mesh->admission->require(certificate, std::nullopt)};
    ledger->write([&] { publish_certificates(*ledger, {&candidate, 1}, *mesh->admission, mesh->time()); });
    return candidate.outcome;
  }

  // Whether one node is handed a UDP packet that another is given.
  bool arrives(std::size_t from, const char* source, std::size_t to, const char* destination,
               std::uint16_t source_port = 1000, std::uint16_t destination_port = 2000) {
    const Bytes ports = encode(source_port, destination_port, ++count_);
    Bytes packet = make_packet(at(source), at(destination), ports);
    packet[9] = IPPROTO_UDP;
    if (!is_ipv4(at(source))) {
      packet = encode(0x6000'0000U, std::uint16_t{8}, std::uint8_t{IPPROTO_UDP}, std::uint8_t{64}, at(source),
                      at(destination));
      packet.insert(packet.end(), ports.begin(), ports.end());
    }
    mesh->send(from, packet);
    run_for(500ms);
    return std::ranges::count(delivered[to], packet) == 1;
  }

  std::ptrdiff_t warnings_with(std::size_t station, std::string_view text) {
    return std::ranges::count_if(mesh->status(station).warnings,
                                 [&](const std::string& each) { return each.find(text) != std::string::npos; });
  }

  Overview overview() {
    Census census{*ledger};
    return read_overview(*ledger, census, *mesh->admission, mesh->time());
  }

 private:
  std::uint32_t count_ = 0;
};

TEST_F(Households, DevicesReachEachOtherInBothFamiliesOnTheirNodesAccounts) {
  EXPECT_TRUE(arrives(alice, "10.77.2.9", bob, "192.168.5.7"));
  EXPECT_TRUE(arrives(bob, "192.168.5.7", alice, "10.77.2.9"));
  EXPECT_TRUE(arrives(alice, "fd77:0:0:2::9", bob, "fd77:0:0:5::7"));
  EXPECT_TRUE(arrives(alice, "fd77::2", bob, "fd77::5"));
  run_for(5s);
  EXPECT_EQ(account("alice").sent, 28U + 48 + 48);
  EXPECT_EQ(account("bob").sent, 28U);
  EXPECT_TRUE(delivered[harbour].empty());
}

TEST_F(Households, DevicesReachTheOutsideInBothFamiliesAndOnlyTheyAreAnswered) {
  EXPECT_TRUE(arrives(bob, "192.168.5.7", harbour, "192.0.2.1"));
  EXPECT_TRUE(arrives(harbour, "192.0.2.1", bob, "192.168.5.7"));
  EXPECT_FALSE(arrives(harbour, "192.0.2.1", bob, "192.168.5.8"));
  EXPECT_TRUE(arrives(bob, "fd77:0:0:5::7", harbour, "2001:db8::1"));
  EXPECT_TRUE(arrives(harbour, "2001:db8::1", bob, "fd77:0:0:5::7"));
  EXPECT_EQ(counters(harbour).dropped(Drop::unsolicited), 1U);
}

TEST_F(Households, EachFamilyHasAGatewayOfItsOwn) {
  const std::size_t pier = add_access_point("pier", alice);
  mesh->take_up(pier, certify(pier, "fd77::6", {}));
  (*mesh)[pier].exits = {{true, true}, {true, false}};
  (*mesh)[harbour].exits = {{true, false}, {true, true}};
  for (const std::size_t each : {pier, std::size_t{harbour}}) mesh->rescan(each);
  run_for(10s);
  EXPECT_TRUE(arrives(alice, "10.77.2.9", pier, "192.0.2.1"));
  EXPECT_TRUE(arrives(alice, "fd77:0:0:2::9", harbour, "2001:db8::1"));
  EXPECT_EQ(mesh->status(alice).second_gateway, address_of(harbour));
}

TEST_F(Households, Property6NodeCannotSendFromAnAddressThatIsNotCertifiedToIt) {
  EXPECT_FALSE(arrives(alice, "10.77.3.9", bob, "192.168.5.7"));
  EXPECT_EQ(counters(alice).dropped(Drop::bad_address), 1U);
  for (const std::size_t to : {bob, harbour}) {
    talk(alice, to, 1);  // so that the relays have the tickets
    delivered.clear();
    HandFlow flow = order_by_hand({alice, first, last, to});
    const Ip destination = to == bob ? at("192.168.5.7") : outside_host;
    for (const char* source : {"10.77.2.9", "10.77.3.9", "192.168.5.8", "10.77.0.3", "192.0.2.9"}) {
      flow.source = at(source);
      send_by_hand(flow, destination, flow.sequence + 1, alice);
    }
    run_for(100ms);
    EXPECT_EQ(delivered[to].size(), 1U);
    EXPECT_EQ(counters(to).dropped(Drop::bad_address), 4U);
  }
}

TEST_F(Households, Property6OutsideCannotPassForAHousehold) {
  ASSERT_TRUE(arrives(alice, "10.77.2.9", harbour, "192.0.2.1"));
  (*mesh)[harbour].setup.settings.allow_unsolicited = true;
  mesh->reload(harbour);
  EXPECT_TRUE(arrives(harbour, "192.0.2.7", alice, "10.77.2.9"));
  EXPECT_FALSE(arrives(harbour, "192.168.5.7", alice, "10.77.2.9"));
  EXPECT_EQ(counters(harbour).dropped(Drop::bad_address), 1U);
}

TEST_F(Households, StoppedHouseholdReachesTheAccessPointAndNothingBehindIt) {
  mesh->take_up(harbour, certify(harbour, "fd77::1", {"192.168.1.0/24"}));
  credit("alice", -account("alice").balance);
  run_for(6s);
  EXPECT_TRUE(arrives(alice, "fd77:0:0:2::9", harbour, "fd77::1"));
  EXPECT_TRUE(arrives(harbour, "10.77.0.1", alice, "10.77.2.9"));
  EXPECT_FALSE(arrives(alice, "10.77.2.9", harbour, "192.168.1.5"));
  EXPECT_FALSE(arrives(alice, "10.77.2.9", bob, "192.168.5.7"));
  EXPECT_TRUE(arrives(bob, "192.168.5.7", harbour, "192.168.1.5"));
}

TEST_F(Households, ExposedPortsAreOpenAtTheMembersCostAndOpenNoOthers) {
  (*mesh)[bob].setup.settings.exposures = {{{}, IPPROTO_UDP, 80, 81},
                                           {at("192.168.5.7"), IPPROTO_UDP, 53, 53},
                                           {at("192.168.5.7"), IPPROTO_TCP, 22, 22},
                                           {at("10.77.2.9"), IPPROTO_UDP, 53, 53}};
  mesh->reload(bob);
  run_for(2s);
  EXPECT_TRUE(arrives(harbour, "192.0.2.1", bob, "10.77.0.5", 9, 81));
  EXPECT_TRUE(arrives(harbour, "2001:db8::1", bob, "fd77::5", 9, 80));
  EXPECT_TRUE(arrives(harbour, "192.0.2.1", bob, "192.168.5.7", 9, 53));
  EXPECT_TRUE(arrives(bob, "10.77.0.5", harbour, "192.0.2.1", 81, 9));
  EXPECT_FALSE(arrives(harbour, "192.0.2.1", bob, "10.77.0.5", 9, 82)) << "after an answer from an exposed port";
  EXPECT_FALSE(arrives(harbour, "192.0.2.1", bob, "192.168.5.7", 9, 80)) << "that is the node's own";
  EXPECT_FALSE(arrives(harbour, "192.0.2.1", bob, "192.168.5.7", 9, 22)) << "that is TCP's";
  EXPECT_FALSE(arrives(harbour, "192.0.2.1", alice, "10.77.2.9", 9, 53)) << "that is another's";
  run_for(5s);
  EXPECT_EQ(account("bob").received, 28U + 48 + 28);

  (*mesh)[bob].setup.settings.exposures.clear();
  mesh->reload(bob);
  run_for(2s);
  EXPECT_FALSE(arrives(harbour, "192.0.2.1", bob, "10.77.0.5", 9, 81));
}

TEST_F(Households, OverlapIsDeniedUntilItsHolderIsRevoked) {
  const std::size_t carol = join("carol", last);
  mesh->take_up(carol, certify(carol, nullptr, {"192.168.5.128/25"}));
  run_for(2s);
  EXPECT_EQ(mesh->status(carol).denial, "its 192.168.5.128/25 overlaps 192.168.5.0/24 of bob (10.77.0.5)");
  EXPECT_TRUE(arrives(alice, "10.77.2.9", bob, "192.168.5.200"));
  mesh->give_crl(harbour, mesh->make_crl(1, {bob}));
  run_for(20s);
  EXPECT_TRUE(arrives(alice, "10.77.2.9", carol, "192.168.5.200"));
}

TEST_F(Households, RosterOutlastsARestartWithNoAccessPoint) {
  mesh->stop(harbour);
  mesh->stop(alice);
  deaf.insert(alice);
  mesh->start(alice);
  run_for(2s);
  EXPECT_EQ(mesh->status(alice).host, "alice");
  EXPECT_TRUE(arrives(alice, "10.77.2.9", bob, "192.168.5.7"));
}

TEST_F(Households, OnlyAnAccessPointCanSayWhoseASubnetIs) {
  const Bytes tail = encode(Listing{"last", address_of(last), {std::nullopt, {{at("192.168.5.0"), 120}}}});
  const RosterHead head{{(*mesh)[first].setup.certificate, ledger->id(), UINT64_MAX, hash(tail)}};
  Bytes bytes = encode(signed_by(first, head));
  bytes.insert(bytes.end(), tail.begin(), tail.end());
  push(first, alice, {RosterHead::subject(ledger->id()), head.number, {}, static_cast<std::uint32_t>(bytes.size())},
       bytes);
  EXPECT_EQ(counters(alice).dropped(Drop::untrusted), 1U);
  EXPECT_TRUE(arrives(alice, "10.77.2.9", bob, "192.168.5.7"));
}

TEST_F(Households, NamesAreMadeFitForTheDnsAndNoOneTakesAnothers) {
  EXPECT_EQ(host_name_for("Zoë's  Boat"), "zo-s-boat");
  EXPECT_EQ(host_name_for("..Pi_4.-Quay-."), "pi-4.quay");
  EXPECT_EQ(host_name_for(std::string(64, 'a')).size(), 63U);
  const std::size_t lookalike = join("Mill!", last);
  const std::size_t mill = join("mill", last);
  const std::size_t foreign = join("東京", last);
  run_for(8s);
  EXPECT_EQ(mesh->status(mill).host, "mill");
  EXPECT_EQ(mesh->status(lookalike).host, "node-0a4d0006");
  EXPECT_EQ(mesh->status(foreign).host, "node-0a4d0008");
}

TEST_F(Households, WarningsComeThirtyDaysAheadAndGoWithTheRenewal) {
  mesh->take_up(alice, certify(alice, nullptr, {}, std::chrono::days{30} + 10s));
  run_for(8s);
  EXPECT_EQ(mesh->status(alice).warnings.size() + mesh->status(harbour).warnings.size(), 0U);
  run_for(4s);
  EXPECT_EQ(warnings_with(alice, "this node's certificate ends at 2030-01-31"), 1);
  EXPECT_EQ(warnings_with(harbour, "the certificate of alice (10.77.0.2) ends at 2030-01-31"), 1);

  const Bytes renewed = certify(alice, nullptr, {"10.77.9.0/24"});
  EXPECT_EQ(publish(renewed), Offering::published);
  EXPECT_EQ(publish(renewed), Offering::unchanged);
  EXPECT_EQ(publish((*mesh)[alice].setup.certificate), Offering::superseded);
  EXPECT_TRUE(overview().nodes.at(address_of(alice)).has_renewal());
  run_for(36s);
  EXPECT_EQ((*mesh)[alice].setup.certificate, renewed);
  EXPECT_EQ(mesh->status(alice).warnings.size() + mesh->status(harbour).warnings.size(), 0U);
  EXPECT_EQ(lines_with(alice, "this node's certificate ends"), 1);
  EXPECT_TRUE(arrives(bob, "192.168.5.7", alice, "10.77.9.1"));
}

TEST_F(Households, NodeThatWasAwayUntilItExpiredIsRenewed) {
  const Bytes brief = certify(alice, nullptr, {}, 3s);
  mesh->take_up(alice, brief);
  run_for(1s);
  mesh->stop(alice);
  (*mesh)[alice].setup.boot_id = "another";
  run_for(3s);
  EXPECT_EQ(publish(brief), Offering::expired);
  EXPECT_EQ(overview().nodes.at(address_of(alice)).state, Overview::State::expired);
  publish(certify(alice, nullptr, {}));
  run_for(2s);
  mesh->start(alice);
  run_for(3s);
  EXPECT_EQ(lines_with(harbour, "denied alice (10.77.0.2): expired"), 1);
  EXPECT_TRUE(arrives(alice, "10.77.0.2", bob, "10.77.0.5"));
}

// The access point is dishonest here.
TEST_F(Households, NodeTakesOnlyALaterCertificateOfItsOwn) {
  const Bytes earlier = certify(alice, nullptr, {});
  run_for(1s);
  const Bytes own = certify(alice, nullptr, {});
  mesh->take_up(alice, own);
  run_for(1s);
  EVP_PKEY& key = (*mesh)[alice].setup.signer->key();
  const Bytes good = certify(alice, nullptr, {});
  const Bytes revoked = (*mesh)[alice].setup.certificate = certify(alice, nullptr, {});
  const CrlRef crl = mesh->make_crl(1, {alice});
  (*mesh)[alice].setup.certificate = own;
  mesh->give_crl(harbour, crl);
  run_for(2s);
  EXPECT_EQ(publish(revoked), Offering::revoked);

  Mesh stranger{options, *ledger};
  tools::Identity other_account = identity_of(alice);
  other_account.account = "bob";
  Bytes offered;
  int offers = 0;
  tamper = [&](std::size_t from, Frame& frame) {
    if (auto* answer = std::get_if<Signed<Answer>>(&frame); answer && from == first) {
      answer->body.renewal = offered;
      *answer = signed_by(harbour, answer->body);
      ++offers;
    }
    return true;
  };
  for (const Bytes& each : {earlier, revoked, Bytes{1, 2, 3}, issue(other_account, key, 24h, *mesh),
                            issue(identity_of(alice), key, 24h, stranger),
                            issue(identity_of(alice), *tools::generate_key(options.algorithm), 24h, *mesh), good}) {
    EXPECT_EQ((*mesh)[alice].setup.certificate, own);
    offered = each;
    offers = 0;
    (*mesh)[alice].node->inquire(mesh->now_at((*mesh)[alice]));
    run_for(2s);
    EXPECT_GT(offers, 0);
  }
  EXPECT_EQ((*mesh)[alice].setup.certificate, good);
}

TEST_F(Households, HistoryHasTheMembersOwnDaysAndIsSealed) {
  (*mesh)[harbour].policy.letterhead = {"Quay", "America/Lima", {"PEN", 100, 2}, "Pay Rosa"};
  mesh->reload(harbour);
  talk(alice, bob, 10);
  run_for(5s);
  for (const std::size_t each : {alice, first}) (*mesh)[each].node->ask_for_history(mesh->now_at((*mesh)[each]));
  run_for(2s);
  const History own = mesh->status(alice).history.value();
  EXPECT_EQ(date_text(Date{std::chrono::days{own.today}}), "2029-12-31");
  EXPECT_EQ(encode(own.days.back(), mesh->status(first).history.value().days.back()),
            encode(History::Day{2000, 0}, History::Day{0, 300}));
  EXPECT_EQ(own.letterhead.top_up, "Pay Rosa");
  EXPECT_FALSE(mesh->status(bob).history);
  for (const Heard& each : air) EXPECT_EQ(as_text(encode_frame(each.frame)).find("Pay Rosa"), std::string::npos);
}

TEST_F(Households, OverviewFollowsTheLinksAndRoutes) {
  run_for(40s);
  Overview now = overview();
  EXPECT_EQ(now.nodes.at(address_of(alice)).presence.value().route,
            (std::vector{address_of(first), address_of(last), address_of(harbour)}));
  EXPECT_EQ(now.edges.size(), 4U);
  mesh->stop(bob);
  mesh->set_reach(alice, first, Reach{.loss = 0.3});
  talk(alice, harbour, 300);
  run_for(time_to_be_away);
  now = overview();
  EXPECT_EQ(now.nodes.at(address_of(bob)).state, Overview::State::away);
  EXPECT_EQ(now.edges.size(), 3U);
  const Overview::Edge& lossy = now.edges.at({address_of(alice), address_of(first)});
  EXPECT_NEAR(lossy.loss_percent, 30, 15);
  EXPECT_LT(lossy.reverse_loss_percent, 10);
}

}  // namespace
}  // namespace meshcrypt::scpd
