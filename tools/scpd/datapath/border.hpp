// Which IP packets may enter the mesh from this node, and leave it here.
#pragma once

#include "tools/scpd/control/node_clock.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// Nodes pay to receive. So a gateway lets an outside host in only to a node that has lately sent to that host
// (address-dependent filtering, in the terms of RFC 4787), unless it is set to allow more.
class Border {
 public:
  Border(const NodeClock& clock, const Principal& self, const bool& allow_unsolicited)
      : clock_(clock), self_(self), allow_unsolicited_(allow_unsolicited) {}

  [[nodiscard]] bool is_outside(const Ip& address) const;

  [[nodiscard]] Outcome enter(const PacketHeader& header) const;
  // For a packet that the holder of the ticket has sent to this node. It reads nothing that a packet changes.
  [[nodiscard]] bool may_leave(const Ticket& source, const Endpoints& header) const;
  // For a packet that has left.
  void note_contact(const Endpoints& outbound);

 private:
  [[nodiscard]] bool is_contact(const Endpoints& outbound) const;

  const NodeClock& clock_;
  const Principal& self_;
  const bool& allow_unsolicited_;
  Table<Endpoints, Instant> contacts_{limits::gateway_contacts};
};

}  // namespace meshcrypt::scpd
