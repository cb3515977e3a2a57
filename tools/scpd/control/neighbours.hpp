// One hop: who is in range, the envelopes that carry control messages to them, and whether a link still works.
#pragma once

#include "tools/scpd/control/directory.hpp"
#include "tools/scpd/control/self.hpp"

namespace meshcrypt::scpd {

// An authenticated neighbour, as the origin of a control message.
struct Sender {
  Link link;
  TicketRef ticket;
};

class Neighbours {
 public:
  Neighbours(const NodeClock& clock, const Self& self, Directory& directory, Actions& actions)
      : clock_(clock), self_(self), directory_(directory), actions_(actions) {}

  // This node's own link-local address on each interface that is up.
  void set_interfaces(std::vector<Link> interfaces) { interfaces_ = std::move(interfaces); }
  [[nodiscard]] std::optional<Ip> own_address(std::uint32_t interface) const;

  // For an envelope whose signature is good: checks that it is current and new, and notes its sender as a neighbour.
  Outcome accept(const Sender& sender, Time stamp);

  void transmit(const Link& to, Bytes frame);
  void transmit_to_all(const Bytes& frame);
  // By mesh address.
  Outcome transmit(const Ip& neighbour, Bytes frame);

  // The same for a message, which goes in an envelope.
  void send(const Link& to, Control message);
  void send_to_all(const Control& message);
  Outcome send(const Ip& neighbour, Control message);

  // The link to a node that passed on the latest beacon, or has been heard since, and is not in doubt.
  [[nodiscard]] std::optional<Link> lately_heard(const Ip& neighbour) const;

  // Called on every tick by a flow that has heard nothing from downstream since the given time. Probes the link once
  // that is long ago, and is true when the probes go unanswered.
  bool is_broken(const Ip& neighbour, Instant waiting_since);
  Outcome on_probe(const Sender& sender, const Probe& probe);

  void describe(NodeStatus& status) const;

 private:
  struct Neighbour {
    std::string account;
    Link link;
    Instant heard;
    RateLimit envelopes;
    std::vector<Time> recent;  // the latest envelopes' times, in order
    Instant probed;
    int unanswered = 0;
  };

  Bytes seal(const Ip& own_link, Control message);

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Actions& actions_;
  std::vector<Link> interfaces_;
  Table<Ip, Neighbour> neighbours_{limits::neighbours};
  Time last_stamp_;
};

}  // namespace meshcrypt::scpd
