// Which IP packets may enter the mesh from this node, and leave it here.
#pragma once

#include "tools/scpd/control/status.hpp"
#include "tools/scpd/datapath/contacts.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

// Nodes pay to receive. So a gateway lets an outside host in only to a node that has lately sent to that host
// (address-dependent filtering, in the terms of RFC 4787), unless it is set to allow more.
class Border {
 public:
  Border(const Principal& self, const Contacts& contacts, const bool& allow_unsolicited)
      : self_(self), contacts_(contacts), allow_unsolicited_(allow_unsolicited) {
    const Ip mask = ip_from(self.network.mask().bytes());
    for (std::size_t i = is_ipv4(last_) ? 12 : 0; i < last_.size(); ++i)
      last_[i] |= static_cast<std::uint8_t>(~mask[i]);
  }

  [[nodiscard]] bool is_outside(const Ip& address) const {
    return is_ipv4(address) == is_ipv4(self_.address) && is_routable(address) && (address < first_ || address > last_);
  }

  [[nodiscard]] Outcome enter(const PacketHeader& header) const {
    const bool to_mesh = is_host(header.destination) && header.destination != self_.address;
    if (!to_mesh && (self_.access_point || !is_outside(header.destination))) return Drop::bad_address;
    if (header.source == self_.address) return handled;
    if (!self_.access_point || !is_outside(header.source)) return Drop::bad_address;

    const bool reply = contacts_.has({header.destination, header.source});
    const bool related = header.quoted && header.quoted->source == header.destination && contacts_.has(*header.quoted);
    return reply || related || allow_unsolicited_ ? handled : Drop::unsolicited;
  }

  // For a packet that the holder of the ticket has sent to this node. It reads nothing that a packet changes.
  [[nodiscard]] bool may_leave(const Ticket& source, const Endpoints& header) const {
    if (header.source != source.address && !(source.access_point && is_outside(header.source))) return false;
    return header.destination == self_.address || (self_.access_point && is_outside(header.destination));
  }

 private:
  // As Prefix::is_host(), which is too slow for each packet.
  [[nodiscard]] bool is_host(const Ip& address) const {
    return address > first_ && (is_ipv4(first_) ? address < last_ : address <= last_);
  }

  const Principal& self_;
  const Contacts& contacts_;
  const bool& allow_unsolicited_;
  // Of the mesh's network.
  Ip first_ = ip_from(self_.network.base().bytes());
  Ip last_ = first_;
};

}  // namespace meshcrypt::scpd
