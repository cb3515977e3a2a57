// Holds the messages that cannot be handled until their sender has answered a question.
//
// Routes name tickets by hash. A node passes on a beacon, order or route reply only once it holds the tickets that the
// next will need, so the neighbour that one came from can always supply those that are missing here. And a beacon that
// brings news waits until its link has shown that it works both ways, and that the beacon is no recording.
#pragma once

#include <list>

#include "tools/scpd/control/beacons.hpp"

namespace meshcrypt::scpd {

class WaitingRoom {
 public:
  struct Waiting {
    Sender sender;
    Control message;
    Instant since;
    Instant asked;
  };

  WaitingRoom(const NodeClock& clock, const Self& self, Directory& directory, Links& links, Neighbours& neighbours,
              const Beacons& beacons, DropCounts& drops)
      : clock_(clock),
        self_(self),
        directory_(directory),
        links_(links),
        neighbours_(neighbours),
        beacons_(beacons),
        drops_(drops) {}

  // If the message has to wait, asks its sender, keeps it and returns true.
  bool hold(const Sender& sender, const Control& message) {
    if (!must_wait(sender, message)) return false;
    if (waiting_.size() == limits::waiting_messages) {
      waiting_.pop_front();
      tally(drops_, Drop::table_full);
    }
    ask(waiting_.emplace_back(Waiting{sender, message, clock_.now, clock_.now}));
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

  void on_reply(const TicketReply& reply) {
    if (waiting_.empty() || reply.tickets.size() > limits::tickets_per_reply) return;
    for (const Signed<Ticket>& offered : reply.tickets) {
      if (const TicketRef ticket = directory_.examine(offered)) directory_.keep(ticket);
    }
  }

  // The messages that can now be handled.
  std::list<Waiting> release() {
    std::list<Waiting> ready;
    for (auto next = waiting_.begin(); next != waiting_.end();) {
      const auto entry = next++;
      if (!must_wait(entry->sender, entry->message)) ready.splice(ready.end(), waiting_, entry);
    }
    return ready;
  }

  void tick() {
    while (!waiting_.empty() && clock_.now - waiting_.front().since > limits::message_wait) {
      tally(drops_, missing_from(waiting_.front().sender, waiting_.front().message).empty() ? Drop::stale
                                                                                            : Drop::unknown_ticket);
      waiting_.pop_front();
    }
    for (Waiting& entry : waiting_) {
      if (clock_.now - entry.asked >= limits::message_retry + 4 * links_.round_trip(entry.sender.link)) ask(entry);
    }
  }

  [[nodiscard]] bool busy() const { return !waiting_.empty(); }

 private:
  [[nodiscard]] bool needs_proof(const Sender& sender, const Control& message) const {
    const auto* beacon = std::get_if<Beacon>(&message);
    return beacon && links_.is_in_doubt(sender) && beacons_.is_news(sender, *beacon);
  }

  bool must_wait(const Sender& sender, const Control& message) {
    return needs_proof(sender, message) || !missing_from(sender, message).empty();
  }

  void ask(Waiting& entry) {
    entry.asked = clock_.now;
    const Link& link = entry.sender.link;
    if (needs_proof(entry.sender, entry.message)) links_.challenge(link);
    std::vector<TicketId> missing = missing_from(entry.sender, entry.message);
    if (!missing.empty() && !links_.has_failed(link)) neighbours_.send(link, TicketRequest{std::move(missing)});
  }

  std::vector<TicketId> missing_from(const Sender& sender, const Control& message) {
    std::span<const TicketId> named;
    if (const auto* beacon = std::get_if<Beacon>(&message)) {
      if (beacons_.wants_route(sender, *beacon)) named = beacon->path;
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
  Links& links_;
  Neighbours& neighbours_;
  const Beacons& beacons_;
  DropCounts& drops_;
  std::list<Waiting> waiting_;
};

}  // namespace meshcrypt::scpd
