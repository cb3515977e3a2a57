// Several packets under one signature: what is sent, what an honest node lets through, and what is billed.
#include "tests/scpd/mesh_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

// Alice has a flow to bob, on which she has sent packet number 1.
class Burst : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    open_flow();
  }

  void open_flow() {
    line_up();
    talk(alice, bob, 1);
    run_for(1s);
    std::erase_if(air, [](const Heard& heard) { return std::holds_alternative<Data>(heard.frame); });
    delivered.clear();
  }

  void set_times(std::size_t station, const HashTimes& times) {
    (*mesh)[station].setup.hashing = times;
    mesh->reload(station);
  }

  std::vector<Bytes> send_burst(std::size_t count) {
    std::vector<Bytes> packets(count);
    for (Bytes& packet : packets) packet = next_packet(address_of(alice), address_of(bob));
    mesh->send_together(alice, packets);
    run_for(100ms);
    return packets;
  }

  // In the name of a dishonest relay, in one batch.
  void inject_all(std::size_t from, std::size_t to, const std::vector<Frame>& frames) {
    std::vector<Bytes> datagrams(frames.size());
    std::ranges::transform(frames, datagrams.begin(), encode_frame);
    mesh->inject_together(to, (*mesh)[from].link, datagrams);
    run_for(100ms);
  }

  // What `first` would have sent for a burst, and has kept to itself: the manifest, and then the packets.
  std::vector<Frame> intercept(std::size_t count) {
    std::vector<Frame> frames;
    tamper = [&](std::size_t from, Frame& frame) {
      if (from != first || !is_cargo(encode_frame(frame))) return true;
      frames.push_back(frame);
      return false;
    };
    intercepted = send_burst(count);
    tamper = nullptr;
    EXPECT_EQ(frames.size(), count + 1);
    return frames;
  }

  using Numbers = std::vector<std::uint32_t>;
  template <class Content = Listed>
  Numbers numbers_sent_by(std::size_t station) {
    Numbers numbers;
    for (const Content& each : sent_by<Content>(station)) numbers.push_back(each.sequence);
    return numbers;
  }

  // Of packets that do not exist.
  Manifest manifest_by_hand(const HandFlow& flow, std::uint32_t last_number, std::size_t count) {
    Manifest manifest{flow.id, last_number, last_number, Bytes(count * sizeof(PacketHash)), {}};
    manifest.signature = signed_by(alice, voucher_of(manifest).body).signature;
    return manifest;
  }

  void expect_billed_for(std::uint64_t packets) {
    run_for(6s);
    EXPECT_EQ(account("alice").sent, (1 + packets) * packet_size);
    EXPECT_EQ(account("bob").received, (1 + packets) * packet_size);
    EXPECT_EQ(gain("alice"), -200 * static_cast<Money>(1 + packets));
    EXPECT_GT(gain("first"), 0);
    EXPECT_EQ(gain("first"), gain("last"));
  }

  std::vector<Bytes> intercepted;
};

TEST_F(Burst, TakesOneSignatureAndOneVerificationAtEachRelay) {
  const std::uint64_t signatures = counters(alice).data.sign.count;
  const std::uint64_t verifications = counters(first).data.verify.count;
  const std::size_t receipts = sent_by<Signed<Receipt>>(first).size();
  EXPECT_EQ(delivered[bob], send_burst(40));
  expect_billed_for(40);
  EXPECT_EQ(counters(alice).data.sign.count - signatures, 1U);
  const std::size_t for_receipts = sent_by<Signed<Receipt>>(first).size() - receipts;
  EXPECT_EQ(counters(first).data.verify.count - verifications, 1 + for_receipts);
}

TEST_F(Burst, NoPacketWaitsForAnother) {
  mesh->send(alice, next_packet(address_of(alice), address_of(bob)));
  EXPECT_EQ(numbers_sent_by<Data>(alice), Numbers{2});
  mesh->send_together(alice, std::vector(2, next_packet(address_of(alice), address_of(bob))));
  EXPECT_EQ(numbers_sent_by(alice), (Numbers{3, 4}));
}

TEST_F(Burst, IsNoLongerThanTheSetting) {
  settings.burst = 8;
  open_flow();
  EXPECT_EQ(delivered[bob], send_burst(20));
  EXPECT_EQ(numbers_sent_by<Manifest>(alice), (Numbers{9, 17, 21}));
  settings.burst = 1;
  open_flow();
  EXPECT_EQ(delivered[bob], send_burst(3));
  EXPECT_EQ(numbers_sent_by<Data>(alice), (Numbers{2, 3, 4}));
}

TEST_F(Burst, Property1LostInPartIsBilledInPart) {
  std::vector<Frame> frames = intercept(10);
  for (const std::ptrdiff_t lost : {9, 4, 0}) {
    frames.erase(frames.begin() + 1 + lost);
    intercepted.erase(intercepted.begin() + lost);
  }
  inject_all(first, last, frames);
  EXPECT_EQ(delivered[bob], intercepted);
  expect_billed_for(7);
}

TEST_F(Burst, ManifestThatIsLostAgainAndAgainCostsNoPacket) {
  std::map<std::size_t, int> tries;
  mesh->on_transmit = [&](std::size_t from, const Transmit& sent) {
    return !is_manifest(parse_datagram(sent.datagram).value().content) || ++tries[from] > 7;
  };
  const std::vector<Bytes> sent = send_burst(10);
  run_for(1s);
  EXPECT_EQ(tries, (std::map<std::size_t, int>{{alice, 8}, {first, 8}, {last, 8}}));
  EXPECT_EQ(delivered[bob], sent);
  expect_billed_for(10);
}

TEST_F(Burst, IsListedByTheHashThatTheSlowestNodeIsFasterAt) {
  const HashTimes server{20, 8}, pi4{60, 100}, pi2{400, 200};
  const auto uses_sha256 = [&](const HashTimes& source, const HashTimes& one, const HashTimes& other) {
    for (const auto& [station, times] : {std::pair{alice, source}, {first, one}, {last, other}})
      set_times(station, times);
    talk(alice, bob, 1);
    delivered.clear();
    EXPECT_EQ(delivered[bob], send_burst(2));
    return sent_by<Listed>(alice).back().by_sha256;
  };
  EXPECT_TRUE(uses_sha256(server, server, server));
  EXPECT_FALSE(uses_sha256(pi4, server, server));
  EXPECT_FALSE(uses_sha256(server, server, pi4));
  EXPECT_TRUE(uses_sha256(server, pi2, pi4));
  EXPECT_TRUE(uses_sha256(pi4, {HashTimes::lacking, 100}, {0, HashTimes::lacking}));

  // Until a receipt has come, a relay may lack BLAKE2b.
  line_up();
  send_burst(2);
  EXPECT_TRUE(sent_by<Listed>(alice).at(0).by_sha256);
}

class EitherHash : public Burst, public testing::WithParamInterface<bool> {};
INSTANTIATE_TEST_SUITE_P(, EitherHash, testing::Bool(),
                         [](const auto& each) { return each.param ? "Sha256" : "Blake2b"; });

TEST_P(EitherHash, Property5AlteredPacketIsDropped) {
  if (GetParam()) set_times(alice, {2, 1});
  const std::vector<Frame> frames = intercept(3);
  ASSERT_EQ(std::get<Listed>(frames[1]).by_sha256, GetParam());
  inject_all(first, last, {frames[0], frames[1], frames[3]});
  const Bytes good = encode_frame(frames[2]);
  for (std::size_t at = 0; at < good.size(); at += at < 20 || at + 40 > good.size() ? 1 : 20) {
    Bytes altered = good;
    altered[at] ^= 1;
    mesh->inject(last, (*mesh)[first].link, altered);
    run_for(20ms);  // within the rate of forgeries
  }
  EXPECT_EQ(numbers_sent_by(last), (Numbers{2, 4}));
  EXPECT_GT(counters(last).dropped(Drop::bad_signature), 50U);
  inject_all(first, last, {frames[2]});
  EXPECT_EQ(numbers_sent_by(last), (Numbers{2, 4, 3}));
}

TEST_F(Burst, Property5PacketMovedToAnotherPlaceOrBurstIsDropped) {
  const std::vector<Frame> earlier = intercept(2);
  const std::vector<Frame> later = intercept(2);
  inject_all(first, last, {earlier[0], later[0]});
  for (const std::uint32_t number : {3, 4, 5}) {
    Listed moved = std::get<Listed>(earlier[1]);
    moved.sequence = number;
    inject_all(first, last, {moved});
  }
  EXPECT_EQ(numbers_sent_by(last), Numbers{});
  EXPECT_EQ(counters(last).dropped(Drop::bad_signature), 3U);
}

TEST_F(Burst, Property5RepeatedFrameIsDropped) {
  const std::vector<Frame> frames = intercept(3);
  inject_all(first, last, {frames[1], frames[1], frames[0], frames[0], frames[1], frames[2], frames[2]});
  for (int round = 0; round < 3; ++round) {
    inject_all(first, last, frames);
    run_for(limits::manifest_life);
  }
  EXPECT_EQ(numbers_sent_by<Manifest>(last), Numbers{4});
  EXPECT_EQ(numbers_sent_by(last), (Numbers{2, 3, 4}));
}

TEST_F(Burst, Property5AddedPacketIsDropped) {
  const std::vector<Frame> frames = intercept(2);
  Listed added = std::get<Listed>(frames[2]);
  ++added.sequence;
  Manifest longer = std::get<Manifest>(frames[0]);
  ++longer.sequence;
  std::ranges::copy(packet_hash(encode_frame(added), false), std::back_inserter(longer.hashes));
  // And in the place of the last.
  Listed swapped = std::get<Listed>(frames[2]);
  swapped.ciphertext[0] ^= 1;
  Manifest changed = std::get<Manifest>(frames[0]);
  std::ranges::copy(packet_hash(encode_frame(swapped), false), changed.hashes.end() - sizeof(PacketHash));

  inject_all(first, last, {longer, added, changed, swapped, frames[0], frames[1], added});
  run_for(limits::early_packet_life + 1s);
  EXPECT_EQ(numbers_sent_by<Manifest>(last), Numbers{3});
  EXPECT_EQ(numbers_sent_by(last), Numbers{2});
  EXPECT_EQ(counters(last).dropped(Drop::unlisted), 2U);
}

// Later relays would carry the zeros unpaid, and keep them.
TEST_F(Burst, Property5PaddedSignatureIsDropped) {
  Manifest manifest = std::get<Manifest>(intercept(2)[0]);
  manifest.signature.resize(manifest.signature.size() + 5);
  inject(first, last, manifest);
  EXPECT_EQ(numbers_sent_by<Manifest>(last), Numbers{});
}

TEST_F(Burst, Property5ManifestCannotPassForALonePacket) {
  const Manifest manifest = std::get<Manifest>(intercept(4)[0]);
  inject(first, last, Data{manifest.flow, manifest.sequence, manifest.sent, manifest.hashes, manifest.signature});
  EXPECT_EQ(numbers_sent_by<Data>(last), Numbers{});
}

TEST_F(Burst, Property5PacketsWithNoManifestHaveAFixedRoom) {
  Listed stray = std::get<Listed>(intercept(2)[1]);
  for (std::size_t i = 0; i < limits::early_packets + 100; ++i, ++stray.sequence) inject(first, last, stray);
  EXPECT_EQ(counters(last).dropped(Drop::unlisted), 100U);
  EXPECT_EQ(numbers_sent_by(last), Numbers{});
}

TEST_F(Burst, Property6DestinationDeliversNothingAlteredOrTwice) {
  std::vector<Frame> frames = intercept(4);
  std::get<Listed>(frames[2]).ciphertext[500] ^= 1;
  std::get<Listed>(frames[4]).sequence = 3;
  frames.push_back(frames[1]);
  for (int round = 0; round < 2; ++round) inject_all(last, bob, frames);
  EXPECT_EQ(delivered[bob], (std::vector{intercepted[0], intercepted[2]}));
}

TEST_F(Burst, Property7HashesAreOwedEvenIfNoPacketComes) {
  constexpr std::size_t allowed = 5;
  settings.credit = {.window = allowed * max_burst * sizeof(PacketHash), .loss_percent = 0, .refill = 0};
  open_flow();
  const HandFlow flow = order_by_hand({alice, first, last, bob});
  for (std::uint32_t i = 1; i <= 2 * allowed; ++i)
    inject_all(alice, first, {manifest_by_hand(flow, i * max_burst, max_burst)});
  EXPECT_EQ(sent_by<Manifest>(first).size(), allowed);
}

TEST_F(Burst, Property7ReceiptWithAnotherVoucherThanTheManifestsClearsNoDebt) {
  tamper = [&](std::size_t from, Frame& frame) {
    if (auto* receipt = std::get_if<ReturningReceipt>(&frame); receipt && from == bob) {
      receipt->body.voucher.signature[10] ^= 1;
      *receipt = {signed_by(bob, receipt->body)};
    }
    return true;
  };
  send_burst(20);
  EXPECT_EQ(counters(last).dropped(Drop::bad_signature), 1U);
  EXPECT_EQ(mesh->status(last).flows.at(0).receipted, packet_size);
}

// The next relay might have the other manifest, and would take this one's packets for forgeries.
TEST_F(Burst, Property11SourceCannotVouchForANumberTwice) {
  const HandFlow flow = order_by_hand({alice, first, last, bob});
  inject_all(alice, first, {manifest_by_hand(flow, 4, 4), manifest_by_hand(flow, 7, 4), manifest_by_hand(flow, 8, 4)});
  EXPECT_EQ(numbers_sent_by<Manifest>(first), (Numbers{4, 8}));
}

TEST_F(Burst, ManifestHasWholeHashesAndNoMoreThanTheLimit) {
  const HandFlow flow = order_by_hand({alice, first, last, bob});
  Manifest ragged = manifest_by_hand(flow, 100, 2);
  ragged.hashes.pop_back();
  inject_all(alice, first,
             {ragged, manifest_by_hand(flow, 100, 0), manifest_by_hand(flow, 100, max_burst + 1),
              manifest_by_hand(flow, 1, 2)});
  EXPECT_EQ(counters(first).dropped(Drop::malformed), 4U);
}

TEST_F(Burst, UnderFirstHopOnlyTheFirstRelayChecksAndTheDestinationStillDoes) {
  settings.verification = Verification::first_hop;
  open_flow();
  std::vector<Frame> frames = intercept(2);
  std::get<Listed>(frames[1]).ciphertext[0] ^= 1;
  inject_all(first, last, frames);
  EXPECT_EQ(numbers_sent_by(last), (Numbers{2, 3}));
  EXPECT_EQ(delivered[bob], std::vector<Bytes>{intercepted[1]});
}

}  // namespace
}  // namespace meshcrypt::scpd
