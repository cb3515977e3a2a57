#include "tools/scpd/ledger/presences.hpp"

namespace meshcrypt::scpd {

std::map<Ip, Presence> read_presences(Ledger& ledger) {
  std::map<Ip, Presence> all;
  for (const Row& row : ledger.engine().query("SELECT address, time, route, links FROM presences", {})) {
    Presence& presence = all[decoded<Ip>(row[0])] = {as_time(row[1]), decoded<std::vector<Ip>>(row[2]), {}};
    if (!as<Bytes>(row[3]).empty()) presence.links = decoded<std::vector<LinkReport>>(row[3]);
  }
  return all;
}

void PresenceLog::note(const Consult& consult, Time now) {
  Presence& presence = unstored_[consult.petitioner.address];
  presence.time = now;
  presence.route = consult.trail.forwarders;
  if (consult.petition.particulars.links) presence.links = consult.petition.particulars.links;
  if (std::holds_alternative<Join>(consult.petition.request)) stored_ = {};  // it is committed anyway
}

void PresenceLog::store_if_due(Ledger& ledger, Time now) {
  constexpr Duration pause = 5s;
  if (std::chrono::abs(now - stored_) < pause) return;
  stored_ = now;
  std::vector<Row> rows;
  rows.reserve(unstored_.size());
  for (const auto& [address, presence] : unstored_) {
    rows.push_back({to_bytes(address), integer(presence.time), encode(presence.route),
                    presence.links ? encode(*presence.links) : Bytes{}});
  }
  insert(ledger.engine(), "presences", rows,
         " ON CONFLICT (address) DO UPDATE SET time = excluded.time, route = excluded.route,"
         " links = CASE WHEN length(excluded.links) = 0 THEN presences.links ELSE excluded.links END");
  unstored_.clear();
}

}  // namespace meshcrypt::scpd
