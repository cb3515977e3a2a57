#include "tools/scpd/ledger/overview.hpp"

namespace meshcrypt::scpd {
namespace {

using State = Overview::State;

State state_of(const Member& member, const std::optional<Presence>& presence, Time now) {
  if (!member.revocation.empty()) return State::revoked;
  if (member.identity->not_after <= now) return State::expired;
  if (!member.has_registered || !presence) return State::never_seen;
  return now - presence->time < time_to_be_away ? State::online : State::away;
}

void add_edges(Overview& overview) {
  for (const auto& [address, node] : overview.nodes) {
    if (node.state != State::online || !node.presence->links) continue;
    for (const LinkReport& link : *node.presence->links) {
      const auto other = overview.nodes.find(link.neighbour);
      if (other == overview.nodes.end() || other->second.state != State::online || link.neighbour == address) continue;
      int out = std::min<int>(link.loss_out_percent, 100);
      int in = std::min<int>(link.loss_in_percent, 100);
      if (link.neighbour < address) std::swap(out, in);
      Overview::Edge& edge = overview.edges[std::minmax(address, link.neighbour)];
      edge = {std::max(edge.cost, link.cost), std::max(edge.loss_percent, out),
              std::max(edge.reverse_loss_percent, in)};
    }
  }
}

}  // namespace

std::string Overview::name_at(const Ip& address) const {
  const auto found = nodes.find(address);
  return found == nodes.end() ? to_string(address) : found->second.identity->name;
}

std::vector<std::string> Overview::route_of(const Node& node) const {
  std::vector<std::string> names;
  if (!node.presence) return names;
  for (const Ip& hop : node.presence->route) names.push_back(name_at(hop));
  return names;
}

const char* name_of(State state) {
  return std::array{"online", "away", "never_seen", "expired", "revoked"}.at(static_cast<std::size_t>(state));
}

Overview read_overview(Ledger& ledger, Census& census, const Admission& admission, Time now) {
  Overview overview;
  overview.time = now;
  std::map<Ip, Presence> presences;
  ledger.read([&] {
    census.refresh(admission);
    presences = read_presences(ledger);
    for (const Account& account : ledger.accounts()) overview.accounts[account.name] = account;
    overview.closings = read_closings(ledger);
    overview.first_booking =
        as_time(ledger.engine().query("SELECT coalesce(min(time), $1) FROM bookings", {integer(now)})[0][0]);
  });
  for (const auto& [address, member] : census.members()) {
    const auto presence = presences.contains(address) ? std::optional{presences[address]} : std::nullopt;
    overview.nodes.emplace(address, Overview::Node{member, state_of(member, presence, now), presence});
  }
  add_edges(overview);
  return overview;
}

}  // namespace meshcrypt::scpd
