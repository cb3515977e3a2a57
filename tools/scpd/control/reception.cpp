#include "tools/scpd/control/reception.hpp"

#include <numeric>

namespace meshcrypt::scpd {

Reception::Gate& Reception::gate(const Link& from) {
  if (Gate* own = gates_.find(from)) return *own;
  return strangers_[std::accumulate(from.address.begin(), from.address.end(), from.interface) % strangers_.size()];
}

bool Reception::admit(const Link& from, const FrameView& frame) {
  Gate& rates = gate(from);
  if (!rates.forgeries.has_room(limits::forgeries, clock_.now)) return false;
  if (std::holds_alternative<DataView>(frame) || std::holds_alternative<Signed<Receipt>>(frame)) return true;
  if (!rates.control.admit(limits::unverified_control, clock_.now)) return false;
  return !std::holds_alternative<Solicitation>(frame) || rates.solicitations.admit(limits::solicitations, clock_.now);
}

void Reception::note(const Link& from, Outcome outcome) {
  if (outcome != Drop::bad_signature && outcome != Drop::untrusted) return;
  gate(from).forgeries.spend(limits::forgeries, clock_.now);
}

std::variant<Sender, Outcome> Reception::open(const Link& from, const Signed<Envelope>& envelope) {
  const Control& message = envelope.body.message;
  if (envelope.body.link != from.address) return Drop::replayed;
  if (const auto* request = std::get_if<RouteRequest>(&message); request && routes_.has_seen(*request)) return handled;

  const auto* beacon = std::get_if<Beacon>(&message);
  if (!beacon && !self_.registered()) return Drop::unregistered;
  const auto issuer = beacon ? directory_.learn_issuer(beacon->announcement) : std::nullopt;
  if (beacon && !issuer) return Drop::untrusted;
  Sender sender{from, directory_.examine(envelope.body.sender)};
  if (!sender.ticket) return Drop::untrusted;
  if (!directory_.verify(*sender.ticket, envelope)) return Drop::bad_signature;

  if (beacon && !self_.identity.access_point) {
    beacons_.take_bearing(sender, *issuer, *beacon);
    const Beacons::Bearing* nearest = beacons_.nearest();
    if (nearest && !clock_.is_fresh(nearest->announced)) registration_.hurry();  // one of the clocks has jumped
    registration_.tick();
    if (!self_.registered()) return handled;
  }
  if (const Outcome dropped = neighbours_.accept(sender, envelope.body.time)) return dropped;
  gates_.use_or_add(from);
  return sender;
}

}  // namespace meshcrypt::scpd
