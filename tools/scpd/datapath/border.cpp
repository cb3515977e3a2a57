#include "tools/scpd/datapath/border.hpp"

namespace meshcrypt::scpd {

bool Border::is_outside(const Ip& address) const {
  return is_ipv4(address) == is_ipv4(context_.identity.address) && is_routable(address) &&
         !context_.identity.network.contains(to_address(address));
}

bool Border::is_contact(const Endpoints& outbound) const {
  const Instant* last = contacts_.find(outbound);
  return last && context_.now - *last < limits::gateway_contact_life;
}

Outcome Border::enter(const PacketHeader& header) const {
  const Principal& self = context_.identity;
  const bool to_mesh = self.network.is_host(to_address(header.destination)) && header.destination != self.address;
  if (!to_mesh && (self.access_point || !is_outside(header.destination))) return Drop::bad_address;
  if (header.source == self.address) return handled;
  if (!self.access_point || !is_outside(header.source)) return Drop::bad_address;

  const bool reply = is_contact({header.destination, header.source});
  const bool related = header.quoted && header.quoted->source == header.destination && is_contact(*header.quoted);
  return reply || related || context_.settings.allow_unsolicited ? handled : Drop::unsolicited;
}

Outcome Border::leave(const Ticket& source, const PacketHeader& header) {
  const Principal& self = context_.identity;
  if (header.source != source.address && !(source.access_point && is_outside(header.source))) return Drop::bad_address;
  if (header.destination == self.address) return handled;
  if (!self.access_point || !is_outside(header.destination)) return Drop::bad_address;
  contacts_.use_or_add(header) = context_.now;
  return handled;
}

}  // namespace meshcrypt::scpd
