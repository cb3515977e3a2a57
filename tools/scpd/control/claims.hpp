// The best receipt of each flow, kept until an access point has signed that it is booked or rejected.
#pragma once

#include "tools/scpd/control/petitions.hpp"
#include "tools/scpd/control/wallet.hpp"

namespace meshcrypt::scpd {

class Claims {
 public:
  Claims(const NodeClock& clock, const Self& self, Petitions& petitions, Wallet& wallet, DropCounts& drops)
      : clock_(clock), self_(self), petitions_(petitions), wallet_(wallet), drops_(drops) {}

  // Whether another flow can be taken on.
  [[nodiscard]] bool has_room() const { return entries_.size() < limits::claims; }
  [[nodiscard]] bool has(const FlowId& flow) const { return entries_.find(flow); }

  // For a receipt that has been verified. It is kept if it is the flow's best so far.
  void offer(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof);

  void tick();
  [[nodiscard]] bool busy() const { return pending_ > 0 && petitions_.in_reach(); }
  [[nodiscard]] std::size_t pending() const { return pending_; }

  void restore(ByteView saved);
  // Also forgets the claims that are settled for good, or too old.
  void save(Save& changes);

 private:
  struct Entry {
    Claim claim;
    std::uint64_t settled = 0;  // the bytes of the best claim that has had its verdict
    std::uint64_t reward = 0;
    static auto fields(auto& m) { return std::tie(m.claim, m.settled, m.reward); }

    Instant due;
    Instant latest_due;
    bool changed = false;

    [[nodiscard]] bool is_pending() const;
  };

  void start_waiting(Entry& entry) const;
  void file(std::vector<Claim> claims);
  void settle(const FlowId& flow, std::uint64_t bytes, const Verdict& verdict);

  const NodeClock& clock_;
  const Self& self_;
  Petitions& petitions_;
  Wallet& wallet_;
  DropCounts& drops_;
  // Flows that were open when has_room() turned false, in any of the three roles, still get their entries.
  Table<FlowId, Entry> entries_{limits::claims + 3 * limits::flows};
  std::size_t pending_ = 0;
  Instant next_round_;
};

}  // namespace meshcrypt::scpd
