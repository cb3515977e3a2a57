// Shares the cryptography of a batch out among threads. A job is all of one flow's packets, which so keep their order.
#pragma once

#include <deque>

#include "tools/scpd/datapath/packet_crypto.hpp"
#include "tools/scpd/datapath/threads.hpp"

namespace meshcrypt::scpd {

class Crew {
 public:
  // A job's weight is its bytes, and this many for each signature.
  static constexpr std::size_t signature_weight = 8 << 10;

  Crew(const std::shared_ptr<Threads>& threads, PacketCrypto& own, Stopwatch stopwatch, SignatureTimes& times)
      : threads_(threads), own_(own), stopwatch_(stopwatch), times_(times) {}

  // Calls work(job, crypto) for each. It may change nothing but its job and that job's flow.
  template <class Job, class Work>
  void run(std::vector<Job>& jobs, Work work) {
    std::size_t total = 0;
    std::size_t heaviest = 0;
    for (const Job& job : jobs) {
      total += job.weight;
      heaviest = std::max(heaviest, job.weight);
    }
    if (!threads_ || total - heaviest < worth_a_wakening) {
      for (Job& job : jobs) work(job, own_);
      return;
    }
    while (helpers_.size() + 1 < threads_->count()) helpers_.emplace_back(stopwatch_);
    const auto task = [&](std::size_t job, std::size_t thread) {
      work(jobs[job], thread == 0 ? own_ : helpers_[thread - 1].crypto);
    };
    threads_->run(jobs.size(), std::cref(task));
    for (Helper& helper : helpers_) times_ += std::exchange(helper.times, {});
  }

 private:
  static constexpr std::size_t worth_a_wakening = 48 << 10;

  struct Helper {
    explicit Helper(Stopwatch stopwatch) : crypto(Notary{keys, stopwatch, times}) {}

    std::shared_ptr<KeyRing> keys = std::make_shared<KeyRing>(limits::helpers_keys);
    SignatureTimes times;
    PacketCrypto crypto;
  };

  const std::shared_ptr<Threads>& threads_;
  PacketCrypto& own_;
  Stopwatch stopwatch_;
  SignatureTimes& times_;
  std::deque<Helper> helpers_;
};

}  // namespace meshcrypt::scpd
