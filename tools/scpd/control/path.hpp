// Checked tickets, and the routes and orders made of them. None changes once it is made, so threads may share them.
#pragma once

#include "tools/scpd/protocol/constructions.hpp"
#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

// A ticket whose signature has been checked.
struct KnownTicket : Ticket {
  TicketId id;
  Bytes signature;

  [[nodiscard]] Signed<Ticket> wire() const { return {static_cast<const Ticket&>(*this), signature}; }
};
using TicketRef = std::shared_ptr<const KnownTicket>;

// The tickets of a route.
using Path = std::vector<TicketRef>;

inline std::vector<Ip> addresses_of(const Path& path) {
  std::vector<Ip> addresses(path.size());
  std::ranges::transform(path, addresses.begin(), &Ticket::address);
  return addresses;
}

inline bool has_same_nodes(std::span<const TicketRef> one, std::span<const TicketRef> other) {
  return std::ranges::equal(one, other, {}, &Ticket::address, &Ticket::address);
}

// Of a path that is not empty.
inline Time earliest_expiry(const Path& path) { return std::ranges::min(path, {}, &Ticket::expires)->expires; }

// One of this node's own tickets, with its secrets.
struct Credential {
  TicketRef ticket;
  SecretKey chain_key;
  std::shared_ptr<Signer> signer;  // of the ticket's key, which a reload may since have replaced; only control uses it
};

// This node's place on a route.
struct Place {
  std::size_t position;
  std::shared_ptr<const Credential> credential;
};

// The terms of a flow, as each node on its route knows them.
struct OpenOrder {
  FlowId id;
  Signed<Order> order;
  Path path;
  Place place;

  [[nodiscard]] const KnownTicket& source() const { return *path.front(); }
  [[nodiscard]] const KnownTicket& destination() const { return *path.back(); }
  [[nodiscard]] bool at_access_point() const { return path[place.position]->access_point; }
  // Mesh addresses; only where there is such a neighbour.
  [[nodiscard]] const Ip& upstream() const { return path[place.position - 1]->address; }
  [[nodiscard]] const Ip& downstream() const { return path[place.position + 1]->address; }
  // The path after this node.
  [[nodiscard]] std::span<const TicketRef> ahead() const { return std::span{path}.subspan(place.position + 1); }
  // The most bytes that both ends' tickets allow.
  [[nodiscard]] std::uint64_t limit() const { return order_limit(source(), destination()); }
  [[nodiscard]] bool is_free() const { return order.body.free; }
  // A free flow reaches an access point itself, and nothing behind it.
  [[nodiscard]] bool may_carry(const Endpoints& packet) const {
    if (!is_free()) return true;
    return source().access_point ? has_address(source(), packet.source)
                                 : has_address(destination(), packet.destination);
  }
  // Neighbours that talk directly, with no access point at either end, leave no one to report it.
  [[nodiscard]] bool is_charged() const {
    return !is_free() && (path.size() > 2 || source().access_point || destination().access_point);
  }
};

}  // namespace meshcrypt::scpd
