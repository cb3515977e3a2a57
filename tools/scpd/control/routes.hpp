// Route discovery and the route cache, after DSR (RFC 4728).
#pragma once

#include "tools/scpd/control/neighbours.hpp"

namespace meshcrypt::scpd {

class Routes {
 public:
  // `requests` counts the searches that this node starts.
  Routes(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours,
         std::uint64_t& requests)
      : clock_(clock), self_(self), directory_(directory), neighbours_(neighbours), requests_(requests) {}

  // The hops to a node, without this one. If none are known, floods a request, when its turn has come.
  std::optional<Path> seek(const Ip& target);

  void learn(Path hops);
  void forget(const Ip& target) { cache_.erase(target); }
  void forget_link(const Ip& from, const Ip& to);

  // Every neighbour repeats a request, and the repeats are not worth verifying.
  [[nodiscard]] bool has_seen(const RouteRequest& request) const { return seen_.find(id_of(request.query.body)); }

  Outcome on_request(const Sender& sender, const RouteRequest& request);
  Outcome on_reply(const Sender& sender, const Signed<RouteReply>& reply);

  void describe(NodeStatus& status) const;

 private:
  struct Cached {
    Path hops;
    Instant expires;
  };
  struct Search {
    Instant asked;
    Duration pause{};
  };

  void spread(RouteRequest request);

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  std::uint64_t& requests_;
  Table<Ip, Cached> cache_{limits::routes};
  Table<Ip, Search> searches_{limits::routes};
  Table<Ip, Instant> awaited_{limits::awaited_searches};  // to when they were asked for
  Table<Digest, Ip> own_queries_{limits::routes};         // to their targets
  Table<Digest, std::monostate> seen_{limits::seen_messages};
  Table<Ip, RateLimit> origins_{limits::rate_limits};
  Table<Endpoints, Instant> shortcuts_{limits::routes};
  RateLimit own_rate_;
  RateLimit fallback_floods_;
};

}  // namespace meshcrypt::scpd
