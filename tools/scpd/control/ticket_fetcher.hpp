// Routes name tickets by hash. A node passes on a beacon, order or route reply only once it holds the tickets that the
// next will need, so the neighbour that one came from can always supply those that are missing here.
#pragma once

#include <list>

#include "tools/scpd/control/neighbours.hpp"

namespace meshcrypt::scpd {

class TicketFetcher {
 public:
  struct Waiting {
    Sender sender;
    Control message;
    Instant since;
    Instant asked;
  };

  TicketFetcher(const NodeClock& clock, const Self& self, Directory& directory, Neighbours& neighbours,
                DropCounts& drops)
      : clock_(clock), self_(self), directory_(directory), neighbours_(neighbours), drops_(drops) {}

  // If the message names tickets that are not cached, asks for them, keeps the message and returns true.
  bool hold(const Sender& sender, const Control& message);

  Outcome on_request(const Sender& sender, const TicketRequest& request);
  // Returns the messages that can now be handled.
  std::list<Waiting> on_reply(const TicketReply& reply);

  void tick();
  [[nodiscard]] bool busy() const { return !waiting_.empty(); }

 private:
  std::vector<TicketId> missing_from(const Control& message);

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  DropCounts& drops_;
  std::list<Waiting> waiting_;
};

}  // namespace meshcrypt::scpd
