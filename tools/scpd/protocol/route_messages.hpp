// The messages that find routes and keep links.
#pragma once

#include "tools/scpd/protocol/bulletin_messages.hpp"

namespace meshcrypt::scpd {

// Routing

// What a node tells its neighbours, so that they can use their links to it.
struct Greeting {
  Bytes key;                    // an ephemeral one, which lasts as long as the daemon
  std::uint16_t mtu = 0;        // of the interface that this is sent on
  std::uint8_t neighbours = 0;  // that it has lately heard, or 255
  static auto fields(auto& m) { return std::tie(m.key, m.mtu, m.neighbours); }
};

// An access point's way out of the mesh, for one address family.
struct Exit {
  bool allowed = true;  // it passes packets on to whatever networks it has
  bool routed = false;  // and it has a default route
  bool operator==(const Exit&) const = default;
  static auto fields(auto& m) { return std::tie(m.allowed, m.routed); }
};

struct Exits {
  Exit ipv4;
  Exit ipv6;
  bool operator==(const Exits&) const = default;
  static auto fields(auto& m) { return std::tie(m.ipv4, m.ipv6); }
};

struct Announcement {
  static constexpr std::string_view label = "announcement";
  Digest certificate{};  // its hash
  TicketId ticket{};
  Ip address{};
  Time time;
  Terms terms{};
  Exits exits{};
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.certificate, m.ticket, m.address, m.time, m.terms, m.exits, m.extensions);
  }
};

struct Beacon {
  Signed<Announcement> announcement;
  Route path;  // from the access point to the sender
  Cost cost = 0;
  Route shorter{};  // a dearer path with fewer hops, if there is one, for the nodes that the first is too long for
  Cost shorter_cost = 0;
  Offer offer{};
  Greeting greeting{};
  Bytes certificate{};  // the access point's; a crowded node leaves it out of its broadcasts
  static auto fields(auto& m) {
    return std::tie(m.announcement, m.path, m.cost, m.shorter, m.shorter_cost, m.offer, m.greeting, m.certificate);
  }
};

struct Query {
  static constexpr std::string_view label = "query";
  Signed<Ticket> origin;
  Ip target{};
  Time time;
  bool thrifty = false;     // a crowded node should rather leave it to others to pass on
  bool thorough = false;    // it is to find a way round each relay, if there is one
  std::vector<Ip> guide{};  // the relays of a route that has broken, to which it is to keep close
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.origin, m.target, m.time, m.thrifty, m.thorough, m.guide, m.extensions);
  }
};

struct RouteRequest {
  Signed<Query> query;
  Route path;  // from the origin to the sender
  Cost cost = 0;
  std::vector<Ip> relays{};  // in a thorough search, the path's addresses, without the origin's and the sender's
  static auto fields(auto& m) { return std::tie(m.query, m.path, m.cost, m.relays); }
};

struct RouteReply {
  static constexpr std::string_view label = "route reply";
  Digest query{};
  Route route;
  Cost cost = 0;
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.query, m.route, m.cost, m.extensions); }
};

// A relay tells a flow's source why its packets get no further.
struct RouteError {
  static constexpr std::string_view label = "route error";
  // The link to the next node is, or that node has restarted.
  struct Broken {
    static auto fields(auto& /*m*/) { return std::tie(); }
  };
  // It has seen too few receipts.
  struct Unpaid {
    static auto fields(auto& /*m*/) { return std::tie(); }
  };
  // They come faster than they can leave.
  struct Congested {
    std::uint32_t rate = 0;     // at which they do, in bytes of frames a second
    std::uint32_t backlog = 0;  // in bytes
    static auto fields(auto& m) { return std::tie(m.rate, m.backlog); }
  };
  using Cause = std::variant<Broken, Unpaid, Congested>;

  FlowId flow{};
  std::uint8_t position = 0;
  Cause cause{};
  std::uint32_t serial = 1;  // rises with each one of this signer and flow
  Extensions extensions{};
  static auto fields(auto& m) { return std::tie(m.flow, m.position, m.cause, m.serial, m.extensions); }
};

// Between neighbours

// Asks for an echo.
struct Probe : Greeting {};
struct Echo : Greeting {};

// Which numbered datagrams (datagram.hpp) have lately come over a link.
struct Acknowledgement {
  struct Run {
    std::uint16_t first = 0;
    std::uint16_t count = 0;
    [[nodiscard]] bool holds(std::uint16_t number) const { return static_cast<std::uint16_t>(number - first) < count; }
    [[nodiscard]] std::uint16_t next() const { return static_cast<std::uint16_t>(first + count); }
    static auto fields(auto& m) { return std::tie(m.first, m.count); }
  };

  std::uint16_t serial = 0;  // counts them, so that their own loss shows
  Time time;                 // never the same twice
  std::uint32_t clock = 0;   // in microseconds, from any start, and never set
  std::uint16_t held = 0;    // microseconds since the last of the datagrams came
  std::uint16_t cost = 0;    // of the link, as this end sees it
  std::vector<Run> runs;     // in the order of their arrival
  Seal seal{};               // a MAC of the rest, under the key that the two ends' greetings give
  static auto fields(auto& m) { return std::tie(m.serial, m.time, m.clock, m.held, m.cost, m.runs, m.seal); }
};

}  // namespace meshcrypt::scpd
