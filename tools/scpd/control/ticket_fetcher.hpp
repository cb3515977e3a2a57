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
  bool hold(const Sender& sender, const Control& message) {
    std::vector<TicketId> missing = missing_from(message);
    if (missing.empty()) return false;
    if (waiting_.size() == limits::waiting_messages) {
      waiting_.pop_front();
      tally(drops_, Drop::table_full);
    }
    waiting_.push_back({sender, message, clock_.now, clock_.now});
    neighbours_.send(sender.link, TicketRequest{std::move(missing)});
    return true;
  }

  Outcome on_request(const Sender& sender, const TicketRequest& request) {
    if (request.tickets.size() > max_route) return Drop::malformed;
    TicketReply reply;
    for (const TicketId& id : request.tickets) {
      if (const TicketRef ticket = directory_.find(id)) reply.tickets.push_back(ticket->wire());
      if (reply.tickets.size() == limits::tickets_per_reply) neighbours_.send(sender.link, std::exchange(reply, {}));
    }
    if (!reply.tickets.empty()) neighbours_.send(sender.link, std::move(reply));
    return handled;
  }

  // Returns the messages that can now be handled.
  std::list<Waiting> on_reply(const TicketReply& reply) {
    std::list<Waiting> ready;
    if (waiting_.empty() || reply.tickets.size() > limits::tickets_per_reply) return ready;
    for (const Signed<Ticket>& offered : reply.tickets) {
      if (const TicketRef ticket = directory_.examine(offered)) directory_.keep(ticket);
    }
    for (auto next = waiting_.begin(); next != waiting_.end();) {
      const auto entry = next++;
      if (missing_from(entry->message).empty()) ready.splice(ready.end(), waiting_, entry);
    }
    return ready;
  }

  void tick() {
    while (!waiting_.empty() && clock_.now - waiting_.front().since > limits::ticket_wait) {
      waiting_.pop_front();
      tally(drops_, Drop::unknown_ticket);
    }
    for (Waiting& entry : waiting_) {
      if (clock_.now - entry.asked < limits::ticket_retry) continue;
      entry.asked = clock_.now;
      neighbours_.send(entry.sender.link, TicketRequest{missing_from(entry.message)});
    }
  }

  [[nodiscard]] bool busy() const { return !waiting_.empty(); }

 private:
  std::vector<TicketId> missing_from(const Control& message) {
    std::span<const TicketId> named;
    if (const auto* beacon = std::get_if<Beacon>(&message)) {
      named = beacon->path;
    } else if (const auto* order = std::get_if<Signed<Order>>(&message)) {
      named = order->body.route;
    } else if (const auto* reply = std::get_if<Signed<RouteReply>>(&message)) {
      // The sender has seen only the part of the route that lies behind it.
      const Route& route = reply->body.route;
      if (const auto place = self_.place_on(route)) named = std::span{route}.subspan(place->position);
    }
    std::vector<TicketId> missing;
    if (named.size() > max_route) return missing;  // its handler will refuse it
    std::ranges::copy_if(named, std::back_inserter(missing), [&](const TicketId& id) { return !directory_.find(id); });
    return missing;
  }

  const NodeClock& clock_;
  const Self& self_;
  Directory& directory_;
  Neighbours& neighbours_;
  DropCounts& drops_;
  std::list<Waiting> waiting_;
};

}  // namespace meshcrypt::scpd
