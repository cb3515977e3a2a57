// The best receipt of each flow, kept until an access point has signed that it is booked or rejected.
#pragma once

#include "tools/scpd/control/kept_claim.hpp"
#include "tools/scpd/control/petitions.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

class Claims {
 public:
  Claims(const NodeClock& clock, const Self& self, const Links& links, Neighbours& neighbours, Petitions& petitions,
         DropCounts& drops)
      : clock_(clock), self_(self), links_(links), neighbours_(neighbours), petitions_(petitions), drops_(drops) {}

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
      if (flow.place.position > 1) entry->upstream = flow.upstream();
    }

    if (!entry->is_pending()) {
      ++pending_;
      start_waiting(*entry);
    }
    if (entry->prompt && bookable(receipt.body) - entry->settled >= limits::small_claim) {
      entry->latest_due = std::min(entry->latest_due, clock_.now + limits::claim_delay);
    }
    entry->due = std::min(entry->latest_due, clock_.now + quiet_delay(*entry));
    entry->earlier_bytes = entry->bytes;
    entry->offered = clock_.now;
    auto& claim = std::get<Claim>(entry->claim);
    claim.receipt = receipt;
    claim.proof = proof;
    entry->bytes = bookable(receipt.body);
    entry->changed = true;
  }

  // For an access point's answer to another relay, which a neighbour has passed on. Where that relay's claim has paid
  // all, this node need not file its own. Only what it holds, or held a moment ago, is put off, so no one can keep it
  // from filing.
  Outcome on_others_answer(const Signed<Answer>& answer) {
    const auto* verdicts = std::get_if<std::vector<Verdict>>(&answer.body.outcome);
    if (!verdicts || verdicts->size() > limits::claims_per_petition) return Drop::malformed;
    const auto is_news = [&](const Verdict& verdict) {
      const Entry* entry = entries_.find(verdict.flow);
      return entry && entry->is_pending() && verdict.shared > entry->settled;
    };
    if (std::ranges::none_of(*verdicts, is_news)) return handled;
    if (const Outcome dropped = petitions_.check(answer)) return dropped;
    for (const Verdict& verdict : *verdicts) {
      if (!is_news(verdict)) continue;
      Entry& entry = *entries_.find(verdict.flow);
      entry.settled = std::min(verdict.shared, entry.bytes);
      entry.changed = true;
      pending_ -= !entry.is_pending();
      if (verdict.shared < entry.earlier_bytes) continue;
      entry.latest_due = entry.offered + limits::busy_claim_delay;
      entry.due = entry.offered + quiet_delay(entry);
    }
    pass_on(answer);
    return handled;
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
    if (!batch.empty()) file(batch);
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
    std::uint64_t filed = 0;          // bytes
    std::uint64_t earlier_bytes = 0;  // before the latest receipt
    Instant offered;                  // when that came
    std::optional<Ip> upstream;       // if that is a relay
    bool prompt = false;
    bool changed = false;
  };
  using Batch = std::vector<std::pair<FlowId, std::uint64_t>>;  // with the bytes that each claim is for

  // Under crowding the last relay files less often, and the others wait for word of it.
  [[nodiscard]] Duration quiet_delay(const Entry& entry) const {
    if (entry.prompt) return limits::claim_delay;
    return links_.is_crowded() ? 2 * limits::quiet_claim_delay : limits::quiet_claim_delay;
  }

  void start_waiting(Entry& entry) const {
    const bool economises = links_.is_crowded() && !self_.identity.access_point;
    const Duration prompt_delay = economises ? limits::crowded_claim_delay : limits::claim_delay;
    entry.latest_due = clock_.now + (entry.prompt ? prompt_delay : limits::busy_claim_delay);
    entry.due = std::min(entry.latest_due, clock_.now + quiet_delay(entry));
  }

  void pass_on(const Signed<Answer>& answer) {
    std::set<Ip> relays;
    for (const Verdict& verdict : std::get<std::vector<Verdict>>(answer.body.outcome)) {
      const Entry* entry = entries_.find(verdict.flow);
      if (entry && entry->upstream && verdict.shared > 0) relays.insert(*entry->upstream);
    }
    for (const Ip& relay : relays) neighbours_.send(relay, answer);
  }

  void file(const Batch& batch) {
    std::vector<AnyClaim> claims;
    claims.reserve(batch.size());
    for (const auto& [flow, bytes] : batch) claims.push_back(entries_.find(flow)->claim);
    const Duration round_trip =
        petitions_.send(std::move(claims), [this, filed = batch](const Signed<Answer>& answer, Instant) {
          const auto* verdicts = std::get_if<std::vector<Verdict>>(&answer.body.outcome);
          if (!verdicts || verdicts->size() != filed.size()) return;
          for (std::size_t i = 0; i < filed.size(); ++i) settle(filed[i].first, filed[i].second, (*verdicts)[i]);
          if (links_.is_crowded()) pass_on(answer);
        });
    for (const auto& [flow, bytes] : batch) entries_.find(flow)->latest_due = entries_.find(flow)->due += round_trip;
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
  const Links& links_;
  Neighbours& neighbours_;
  Petitions& petitions_;
  DropCounts& drops_;
  // Flows that were open when has_room() turned false, in any of the three roles, still get their entries.
  Table<FlowId, Entry> entries_{limits::claims + 3 * limits::flows};
  std::size_t pending_ = 0;
  Instant next_round_;
};

}  // namespace meshcrypt::scpd
