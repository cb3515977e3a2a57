// The daemon's status as Prometheus's metrics.
#include <prometheus/text_serializer.h>

#include <algorithm>

#include "tools/common/text/printable.hpp"
#include "tools/scpd/web/daemon_status.hpp"

namespace meshcrypt::scpd {
namespace {

using Labels = std::vector<prometheus::ClientMetric::Label>;

// Of what the network says, only addresses become labels, and their number has the limits of the tables.
struct Exposition {
  // A name that ends in _total is a counter's.
  void family(const std::string& name, const char* help) {
    using enum prometheus::MetricType;
    families.push_back({"scpd_" + name, help, name.ends_with("_total") ? Counter : Gauge, {}});
  }

  void sample(Labels labels, auto value) {
    prometheus::ClientMetric& metric = families.back().metric.emplace_back();
    metric.label = std::move(labels);
    metric.counter.value = metric.gauge.value = static_cast<double>(value);
  }

  void single(const std::string& name, const char* help, auto value) {
    family(name, help);
    sample({}, value);
  }

  std::vector<prometheus::MetricFamily> families;
};

prometheus::ClientMetric::Label label(const char* name, std::string_view value) {
  return {name, tools::printable(value)};
}

void add_state(Exposition& out, const DaemonStatus& status) {
  const NodeStatus& node = status.node;
  const Principal& self = status.identity;
  out.family("info", "Who this node is.");
  out.sample(
      {label("name", self.name), label("account", self.paying_account()), label("address", to_string(self.address)),
       label("algorithm", status.algorithm), label("provider", status.provider)},
      1);
  out.single("registered", "Whether the node has a current ticket.", node.ticket.has_value());
  out.single("relay_only", "Whether the account has run out of credit.", node.ticket && node.stopped);
  out.single("ticket_expiry_timestamp_seconds", "When the ticket expires, or 0.",
             node.ticket ? node.ticket->expires.time_since_epoch() / 1s : 0);
  out.single("certificate_expiry_timestamp_seconds", "When the certificate or its CA expires.",
             self.not_after.time_since_epoch() / 1s);
  out.single("ca_expiry_timestamp_seconds", "When the CA expires.", self.ca_not_after.time_since_epoch() / 1s);
  out.single("certificate_expires_soon", "Whether the certificate or its CA ends within 30 days.",
             node.time && self.ending(*node.time));
  out.single("last_reload_successful", "Whether the files in force are those last read.", status.reload_error.empty());
  out.single("interfaces", "Interfaces in use.", status.interfaces.size());
  out.single("neighbours", "Nodes heard in the last minute.", node.neighbours.size());
  out.single("routes", "Cached routes.", node.routes.size());
  out.family("flows", "Open flows, by this node's role.");
  for (const std::string_view role : {"source", "relay", "destination"}) {
    out.sample({label("role", role)}, std::ranges::count(node.flows, role, &FlowStatus::role));
  }
  out.single("pending_claims", "Claims that no access point has answered yet.", node.pending_claims);
  out.single("waiting_petitions", "Registrations and claims waiting for the ledger.", status.waiting_petitions);
  out.single("warnings", "Faults in how the mesh is set up, which the status names.", node.warnings.size());
  out.single("balance", "The account's balance, by the ledger's latest statement.", node.balance);
  out.single("spent_total", "Money signed for.", node.spent);
  out.single("earned_total", "Money that the ledger has paid the account for relaying.", node.earned);
}

void add_links(Exposition& out, const NodeStatus& node) {
  const auto labels_of = [](const LinkStatus& link) {
    return Labels{label("neighbour", to_string(link.neighbour)),
                  label("interface", interface_name(link.link.interface)),
                  label("link_address", to_string(link.link.address))};
  };
  out.family("link_up", "Whether unicast crosses the link both ways.");
  for (const LinkStatus& link : node.links) out.sample(labels_of(link), link.state == "up");
  out.family("link_cost", "What the link adds to a route; 100 is clean and fast.");
  for (const LinkStatus& link : node.links) out.sample(labels_of(link), link.cost);

  std::vector<LinkStatus> up;
  std::ranges::copy_if(node.links, std::back_inserter(up), [](const LinkStatus& link) { return link.state == "up"; });
  out.family("link_loss_ratio", "The part of the datagrams that is lost, before they are repeated.");
  for (const LinkStatus& link : up) {
    for (const auto& [direction, loss] : {std::pair{"out", link.loss_out}, {"in", link.loss_in}}) {
      Labels labels = labels_of(link);
      labels.push_back(label("direction", direction));
      out.sample(std::move(labels), loss);
    }
  }
  out.family("link_round_trip_seconds", "From a datagram to its acknowledgement.");
  for (const LinkStatus& link : up) out.sample(labels_of(link), link.round_trip / 1.0s);
  out.family("link_bytes_per_second", "The speed of a link on which a queue has been seen to form.");
  for (const LinkStatus& link : up) {
    if (link.speed) out.sample(labels_of(link), *link.speed);
  }
}

void add_choices(Exposition& out, const NodeStatus& node) {
  out.family("route_cost", "Of the route in use, with why it was chosen.");
  for (const RouteStatus& route : node.routes) {
    out.sample({label("destination", to_string(route.hops.back())), label("via", to_string(route.hops.front())),
                label("reason", route.reason.word)},
               route.cost);
  }
  out.family("gateway_info", "The gateway for new connections, with why it was chosen.");
  if (node.gateway)
    out.sample({label("address", to_string(*node.gateway)), label("reason", node.gateway_reason.word)}, 1);
  out.single("way_out", "Whether this access point announces a default route.", node.exit && node.exit->routed);
}

void add_counters(Exposition& out, const DaemonStatus& status) {
  const Counters& counters = status.node.counters;
  const auto add_traffic = [&](std::uint64_t Traffic::* amount) {
    out.sample({label("kind", "sent")}, counters.sent.*amount);
    out.sample({label("kind", "received")}, counters.received.*amount);
    out.sample({label("kind", "relayed")}, counters.relayed.*amount);
  };
  out.family("packets_total", "Inner IP packets.");
  add_traffic(&Traffic::packets);
  out.family("bytes_total", "Bytes of inner IP packets.");
  add_traffic(&Traffic::bytes);
  out.single("route_requests_total", "Route requests that this node started.", counters.route_requests);

  out.family("drops_total", "Frames and packets dropped, by reason.");
  for (std::size_t i = 0; i < drop_names.size(); ++i) out.sample({label("reason", drop_names[i])}, counters.drops[i]);
  out.sample({label("reason", "receive_overflow")}, status.receive_overflows);
  out.sample({label("reason", "send_failure")}, status.send_failures);

  const auto add_timings = [&](auto value_of) {
    for (const auto& [purpose, times] : {std::pair{"data", counters.data}, {"control", counters.control}}) {
      out.sample({label("purpose", purpose), label("operation", "sign")}, value_of(times.sign));
      out.sample({label("purpose", purpose), label("operation", "verify")}, value_of(times.verify));
    }
  };
  out.family("signatures_total", "Signatures made and verified.");
  add_timings([](const Timing& timing) { return timing.count; });
  out.family("signature_seconds_total", "Time spent on them.");
  add_timings([](const Timing& timing) { return std::chrono::duration<double>{timing.total}.count(); });
}

}  // namespace

Page metrics_page(std::string_view path, const std::function<DaemonStatus()>& status) {
  if (path != "/metrics") return refusal(404, "Only GET /metrics is served.");
  const DaemonStatus now = status();
  Exposition out;
  add_state(out, now);
  add_links(out, now.node);
  add_choices(out, now.node);
  add_counters(out, now);
  return {200, "text/plain; version=0.0.4; charset=utf-8", prometheus::TextSerializer{}.Serialize(out.families)};
}

}  // namespace meshcrypt::scpd
