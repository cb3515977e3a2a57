#include "tools/scpd/control/claims.hpp"

#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

bool Claims::Entry::is_pending() const { return bookable(claim.receipt.body) > settled; }

// The last relay files for everyone, and so does an access point, which has no way to go. The other relays file when
// the flow pauses, and now and then meanwhile: only so do they learn that they have been paid.
void Claims::start_waiting(Entry& entry) const {
  const bool last_relay = entry.claim.position + 2U == entry.claim.order.body.route.size();
  const bool prompt = last_relay || self_.identity.access_point;
  entry.latest_due = clock_.now + (prompt ? limits::claim_delay : limits::busy_claim_delay);
  entry.due = std::min(entry.latest_due, clock_.now + limits::quiet_claim_delay);
}

void Claims::offer(const OpenOrder& flow, const Signed<Receipt>& receipt, const Tag& proof) {
  Entry* entry = entries_.find(flow.id);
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

void Claims::tick() {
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

void Claims::file(std::vector<Claim> claims) {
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

void Claims::settle(const FlowId& flow, std::uint64_t bytes, const Verdict& verdict) {
  Entry* entry = entries_.find(flow);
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

void Claims::restore(ByteView saved) {
  auto entry = decode<Entry>(saved);
  if (!entry || entries_.full()) return;
  pending_ += entry->is_pending();
  const FlowId flow = entry->claim.receipt.body.voucher.body.flow;
  entries_.put(flow, std::move(*entry));
}

void Claims::save(Save& changes) {
  entries_.erase_if([&](const FlowId& flow, Entry& entry) {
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

}  // namespace meshcrypt::scpd
