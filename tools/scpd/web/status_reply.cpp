// The daemon's status as JSON.
#include <net/if.h>

#include <nlohmann/json.hpp>

#include "tools/common/text/words.hpp"
#include "tools/scpd/link/estimates.hpp"
#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/json.hpp"

namespace meshcrypt::scpd {
namespace {

Json json_of(const std::vector<Ip>& addresses) {
  Json list = Json::array();
  for (const Ip& address : addresses) list.push_back(to_string(address));
  return list;
}

Json json_of(const Link& link) {
  return {{"interface", interface_name(link.interface)}, {"link_address", to_string(link.address)}};
}

Json json_of(const Traffic& traffic) { return {{"packets", traffic.packets}, {"bytes", traffic.bytes}}; }

Json json_of(const Timing& timing) { return {{"count", timing.count}, {"microseconds", timing.total / 1us}}; }

Json json_of(const SignatureTimes& times) { return {{"sign", json_of(times.sign)}, {"verify", json_of(times.verify)}}; }

Json json_of(const Ticket& ticket, bool stopped) {
  return {{"expires", time_text(ticket.expires)},
          {"relay_only", stopped},
          {"send_price_per_kib", ticket.terms.tariff.send_price},
          {"receive_price_per_kib", ticket.terms.tariff.receive_price},
          {"relay_share_percent", ticket.terms.tariff.relay_percent}};
}

Json json_of(Exit exit) { return exit.routed && exit.allowed ? "default_route" : exit.allowed ? "local" : "none"; }

// To a tenth.
double rounded(double value) { return std::round(10 * value) / 10; }

Json json_of(const LinkStatus& link) {
  const auto if_up = [&](double value) { return link.state == "up" ? Json(rounded(value)) : Json{}; };
  Json row{{"neighbour", to_string(link.neighbour)}};
  row.update(json_of(link.link));
  row.update({{"state", link.state},
              {"in_use", link.in_use},
              {"cost", link.cost},
              {"loss_out_percent", if_up(100 * link.loss_out)},
              {"loss_in_percent", if_up(100 * link.loss_in)},
              {"round_trip_ms", if_up(1000 * in_seconds(link.round_trip))},
              {"mbit", link.speed ? Json(rounded(*link.speed * 8e-6)) : Json{}},
              {"mtu", link.mtu}});
  return row;
}

void fill_tables(Json& out, const DaemonStatus& status) {
  for (const auto& [edition, revoked] : status.node.crls) {
    out["crls"].push_back({{"number", edition.number}, {"this_update", time_text(edition.time)}, {"revoked", revoked}});
  }
  for (const Link& link : status.interfaces) out["interfaces"].push_back(json_of(link));
  for (const NeighbourStatus& neighbour : status.node.neighbours) {
    Json row{{"address", to_string(neighbour.address)}, {"account", neighbour.account}};
    row.update(json_of(neighbour.link));
    row["silent_ms"] = neighbour.silent_for / 1ms;
    out["neighbours"].push_back(std::move(row));
  }
  for (const LinkStatus& link : status.node.links) out["links"].push_back(json_of(link));
  for (const RouteStatus& route : status.node.routes) {
    out["routes"].push_back({{"destination", to_string(route.hops.back())},
                             {"hops", json_of(route.hops)},
                             {"cost", route.cost},
                             {"next_best_cost", route.next_best ? Json(*route.next_best) : Json{}},
                             {"reason", route.reason.word},
                             {"why", route.reason.text}});
  }
  for (const GatewayStatus& gateway : status.node.gateways) {
    out["gateways"].push_back({{"address", to_string(gateway.address)},
                               {"cost", gateway.cost},
                               {"hops", gateway.hops},
                               {"way_out", json_of(gateway.exit)},
                               {"silent", gateway.silent}});
  }
  for (const FlowStatus& flow : status.node.flows) {
    out["flows"].push_back({{"flow", tools::to_hex(as_text(flow.id))},
                            {"role", flow.role},
                            {"route", json_of(flow.route)},
                            {"bytes", flow.bytes},
                            {"receipted_bytes", flow.receipted}});
  }
}

Json json_of(const DaemonStatus& status) {
  const NodeStatus& node = status.node;
  const Counters& counters = node.counters;
  Json out{{"version", status_version}};
  out.update(identity_json(status.identity, status.algorithm, status.provider));
  out.update(household_json(status.identity.household, node.host));
  out["registered"] = node.ticket.has_value();
  out["ticket"] = node.ticket ? json_of(*node.ticket, node.stopped) : Json{};
  out["balance"] = node.ticket ? Json(node.balance) : Json{};
  out["ledger"] = node.ledger ? Json(short_name(*node.ledger)) : Json{};
  out["warnings"] = node.warnings;
  out["denial"] = node.denial.empty() ? Json{} : Json(node.denial);
  out["gateway"] = node.gateway ? Json(to_string(*node.gateway)) : Json{};
  out["gateway_reason"] = node.gateway ? Json(node.gateway_reason.word) : Json{};
  out["gateway_why"] = node.gateway ? Json(node.gateway_reason.text) : Json{};
  out["second_gateway"] = node.second_gateway ? Json(to_string(*node.second_gateway)) : Json{};
  out["way_out"] = node.exit ? json_of(*node.exit) : Json{};
  out["reload_error"] = status.reload_error.empty() ? Json{} : Json(status.reload_error);
  for (const char* table : {"crls", "interfaces", "neighbours", "links", "routes", "gateways", "flows"})
    out[table] = Json::array();
  out["money"] = {{"spent", node.spent}, {"spent_today", node.spent_today}, {"earned", node.earned}};
  out["pending_claims"] = node.pending_claims;
  out["cached_tickets"] = node.cached_tickets;
  out["route_requests"] = counters.route_requests;
  out["traffic"] = {{"sent", json_of(counters.sent)},
                    {"received", json_of(counters.received)},
                    {"relayed", json_of(counters.relayed)}};
  out["drops"] = drops_json(counters);
  out["drops"]["receive_overflow"] = status.receive_overflows;
  out["drops"]["send_failure"] = status.send_failures;
  out["signatures"] = {{"data", json_of(counters.data)}, {"control", json_of(counters.control)}};
  fill_tables(out, status);  // last, since an object copies what it holds when it grows
  return out;
}

const char* fault_in(std::string_view text) {
  if (text.size() > max_status_request) return "the request is too long";
  const Json request = parse_json(text);
  if (!request.is_object()) return "the request is not a JSON object";
  if (request.value("version", Json{}) != status_version) return "this scpd speaks only version 1";
  return request.value("command", Json{}) == "status" ? nullptr : "unknown command";
}

}  // namespace

std::string answer_status_request(std::string_view request, const std::function<DaemonStatus()>& status) {
  const char* fault = fault_in(request);
  return dump(fault ? Json{{"version", status_version}, {"error", fault}} : json_of(status())) + '\n';
}

std::string interface_name(std::uint32_t interface) {
  std::array<char, IF_NAMESIZE> name{};
  return if_indextoname(interface, name.data()) ? name.data() : std::to_string(interface);
}

}  // namespace meshcrypt::scpd
