// Which IP packets may enter the mesh from this node, and leave it here.
#pragma once

#include "tools/scpd/control/context.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// Nodes pay to receive. So a gateway lets an outside host in only to a node that has lately sent to that host
// (address-dependent filtering, in the terms of RFC 4787), unless it is set to allow more.
class Border {
 public:
  explicit Border(Context& context) : context_(context) {}

  [[nodiscard]] bool is_outside(const Ip& address) const;

  [[nodiscard]] Outcome enter(const PacketHeader& header) const;
  // For a packet that the holder of the ticket has sent to this node.
  Outcome leave(const Ticket& source, const PacketHeader& header);

 private:
  [[nodiscard]] bool is_contact(const Endpoints& outbound) const;

  Context& context_;
  Table<Endpoints, Instant> contacts_{limits::gateway_contacts};
};

}  // namespace meshcrypt::scpd
