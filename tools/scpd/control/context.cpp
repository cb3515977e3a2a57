#include "tools/scpd/control/context.hpp"

#include "tools/scpd/control/limits.hpp"

namespace meshcrypt::scpd {

std::vector<Ip> addresses_of(const Path& path) {
  std::vector<Ip> addresses;
  addresses.reserve(path.size());
  for (const TicketRef& ticket : path) addresses.push_back(ticket->address);
  return addresses;
}

Time earliest_expiry(const Path& path) {
  Time earliest = Time::max();
  for (const TicketRef& ticket : path) earliest = std::min(earliest, ticket->expires);
  return earliest;
}

bool Context::is_fresh(Time stamp) const { return std::chrono::abs(stamp - time()) < limits::clock_skew; }

std::optional<Place> Context::place_on(const Route& route) const {
  for (std::size_t position = 0; position < route.size(); ++position) {
    for (const CredentialRef& credential : credentials) {
      if (credential->ticket->id == route[position]) return Place{position, credential};
    }
  }
  return std::nullopt;
}

void Context::emit(Action action) { actions.push_back(std::move(action)); }

}  // namespace meshcrypt::scpd
