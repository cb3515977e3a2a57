// One hop: who is in range, the envelopes that carry control messages to them, and whether a link still works.
#pragma once

#include "tools/scpd/control/directory.hpp"

namespace meshcrypt::scpd {

// An authenticated neighbour, as the origin of a control message.
struct Sender {
  Link link;
  TicketRef ticket;
};

class Neighbours {
 public:
  // The limits on work done for a link-local address before anything it says is believed.
  struct Gate {
    RateLimit control;
    RateLimit forgeries;
    RateLimit solicitations;
  };

  Neighbours(Context& context, Directory& directory) : context_(context), directory_(directory) {}

  // This node's own link-local address on each interface that is up.
  void set_interfaces(std::vector<Link> interfaces) { interfaces_ = std::move(interfaces); }
  [[nodiscard]] std::optional<Ip> own_address(std::uint32_t interface) const;

  // Neighbours have a gate each. Strangers share a fixed few, so that they make this node keep nothing.
  Gate& gate(const Link& from);

  // For an envelope whose signature is good: checks that it is current and new, and notes its sender as a neighbour.
  Outcome accept(const Sender& sender, Time stamp);

  void transmit(const Link& to, const Frame& frame);
  void transmit_to_all(const Frame& frame);
  // By mesh address.
  Outcome transmit(const Ip& neighbour, const Frame& frame);

  // The same, in an envelope.
  void send(const Link& to, Control message);
  void send_to_all(const Control& message);
  Outcome send(const Ip& neighbour, Control message);

  // The link to a node that passed on the latest beacon, or has been heard since, and is not in doubt.
  [[nodiscard]] std::optional<Link> lately_heard(const Ip& neighbour) const;

  // Called on every tick by a flow that has heard nothing from downstream since the given time. Probes the link once
  // that is long ago, and is true when the probes go unanswered.
  bool is_broken(const Ip& neighbour, Instant waiting_since);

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

  Context& context_;
  Directory& directory_;
  std::vector<Link> interfaces_;
  Table<Ip, Neighbour> neighbours_{limits::neighbours};
  Table<Link, Gate> gates_{limits::neighbours};
  std::array<Gate, 64> strangers_;
  Time last_stamp_;
};

}  // namespace meshcrypt::scpd
