// Flows that are worked on at once. This also runs under ThreadSanitizer.
#include <atomic>

#include "tests/scpd/mesh_fixture.hpp"
#include "tools/scpd/daemon/thread_pool.hpp"

namespace meshcrypt::scpd {
namespace {

// The caller waits for a helper to take a task, so that some always do, however the machine is loaded.
class SharingPool : public ThreadPool {
 public:
  using ThreadPool::ThreadPool;

  void run(std::size_t tasks, const Task& task) override {
    const std::size_t before = helped;
    ThreadPool::run(tasks, [&](std::size_t index, std::size_t thread) {
      if (thread > 0) helped.fetch_add(1, std::memory_order_relaxed);
      while (helped.load(std::memory_order_relaxed) == before) std::this_thread::yield();
      task(index, thread);
    });
  }

  std::atomic<std::size_t> helped = 0;
};

TEST(Pool, RunsEachTaskOnceAndPassesAnExceptionOn) {
  SharingPool pool{4};
  std::vector<int> runs(100);
  const auto count = [&](std::size_t task, std::size_t thread) { runs[task] += thread < pool.count(); };
  const auto fail = [](std::size_t /*task*/, std::size_t thread) {
    if (thread > 0) throw std::runtime_error("in a helper");
  };
  for (int round = 0; round < 20; ++round) {
    pool.run(runs.size(), count);
    EXPECT_THROW(pool.run(2, fail), std::runtime_error);
  }
  EXPECT_EQ(runs, std::vector(100, 20));
}

// The gateway sends to three nodes behind one relay, and they to it. Each of the two takes all of that as one batch.
TEST_F(MeshTest, FlowsOnSeveralThreadsKeepTheirOrderAndTheirBooks) {
  constexpr std::size_t packets = 50;
  line_up();
  const std::vector<std::size_t> members{bob, first, join("carol", last)};
  std::map<std::size_t, std::shared_ptr<SharingPool>> pools;
  for (const std::size_t station : {harbour, last}) {
    (*mesh)[station].setup.threads = pools[station] = std::make_shared<SharingPool>(3);
    mesh->reload(station);
  }
  run_for(1s);
  for (const std::size_t member : members) {
    talk(harbour, member, 1);
    talk(member, harbour, 1);
  }
  delivered.clear();

  std::map<std::size_t, std::vector<Bytes>> held;  // by the station that is to get them
  std::optional<std::size_t> holding_for;
  tamper = [&](std::size_t from, Frame& frame) {
    const Bytes bytes = encode_frame(frame);
    if (!holding_for || !is_cargo(bytes) || from != (*holding_for == last ? harbour : last)) return true;
    held[*holding_for].push_back(bytes);
    return false;
  };
  const auto hand_over = [&](std::size_t from, std::size_t to) {
    run_for(200ms);
    holding_for.reset();
    mesh->inject_together(to, (*mesh)[from].link, held[to]);
    run_for(200ms);
  };

  std::map<std::size_t, std::vector<Bytes>> down;
  std::vector<Bytes> mixed;
  for (std::size_t i = 0; i < packets * members.size(); ++i) {
    const std::size_t member = members[i % members.size()];
    down[member].push_back(mixed.emplace_back(next_packet(address_of(harbour), address_of(member))));
  }
  holding_for = last;
  mesh->send_together(harbour, mixed);
  EXPECT_GT(pools[harbour]->helped.exchange(0), 0U);
  hand_over(harbour, last);
  EXPECT_GT(pools[last]->helped, 0U);
  for (const std::size_t member : members) EXPECT_EQ(delivered[member], down[member]);

  std::map<Ip, std::vector<Bytes>> up;
  holding_for = harbour;
  for (const std::size_t member : members) {
    std::vector<Bytes>& own = up[address_of(member)];
    while (own.size() < packets) own.push_back(next_packet(address_of(member), address_of(harbour)));
    mesh->send_together(member, own);
  }
  hand_over(last, harbour);
  EXPECT_GT(pools[harbour]->helped, 0U);
  std::map<Ip, std::vector<Bytes>> arrived;
  for (const Bytes& packet : delivered[harbour]) arrived[parse_packet(packet).value().source].push_back(packet);
  EXPECT_EQ(arrived, up);

  run_for(5s);
  EXPECT_EQ(account("carol").sent, (1 + packets) * packet_size);
  EXPECT_EQ(account("carol").received, (1 + packets) * packet_size);
}

}  // namespace
}  // namespace meshcrypt::scpd
