// Property 11 of docs/scpd-security.md: recorded frames change nothing, and a relay cannot frame a source.
// tests/scpd/remove-defences shows that they fail without the code that upholds them.
#include "tests/scpd/mesh_fixture.hpp"

namespace meshcrypt::scpd {
namespace {

// A second access point is out of everyone's range, and an outsider carries recordings of it to alice.
class Property11 : public MeshTest {
 protected:
  void SetUp() override {
    MeshTest::SetUp();
    line_up();
    far = mesh->add("far", true);
  }

  // Its gateway, its routes, and how often it has asked for the time.
  auto bearings_of(std::size_t station) {
    NodeStatus status = mesh->status(station);
    std::ranges::sort(status.routes);
    const auto joins = std::ranges::count_if(sent_by<Signed<Petition>>(station), [](const auto& petition) {
      return std::holds_alternative<Join>(petition.body.request);
    });
    return std::tuple{status.gateway, status.routes, joins};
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

TEST_F(Property11, RelayCannotMakeASourceLookAsIfItSentMoreThanItSigned) {
  // The last relay holds four packets back, and spoils the signature on the fifth.
  tamper = [](std::size_t from, Frame& frame) {
    auto* data = std::get_if<Data>(&frame);
    if (data && from == last && data->sequence == 5) data->signature.back() ^= 1;
    return !data || from != last || data->sequence >= 5;
  };
  talk(alice, bob, 5);
  for (const Data& data : sent_by<Data>(last)) {
    if (data.sequence < 5) inject(last, bob, data);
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
