// `scpd check` and `scpd status`.
#include <net/if.h>

#include <map>
#include <nlohmann/json.hpp>

#include "tools/common/pki/keys.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/scpd/cli/commands.hpp"
#include "tools/scpd/cli/output.hpp"
#include "tools/scpd/config/loaded.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/ledger/sql/engine.hpp"
#include "tools/scpd/protocol/signatures.hpp"
#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/status_socket.hpp"

namespace meshcrypt::scpd {
namespace {

// What does not stop the daemon from starting.
std::vector<std::string> warnings_for(const LoadedConfig& loaded) {
  const Config& config = loaded.config;
  const Membership& membership = loaded.membership;
  std::vector<std::string> warnings = flaws_in(loaded);
  const auto warn = [&](const std::string& text) {
    warnings.push_back(tools::in_quotes(config.certificate) + ": " + text);
  };
  for (const CrlRef& crl : membership.identity.access_point ? CrlFile{config}.read_changes() : std::vector<CrlRef>{}) {
    if (const auto own = crl->entries.find(membership.identity.certificate); own != crl->entries.end())
      warn(own->second.text);
  }
  try {
    std::ignore = membership.admission->require(membership.certificate, wall_clock());
    if (const auto ending = membership.identity.ending(wall_clock())) warn("it " + *ending);
  } catch (const tools::Error& error) {
    warn(error.what());
  }
  for (const std::string& name : config.interfaces) {
    if (if_nametoindex(name.c_str()) == 0) {
      warnings.push_back("there is no interface " + tools::in_quotes(name) + " now; scpd will wait for it");
    }
  }
  return warnings;
}

void print_identity(const Json& node) {
  print_line(text_of(node.at("name")) + " is " + text_of(node.at("address")) + ", " +
             (node.at("access_point") ? "an access point" : "on account " + text_of(node.at("account"))) + "; " +
             text_of(node.at("algorithm")) + " through the " + text_of(node.at("provider")) + " provider");
  for (const auto& [key, title] : {std::pair{"second_address", "its second address is "},
                                   {"subnets", "its subnets are "},
                                   {"host_name", "its name is "}}) {
    if (const Json value = node.value(key, Json{}); !value.empty()) print_line(title + text_of(value));
  }
  for (const Json& warning : node.at("warnings")) print_line("warning: " + text_of(warning));
}

void print_registration(const Json& status) {
  if (const Json& ticket = status.at("ticket"); ticket.is_null()) {
    print_line("not registered");
  } else {
    print_line("registered until " + text_of(ticket.at("expires")) +
               (ticket.at("relay_only") ? ", to relay only: the account has no credit left" : ""));
    print_line("a KiB costs " + text_of(ticket.at("send_price_per_kib")) + " to send and " +
               text_of(ticket.at("receive_price_per_kib")) + " to receive; relays share " +
               text_of(ticket.at("relay_share_percent")) + "%");
    print_line("the balance is " + text_of(status.at("balance")) + ", in the ledger " + text_of(status.at("ledger")));
  }
  if (!status.at("denial").is_null()) print_line("registration denied: " + text_of(status.at("denial")));
  if (status.at("access_point")) {
    print_line("the way out of the mesh: " + text_of(status.at("way_out")));
  } else if (const Json& gateway = status.at("gateway"); !gateway.is_null()) {
    print_line("the gateway is " + text_of(gateway) + ": " + text_of(status.at("gateway_why")));
  } else {
    print_line(status.at("gateways").empty() ? "no access point is in reach" : "no access point in reach is a gateway");
  }
  const Json& money = status.at("money");
  print_line("spent " + text_of(money.at("spent")) + " (" + text_of(money.at("spent_today")) + " today), earned " +
             text_of(money.at("earned")) + ", claims pending " + text_of(status.at("pending_claims")));
  for (const Json& crl : status.at("crls")) {
    print_line("CRL number " + text_of(crl.at("number")) +
               " is in force; certificates revoked: " + text_of(crl.at("revoked")));
  }
}

void print_section(const std::string& title, const Json& rows) {
  print_line('\n' + title);
  print_table(rows);
}

void print_counters(const Json& status) {
  Json traffic = Json::array();
  for (const auto& [kind, amount] : status.at("traffic").items()) {
    traffic.push_back({{"kind", kind}, {"packets", amount.at("packets")}, {"bytes", amount.at("bytes")}});
  }
  print_section("Traffic", traffic);

  Json drops = Json::array();
  for (const auto& [reason, count] : status.at("drops").items()) {
    if (count != 0) drops.push_back({{"reason", reason}, {"count", count}});
  }
  print_section("Drops", drops);

  Json signatures = Json::array();
  for (const auto& [purpose, operations] : status.at("signatures").items()) {
    for (const auto& [operation, timing] : operations.items()) {
      const auto total = timing.at("microseconds").get<double>();
      signatures.push_back({{"for", purpose},
                            {"operation", operation},
                            {"count", timing.at("count")},
                            {"total_ms", total / 1000},
                            {"mean_us", total / std::max(1.0, timing.at("count").get<double>())}});
    }
  }
  print_section("Signatures", signatures);
}

// A node knows its neighbours, and the links of its routes and flows. Those that carry a flow are bold.
void print_graph(const Json& status) {
  const std::string self = text_of(status.at("address"));
  const auto print_node = [](const Json& address, const Json& name, const std::string& style) {
    // Graphviz escapes as JSON does, for all that text_of() lets through, and for a line break.
    print_line("  " + dump(address) + " [label=" + dump(text_of(name) + '\n' + text_of(address)) + style + "];");
  };
  std::map<std::pair<std::string, std::string>, bool> links;
  const auto add_links = [&](std::string from, const Json& hops, bool in_use) {
    for (const Json& hop : hops) {
      const std::string to = text_of(hop);
      if (from != to) links[std::minmax(from, to)] |= in_use;
      from = to;
    }
  };

  print_line("graph mesh {");
  print_node(status.at("address"), status.at("name"), ", style=filled");
  for (const Json& neighbour : status.at("neighbours")) {
    print_node(neighbour.at("address"), neighbour.at("account"), "");
    add_links(self, Json::array({neighbour.at("address")}), false);
  }
  const Json& gateway = status.at(status.at("access_point") ? "address" : "gateway");
  if (!gateway.is_null()) print_line("  \"" + text_of(gateway) + "\" [shape=box];");
  for (const Json& route : status.at("routes")) add_links(self, route.at("hops"), false);
  for (const Json& flow : status.at("flows")) add_links(text_of(flow.at("route").at(0)), flow.at("route"), true);
  for (const auto& [ends, in_use] : links) {
    print_line("  \"" + ends.first + "\" -- \"" + ends.second + (in_use ? "\" [style=bold];" : "\";"));
  }
  print_line("}");
}

}  // namespace

int check_command(const Config& config, const Arguments& arguments) {
  check_location(config.ledger);
  const LoadedConfig loaded{config};
  Json result{{"ok", true}};
  result.update(
      identity_json(loaded.membership.identity, tools::algorithm_name(*loaded.key), signing_provider(*loaded.key)));
  result.update(household_json(loaded.membership.identity.household, ""));
  result.erase("host_name");
  result["warnings"] = warnings_for(loaded);
  if (arguments.format == Format::json) {
    print_json(result);
    return 0;
  }
  print_identity(result);
  print_line("the config is valid");
  return 0;
}

int status_command(const Config& config, const Arguments& arguments) {
  Json status = parse_json(ask_daemon(config.state_dir, status_request));
  if (!status.is_object()) throw tools::Error("the daemon's answer was cut short");
  if (status.contains("error")) throw tools::Error("the daemon answered: " + text_of(status.at("error")));
  if (arguments.format != Format::text) {
    arguments.format == Format::dot ? print_graph(status) : print_json(status);
    return 0;
  }
  print_identity(status);
  if (const Json& error = status.at("reload_error"); !error.is_null())
    print_line("the last reload failed: " + text_of(error));
  print_registration(status);
  for (Json& flow : status.at("flows")) flow["flow"] = text_of(flow.at("flow")).substr(0, short_flow_name);
  print_section("Interfaces", status.at("interfaces"));
  print_section("Neighbours", status.at("neighbours"));
  for (Json& link : status.at("links")) link.erase("link_address");
  print_section("Links", status.at("links"));
  for (Json& route : status.at("routes")) route.erase("reason");
  print_section("Routes", status.at("routes"));
  if (!status.at("access_point")) print_section("Gateways", status.at("gateways"));
  print_section("Flows", status.at("flows"));
  print_counters(status);
  return 0;
}

}  // namespace meshcrypt::scpd
