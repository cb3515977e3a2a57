// What takes a large mesh to show.
#include "tests/scpd/mesh_fixture.hpp"
#include "tools/scpd/sim/scenario.hpp"

namespace meshcrypt::scpd {
namespace {

// A grid on which each node hears the eight round it, with the access point in the middle and eight hops from the edge.
TEST_F(MeshTest, CrlReaches250NodesWithinFifteenSecondsAtTenPercentLoss) {
  constexpr int side = 16, nodes = 250, middle = 7 * side + 7;
  options.reach.loss = 0.1;
  begin();
  mesh->on_transmit = nullptr;
  for (int i = 0; i < nodes; ++i) {
    mesh->add("node" + std::to_string(i), i == middle);
    for (int j = 0; j < i; ++j)
      mesh->set_in_range(i, j, i / side - j / side <= 1 && std::abs(i % side - j % side) <= 1);
  }
  const auto seconds_until_all = [&](const auto& holds) {
    const Time start = mesh->time();
    for (std::size_t i = 0; i < nodes && mesh->time() - start < 1min;) holds(i) ? void(++i) : run_for(100ms);
    return std::chrono::duration<double>{mesh->time() - start}.count();
  };
  ASSERT_LT(seconds_until_all([&](std::size_t i) { return mesh->status(i).ticket.has_value(); }), 60);

  // It also revokes 200 that are switched off, and takes more than one fetch.
  std::vector<std::size_t> revoked;
  while (revoked.size() < 200) mesh->stop(revoked.emplace_back(mesh->add("gone", false)));
  const CrlRef crl = mesh->make_crl(1, revoked);
  ASSERT_GT(crl->bytes.size(), limits::pieces_per_fetch * limits::piece_size);
  mesh->give_crl(middle, crl);
  const double seconds = seconds_until_all([&](std::size_t i) { return !mesh->status(i).crls.empty(); });
  RecordProperty("seconds", std::to_string(seconds));
  EXPECT_LE(seconds, 15);
}

TEST_F(MeshTest, FiftyConversationsAmong250MovingNodesAreDeliveredWithLittleControl) {
  Scenario scenario;
  scenario.nodes = 250;
  scenario.conversations = 50;
  scenario.rate = 5;
  const Simulation report = simulate(scenario, options.algorithm, options.stopwatch);
  const Counters& sums = report.counters;
  EXPECT_EQ(report.provider, "meshcrypt");
  EXPECT_EQ(report.audit.fault_count, 0U);
  EXPECT_GE(sums.received.packets, report.offered * 95 / 100);
  EXPECT_LT(report.other_frames.bytes, (sums.sent.bytes + sums.relayed.bytes) / 2);
  EXPECT_GE(report.audit.bytes, sums.chargeable.bytes * 90 / 100);
}

}  // namespace
}  // namespace meshcrypt::scpd
