// Keeps each of this node's connections to the outside on the gateway where it began, since another would give it
// another address.
#pragma once

#include "tools/scpd/control/control_plane.hpp"
#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {

class Connections {
 public:
  Connections(const NodeClock& clock, ControlPlane& control) : clock_(clock), control_(control) {}

  // For a packet to the outside.
  std::optional<Ip> gateway_for(const PacketHeader& header) {
    const Connection connection = header.connection();
    Pin* pin = pins_.use(connection);
    if (!pin || is_over(*pin, header) || must_move(*pin, header)) {
      const std::optional<Ip> gateway = control_.gateway(header.destination);
      if (!gateway) return std::nullopt;
      pin = &pins_.put(connection, {*gateway});
    }
    pin->used = clock_.now;
    if (!pin->unanswered_since) pin->unanswered_since = clock_.now;
    const Ip gateway = pin->gateway;
    const bool is_a_dialogue = !header.is_tcp && pin->answers == many_answers;
    if (header.wants_answer || is_a_dialogue) control_.note_question(gateway, header.destination);
    // The later fragments have no ports, and follow the first.
    if (header.is_fragment && connection != connection.without_ports())
      pins_.put(connection.without_ports(), {gateway, clock_.now});
    return gateway;
  }

  // For a packet from the outside, which may also open a connection.
  void on_arrival(const PacketHeader& header, const Ip& gateway) {
    if (header.quoted) return;  // an error, which may well come from the gateway's own router
    control_.note_answer(gateway, header.source);
    const Connection connection = header.connection().reversed();
    Pin* pin = pins_.use(connection);
    if (!pin || header.opens) pin = &pins_.put(connection, {gateway});
    if (pin->gateway == gateway) *pin = {gateway, clock_.now, std::nullopt, std::min(pin->answers + 1, many_answers)};
  }

 private:
  static constexpr int many_answers = 8;  // more than open a stream that then goes one way

  struct Pin {
    Ip gateway;
    Instant used{};
    std::optional<Instant> unanswered_since{};
    int answers = 0;
  };

  // The ports are being used anew.
  [[nodiscard]] bool is_over(const Pin& pin, const PacketHeader& header) const {
    return header.is_tcp ? header.opens && pin.answers > 0 : clock_.now - pin.used > limits::connection_life;
  }

  // Behind NAT a move ends a TCP connection, which might have outlived the failure, so that one waits longest.
  bool must_move(const Pin& pin, const PacketHeader& header) {
    const Duration silence = clock_.now - pin.unanswered_since.value_or(clock_.now);
    if (header.is_tcp && pin.answers > 0)
      return silence >= limits::tcp_patience && control_.has_failed(pin.gateway, header.destination);
    return (silence >= limits::connection_patience || !control_.is_in_reach(pin.gateway)) &&
           control_.has_failed(pin.gateway, header.destination);
  }

  const NodeClock& clock_;
  ControlPlane& control_;
  Table<Connection, Pin> pins_{limits::connections};
};

}  // namespace meshcrypt::scpd
