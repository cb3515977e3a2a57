#include "tools/scpd/datapath/border.hpp"

namespace meshcrypt::scpd {

bool Border::is_outside(const Ip& address) const {
  return is_ipv4(address) == is_ipv4(self_.address) && is_routable(address) &&
         !self_.network.contains(to_address(address));
}

bool Border::is_contact(const Endpoints& outbound) const {
  const Instant* last = contacts_.find(outbound);
  return last && clock_.now - *last < limits::gateway_contact_life;
}

Outcome Border::enter(const PacketHeader& header) const {
  const bool to_mesh = self_.network.is_host(to_address(header.destination)) && header.destination != self_.address;
  if (!to_mesh && (self_.access_point || !is_outside(header.destination))) return Drop::bad_address;
  if (header.source == self_.address) return handled;
  if (!self_.access_point || !is_outside(header.source)) return Drop::bad_address;

  const bool reply = is_contact({header.destination, header.source});
  const bool related = header.quoted && header.quoted->source == header.destination && is_contact(*header.quoted);
  return reply || related || allow_unsolicited_ ? handled : Drop::unsolicited;
}

bool Border::may_leave(const Ticket& source, const Endpoints& header) const {
  if (header.source != source.address && !(source.access_point && is_outside(header.source))) return false;
  return header.destination == self_.address || (self_.access_point && is_outside(header.destination));
}

void Border::note_contact(const Endpoints& outbound) {
  if (outbound.destination != self_.address) contacts_.use_or_add(outbound) = clock_.now;
}

}  // namespace meshcrypt::scpd
