#include "tools/scpd/control/ticket_fetcher.hpp"

namespace meshcrypt::scpd {
namespace {

// Four tickets fit in one frame whatever their keys, and in one radio packet with the default curve.
constexpr std::size_t tickets_per_reply = 4;

}  // namespace

std::vector<TicketId> TicketFetcher::missing_from(const Control& message) {
  std::span<const TicketId> named;
  if (const auto* beacon = std::get_if<Beacon>(&message)) {
    named = beacon->path;
  } else if (const auto* order = std::get_if<Signed<Order>>(&message)) {
    named = order->body.route;
  } else if (const auto* reply = std::get_if<Signed<RouteReply>>(&message)) {
    // The sender has seen only the part of the route that lies behind it.
    const Route& route = reply->body.route;
    if (const auto place = context_.place_on(route)) named = std::span{route}.subspan(place->position);
  }
  std::vector<TicketId> missing;
  if (named.size() > max_route) return missing;  // its handler will refuse it
  std::ranges::copy_if(named, std::back_inserter(missing), [&](const TicketId& id) { return !directory_.find(id); });
  return missing;
}

bool TicketFetcher::hold(const Sender& sender, const Control& message) {
  std::vector<TicketId> missing = missing_from(message);
  if (missing.empty()) return false;
  if (waiting_.size() == limits::waiting_messages) {
    waiting_.pop_front();
    context_.count(Drop::table_full);
  }
  waiting_.push_back({sender, message, context_.now, context_.now});
  neighbours_.send(sender.link, TicketRequest{std::move(missing)});
  return true;
}

Outcome TicketFetcher::on_request(const Sender& sender, const TicketRequest& request) {
  if (request.tickets.size() > max_route) return Drop::malformed;
  TicketReply reply;
  for (const TicketId& id : request.tickets) {
    if (const TicketRef ticket = directory_.find(id)) reply.tickets.push_back(ticket->wire());
    if (reply.tickets.size() == tickets_per_reply) neighbours_.send(sender.link, std::exchange(reply, {}));
  }
  if (!reply.tickets.empty()) neighbours_.send(sender.link, std::move(reply));
  return handled;
}

std::list<TicketFetcher::Waiting> TicketFetcher::on_reply(const TicketReply& reply) {
  std::list<Waiting> ready;
  if (waiting_.empty() || reply.tickets.size() > tickets_per_reply) return ready;
  for (const Signed<Ticket>& offered : reply.tickets) {
    if (const TicketRef ticket = directory_.examine(offered)) directory_.keep(ticket);
  }
  for (auto next = waiting_.begin(); next != waiting_.end();) {
    const auto entry = next++;
    if (missing_from(entry->message).empty()) ready.splice(ready.end(), waiting_, entry);
  }
  return ready;
}

void TicketFetcher::tick() {
  while (!waiting_.empty() && context_.now - waiting_.front().since > limits::ticket_wait) {
    waiting_.pop_front();
    context_.count(Drop::unknown_ticket);
  }
  for (Waiting& entry : waiting_) {
    if (context_.now - entry.asked < limits::ticket_retry) continue;
    entry.asked = context_.now;
    neighbours_.send(entry.sender.link, TicketRequest{missing_from(entry.message)});
  }
}

}  // namespace meshcrypt::scpd
