// The checks that relays and destinations make of a new order, and the memory that keeps one from being opened twice.
#pragma once

#include "tools/scpd/core/claims.hpp"
#include "tools/scpd/wire/tariff.hpp"

namespace meshcrypt::scpd {

// A flow, as each node on its route knows it.
struct OpenOrder {
  Signed<Order> order;
  Path path;
  Place place;

  [[nodiscard]] const Ticket& source() const { return *path.front(); }
  [[nodiscard]] const Ticket& destination() const { return *path.back(); }
  // Mesh addresses; only where there is such a neighbour.
  [[nodiscard]] const Ip& upstream() const { return path[place.position - 1]->address; }
  [[nodiscard]] const Ip& downstream() const { return path[place.position + 1]->address; }
  // The most bytes that both ends' tickets allow.
  [[nodiscard]] std::uint64_t limit() const { return order_limit(source(), destination()); }
};

class Orders {
 public:
  Orders(Context& context, Directory& directory, Claims& claims)
      : context_(context), directory_(directory), claims_(claims) {}

  std::variant<OpenOrder, Drop> admit(const Sender& sender, const FlowId& flow, const Signed<Order>& order,
                                      const Place& place);

  // Whether a flow that last saw a packet at the given time is to be closed.
  [[nodiscard]] bool is_over(const OpenOrder& flow, Instant last_active) const;

  void forget_expired();

 private:
  Context& context_;
  Directory& directory_;
  Claims& claims_;
  Table<FlowId, Time> admitted_{limits::closed_orders};  // to their expiry
  Table<Ip, RateLimit> sources_{limits::rate_limits};
};

}  // namespace meshcrypt::scpd
