// The best receipt of each flow, kept until an access point has signed that it is booked or rejected.
#pragma once

#include "tools/scpd/control/kept_claim.hpp"
#include "tools/scpd/control/petitions.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

class Claims {
 public:
  Claims(const NodeClock& clock, const Self& self, Petitions& petitions, DropCounts& drops)
      : clock_(clock), self_(self), petitions_(petitions), drops_(drops) {}

  // Whether another flow can be taken on.
  [[nodiscard]] bool has_room() const { return entries_.size() < limits::claims; }
  [[nodiscard]] bool has(const FlowId& flow) const { return entries_.find(flow); }
  [[nodiscard]] bool is_pending(const FlowId& flow) const { return has(flow) && entries_.find(flow)->is_pending(); }

  // For a receipt that has been verified. It is kept if it is the flow's best so far.
  void offer(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof) {
    Entry* entry = entries_.find(flow.id);
    if (bookable(receipt.body) <= (entry ? entry->bytes : 0)) return;
    if (!entry) {
      if (entries_.full()) return;
      entry = &entries_.put(flow.id, {});
      entry->claim = Claim{flow.order, {}, static_cast<std::uint8_t>(flow.place.position)};
      entry->expires = flow.order.body.expires;
      // The last relay files for everyone, and so does an access point, which has no way to go. The other relays file
      // when the flow pauses, and now and then meanwhile, in case the last does not.
      entry->prompt = flow.place.position + 2 == flow.path.size() || self_.identity.access_point;
    }

    if (!entry->is_pending()) {
      ++pending_;
      start_waiting(*entry);
    }
    entry->due = std::min(entry->latest_due, clock_.now + limits::quiet_claim_delay);
    auto& claim = std::get<Claim>(entry->claim);
    claim.receipt = receipt;
    claim.proof = proof;
    entry->bytes = bookable(receipt.body);
    entry->changed = true;
  }

  // Files without the usual delay, once for each receipt.
  void hurry(const FlowId& flow) {
    Entry* entry = entries_.find(flow);
    if (entry && entry->bytes > entry->filed) entry->due = entry->latest_due = clock_.now;
  }

  void tick() {
    if (!busy() || clock_.now < next_round_) return;
    next_round_ = clock_.now + limits::busy_tick;
    Batch batch;
    std::size_t allowed = limits::petitions_per_tick * limits::claims_per_petition;
    for (auto& [flow, entry] : entries_) {
      if (!entry.is_pending() || entry.due > clock_.now) continue;
      entry.due = entry.latest_due = clock_.now + limits::claim_retry;
      entry.filed = entry.bytes;
      batch.emplace_back(flow, entry.bytes);
      if (batch.size() == limits::claims_per_petition) file(std::exchange(batch, {}));
      if (--allowed == 0) break;
    }
    if (!batch.empty()) file(std::move(batch));
  }

  [[nodiscard]] bool busy() const { return pending_ > 0 && petitions_.in_reach(); }
  [[nodiscard]] std::size_t pending() const { return pending_; }

  void restore(ByteView key, ByteView saved) {
    const auto flow = decode<FlowId>(key);
    auto kept = decode<KeptClaim>(saved);
    if (!flow || !kept || entries_.full()) return;
    pending_ += kept->is_pending();
    static_cast<KeptClaim&>(entries_.put(*flow, {})) = std::move(*kept);
  }

  // Also forgets the claims that are settled for good, or too old.
  void save(Save& changes) {
    entries_.erase_if([&](const FlowId& flow, Entry& entry) {
      // A settled claim stays while its order lives: it keeps the order closed across a restart.
      const Duration kept = entry.is_pending() ? limits::claim_life : limits::clock_skew;
      const bool done = self_.registered() && clock_.time() > entry.expires + kept;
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
  struct Entry : KeptClaim {
    Instant due;
    Instant latest_due;
    std::uint64_t filed = 0;  // bytes
    bool prompt = false;
    bool changed = false;
  };
  using Batch = std::vector<std::pair<FlowId, std::uint64_t>>;  // with the bytes that each claim is for

  void start_waiting(Entry& entry) const {
    entry.latest_due = clock_.now + (entry.prompt ? limits::claim_delay : limits::busy_claim_delay);
    entry.due = std::min(entry.latest_due, clock_.now + limits::quiet_claim_delay);
  }

  void file(Batch batch) {
    std::vector<AnyClaim> claims;
    claims.reserve(batch.size());
    for (const auto& [flow, bytes] : batch) claims.push_back(entries_.find(flow)->claim);
    petitions_.send(std::move(claims), [this, filed = std::move(batch)](const Answer& answer, Instant) {
      const auto* verdicts = std::get_if<std::vector<Verdict>>(&answer.outcome);
      if (!verdicts || verdicts->size() != filed.size()) return;
      for (std::size_t i = 0; i < filed.size(); ++i) settle(filed[i].first, filed[i].second, (*verdicts)[i]);
    });
  }

  void settle(const FlowId& flow, std::uint64_t bytes, const Verdict& verdict) {
    Entry* entry = entries_.find(flow);
    if (!entry || bytes <= entry->settled) return;
    if (!verdict.booked) tally(drops_, Drop::claim_rejected);
    entry->settled = bytes;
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
  DropCounts& drops_;
  // Flows that were open when has_room() turned false, in any of the three roles, still get their entries.
  Table<FlowId, Entry> entries_{limits::claims + 3 * limits::flows};
  std::size_t pending_ = 0;
  Instant next_round_;
};

}  // namespace meshcrypt::scpd
