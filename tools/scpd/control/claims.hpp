// The best receipt of each flow, kept until an access point has signed that it is booked or rejected.
#pragma once

#include "tools/scpd/control/petitions.hpp"
#include "tools/scpd/control/wallet.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

class Claims {
 public:
  Claims(const NodeClock& clock, const Self& self, Petitions& petitions, Wallet& wallet, DropCounts& drops)
      : clock_(clock), self_(self), petitions_(petitions), wallet_(wallet), drops_(drops) {}

  // Whether another flow can be taken on.
  [[nodiscard]] bool has_room() const { return entries_.size() < limits::claims; }
  [[nodiscard]] bool has(const FlowId& flow) const { return entries_.find(flow); }

  // For a receipt that has been verified. It is kept if it is the flow's best so far.
  void offer(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof) {
    KeptClaim* entry = entries_.find(flow.id);
    if (bookable(receipt.body) <= (entry ? bookable(entry->claim.receipt.body) : 0)) return;
    if (!entry) {
      if (entries_.full()) return;
      entry = &entries_.put(flow.id, {});
      entry->claim.order = flow.order;
      entry->claim.position = static_cast<std::uint8_t>(flow.place.position);
    }

    if (!entry->is_pending()) {
      ++pending_;
      start_waiting(*entry);
    }
    entry->due = std::min(entry->latest_due, clock_.now + limits::quiet_claim_delay);
    entry->claim.receipt = receipt;
    entry->claim.proof = proof;
    entry->changed = true;
  }

  void tick() {
    if (!busy() || clock_.now < next_round_) return;
    next_round_ = clock_.now + limits::busy_tick;
    std::vector<Claim> batch;
    std::size_t allowed = limits::petitions_per_tick * limits::claims_per_petition;
    for (auto& [flow, entry] : entries_) {
      if (!entry.is_pending() || entry.due > clock_.now) continue;
      entry.due = entry.latest_due = clock_.now + limits::claim_retry;
      batch.push_back(entry.claim);
      if (batch.size() == limits::claims_per_petition) file(std::exchange(batch, {}));
      if (--allowed == 0) break;
    }
    if (!batch.empty()) file(std::move(batch));
  }

  [[nodiscard]] bool busy() const { return pending_ > 0 && petitions_.in_reach(); }
  [[nodiscard]] std::size_t pending() const { return pending_; }

  void restore(ByteView saved) {
    auto entry = decode<KeptClaim>(saved);
    if (!entry || entries_.full()) return;
    pending_ += entry->is_pending();
    const FlowId flow = entry->claim.receipt.body.voucher.body.flow;
    entries_.put(flow, std::move(*entry));
  }

  // Also forgets the claims that are settled for good, or too old.
  void save(Save& changes) {
    entries_.erase_if([&](const FlowId& flow, KeptClaim& entry) {
      // A settled claim stays while its order lives: it keeps the order closed across a restart.
      const Duration kept = entry.is_pending() ? limits::claim_life : limits::clock_skew;
      const bool done = self_.registered() && clock_.time() > entry.claim.order.body.expires + kept;
      if (done) {
        pending_ -= entry.is_pending();
        changes.records.push_back({encode(record::claim, flow), std::nullopt});
      } else if (std::exchange(entry.changed, false)) {
        changes.records.push_back({encode(record::claim, flow), encode(entry)});
      }
      return done;
    });
  }

 private:
  struct KeptClaim {
    Claim claim;
    std::uint64_t settled = 0;  // the bytes of the best claim that has had its verdict
    std::uint64_t reward = 0;
    static auto fields(auto& m) { return std::tie(m.claim, m.settled, m.reward); }

    Instant due;
    Instant latest_due;
    bool changed = false;

    [[nodiscard]] bool is_pending() const { return bookable(claim.receipt.body) > settled; }
  };

  // The last relay files for everyone, and so does an access point, which has no way to go. The other relays file when
  // the flow pauses, and now and then meanwhile: only so do they learn that they have been paid.
  void start_waiting(KeptClaim& entry) const {
    const bool last_relay = entry.claim.position + 2U == entry.claim.order.body.route.size();
    const bool prompt = last_relay || self_.identity.access_point;
    entry.latest_due = clock_.now + (prompt ? limits::claim_delay : limits::busy_claim_delay);
    entry.due = std::min(entry.latest_due, clock_.now + limits::quiet_claim_delay);
  }

  void file(std::vector<Claim> claims) {
    std::vector<std::pair<FlowId, std::uint64_t>> filed;
    filed.reserve(claims.size());
    for (const Claim& claim : claims) {
      filed.emplace_back(claim.receipt.body.voucher.body.flow, bookable(claim.receipt.body));
    }
    petitions_.send(std::move(claims), [this, filed = std::move(filed)](const Answer& answer) {
      const auto* verdicts = std::get_if<std::vector<Verdict>>(&answer.outcome);
      if (!verdicts || verdicts->size() != filed.size()) return;
      for (std::size_t i = 0; i < filed.size(); ++i) settle(filed[i].first, filed[i].second, (*verdicts)[i]);
    });
  }

  void settle(const FlowId& flow, std::uint64_t bytes, const Verdict& verdict) {
    KeptClaim* entry = entries_.find(flow);
    if (!entry || bytes <= entry->settled) return;
    if (!verdict.booked) tally(drops_, Drop::claim_rejected);
    entry->settled = bytes;
    if (verdict.reward > entry->reward) {
      wallet_.earn(static_cast<Money>(verdict.reward - std::exchange(entry->reward, verdict.reward)));
    }
    entry->changed = true;
    if (entry->is_pending()) {
      start_waiting(*entry);
    } else {
      --pending_;
    }
  }

  const NodeClock& clock_;
  const Self& self_;
  Petitions& petitions_;
  Wallet& wallet_;
  DropCounts& drops_;
  // Flows that were open when has_room() turned false, in any of the three roles, still get their entries.
  Table<FlowId, KeptClaim> entries_{limits::claims + 3 * limits::flows};
  std::size_t pending_ = 0;
  Instant next_round_;
};

}  // namespace meshcrypt::scpd
