// Which IP packets may enter the mesh from this node, and leave it here.
#pragma once

#include "tools/scpd/control/roster.hpp"
#include "tools/scpd/datapath/contacts.hpp"

namespace meshcrypt::scpd {

// Nodes pay to receive. So a gateway lets an outside host in only to a device that has lately sent to that host
// (address-dependent filtering, in the terms of RFC 4787), or to a port that is exposed, unless it is set to allow
// more.
class Border {
 public:
  Border(const Principal& self, const Roster& roster, const Contacts& contacts, const bool& allow_unsolicited)
      : self_(self), roster_(roster), contacts_(contacts), allow_unsolicited_(allow_unsolicited) {}

  [[nodiscard]] bool is_own(const Ip& address) const { return answers_for(self_, address); }

  [[nodiscard]] bool is_outside(const Ip& address) const {
    const Block* network = self_.network_for(address);
    return network && is_routable(address) && !network->contains(address) && !is_own(address) &&
           !roster_.holder_of(address);
  }

  // The node that answers for an address, by the one that it is known by. Nothing for one that no node can have.
  [[nodiscard]] std::optional<Ip> node_at(const Ip& address) const {
    if (const Listing* holder = roster_.holder_of(address)) return holder->address;
    const Block* network = self_.network_for(address);
    const bool is_host = network && network->contains(address) && !network->is_reserved(address);
    return is_host ? std::optional{address} : std::nullopt;
  }

  // `node` is the one at the destination.
  [[nodiscard]] Outcome enter(const PacketHeader& header, const std::optional<Ip>& node) const {
    if (is_own(header.destination) || node == self_.address) return Drop::bad_address;
    if (!node && (self_.access_point || !is_outside(header.destination))) return Drop::bad_address;
    if (is_own(header.source)) return handled;
    if (!self_.access_point || !is_outside(header.source)) return Drop::bad_address;

    const bool reply = contacts_.has({header.destination, header.source});
    const bool related = header.quoted && header.quoted->source == header.destination &&
                         (contacts_.has(*header.quoted) || !roster_.exposures_of(header.destination).empty());
    if (reply || related || allow_unsolicited_) return handled;
    return is_exposed(header.destination, header.destination_port, header) ? handled : Drop::unsolicited;
  }

  // For a packet that the holder of the ticket has sent to this node. It reads nothing that a packet changes.
  [[nodiscard]] bool may_leave(const Ticket& source, const Endpoints& header) const {
    if (!answers_for(source, header.source) && !(source.access_point && is_outside(header.source))) return false;
    return is_own(header.destination) || (self_.access_point && is_outside(header.destination));
  }

  // For a packet to the outside. What a stranger can draw from an exposed port must not open the others to it.
  [[nodiscard]] bool makes_contact(const PacketHeader& header) const {
    return !header.quoted && !is_exposed(header.source, header.source_port, header);
  }

 private:
  // A later fragment has no ports, and is of no use without the first.
  [[nodiscard]] bool is_exposed(const Ip& host, std::uint16_t port, const PacketHeader& header) const {
    const bool is_later = header.is_fragment && header.source_port == 0 && header.destination_port == 0;
    return std::ranges::any_of(roster_.exposures_of(host), [&](const Exposure& open) {
      return open.protocol == header.protocol && (is_later || (open.first_port <= port && port <= open.last_port));
    });
  }

  const Principal& self_;
  const Roster& roster_;
  const Contacts& contacts_;
  const bool& allow_unsolicited_;
};

}  // namespace meshcrypt::scpd
