#include "tools/scpd/config/config.hpp"

#include <fmt/core.h>
#include <net/if.h>
#include <toml++/toml.h>

#include <set>

#include "tools/common/store/files.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/time.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/config/exposure.hpp"
#include "tools/scpd/ledger/calendar.hpp"
#include "tools/scpd/ledger/currency.hpp"
#include "tools/scpd/ledger/sql/engine.hpp"
#include "tools/scpd/link/cost.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::Error;
using tools::in_quotes;

// toml++ recurses once for each dot of a key.
constexpr std::size_t max_line_size = 2048;

std::string place_in(const std::string& path, std::size_t line) {
  return tools::printable(path) + " line " + std::to_string(line);
}

// Takes keys from the file one by one; whatever is left is unknown.
class Keys {
 public:
  Keys(const toml::table& table, const std::string& path) : table_(table), path_(path) {}

  [[nodiscard]] std::string describe(std::string_view key) const {
    return place_in(path_, table_.find(key)->first.source().begin.line) + ": " + in_quotes(key);
  }
  [[nodiscard]] const std::string& last_found() const { return last_found_; }

  void flag(const char* key, bool& value) {
    const toml::node* node = take(key);
    if (node && !node->is_boolean()) refuse(key, "true or false");
    if (node) value = **node->as_boolean();
  }

  std::optional<std::int64_t> integer(const char* key, std::int64_t least, std::int64_t most) {
    const toml::node* node = take(key);
    if (!node) return std::nullopt;
    const auto value = node->value_exact<std::int64_t>();
    if (!value || *value < least || *value > most) {
      refuse(key, fmt::format("a whole number from {} to {}", least, most));
    }
    return value;
  }

  template <std::integral T>
  void integer(const char* key, std::int64_t least, std::int64_t most, T& value) {
    if (const auto given = integer(key, least, most)) value = static_cast<T>(*given);
  }

  std::optional<std::string> text(const char* key) {
    const toml::node* node = take(key);
    return node ? std::optional{text_in(key, *node)} : std::nullopt;
  }

  template <class T>
  void either(const char* key, std::pair<const char*, T> one, std::pair<const char*, T> other, T& value) {
    const auto given = text(key);
    if (given && given != one.first && given != other.first) {
      refuse(key, fmt::format(R"("{}" or "{}")", one.first, other.first));
    }
    if (given) value = given == one.first ? one.second : other.second;
  }

  // Empty if it is not given.
  std::string path(const char* key) {
    const auto given = text(key);
    return given ? tools::path_from(tools::parent_folder(path_), *given) : "";
  }

  void duration(const char* key, Duration least, Duration most, Duration& value) {
    const auto given = text(key);
    if (!given) return;
    const auto [shortest, longest] = std::pair{floor<tools::Duration>(least), floor<tools::Duration>(most)};
    tools::Duration parsed{};
    try {
      parsed = tools::parse_duration(*given);
    } catch (const Error&) {
      refuse(key, "a duration such as \"24h\"");
    }
    if (parsed < shortest || parsed > longest) {
      refuse(key, "from " + tools::format_duration(shortest) + " to " + tools::format_duration(longest));
    }
    value = parsed;
  }

  void address(const char* key, tools::Address& value) {
    const auto given = text(key);
    try {
      if (given) value = tools::Address::parse(*given);
    } catch (const Error&) {
      refuse(key, "an IP address, without a port");
    }
  }

  void interface(const char* key, std::string& value) {
    if (const toml::node* node = take(key)) value = interface_in(key, *node);
  }

  std::vector<std::string> interfaces(const char* key) {
    const toml::node* node = take(key);
    if (!node) return {};
    const toml::array* list = node->as_array();
    if (!list || list->empty() || list->size() > max_interfaces) {
      refuse(key, "a list of 1 to " + std::to_string(max_interfaces) + " names, such as [\"wlan0\"]");
    }
    std::vector<std::string> names;
    for (const toml::node& item : *list) names.push_back(interface_in(key, item));
    return names;
  }

  // One for all the interfaces, or a table with some of them.
  std::map<std::string, Cost> costs(const char* key, const std::vector<std::string>& interfaces) {
    std::map<std::string, Cost> costs;
    const auto add = [&](const std::string& name, const toml::node& node) {
      const auto value = node.value_exact<std::int64_t>();
      if (!value || *value < 1 || *value > max_link_cost) {
        refuse(key,
               fmt::format("a whole number from 1 to {}, or a table of them such as {{ wlan0 = 400 }}", max_link_cost));
      }
      if (std::ranges::count(interfaces, name) == 0)
        refuse(key, "for those in 'interfaces', and " + in_quotes(name) + " is not");
      costs[name] = static_cast<Cost>(*value);
    };
    const toml::node* node = take(key);
    if (node && node->is_table()) {
      for (const auto& [name, value] : *node->as_table()) add(std::string{name.str()}, value);
    } else if (node) {
      for (const std::string& name : interfaces) add(name, *node);
    }
    return costs;
  }

  std::optional<Exits> exits(const char* key) {
    const toml::node* node = take(key);
    const std::string word = node ? node->value_exact<std::string>().value_or("") : "auto";
    if (word == "auto") return std::nullopt;
    if (!node->is_boolean() && word != "ipv4" && word != "ipv6")
      refuse(key, R"(true, false, "ipv4", "ipv6" or "auto")");
    const auto exit = [&](const char* family) {
      const bool is_open = node->value_exact<bool>().value_or(word == family);
      return Exit{is_open, is_open};
    };
    return Exits{exit("ipv4"), exit("ipv6")};
  }

  // For people to read. Only if `in_lines` may it have several.
  void words(const char* key, std::size_t most, bool in_lines, std::string& value) {
    const auto given = text(key);
    if (!given) return;
    const auto is_printable = [](const std::string& line) { return line == tools::printable(line); };
    if (tools::utf8_length(*given) > most ||
        !std::ranges::all_of(tools::split(*given, in_lines ? "\n" : ""), is_printable)) {
      refuse(key, fmt::format("at most {} printable characters", most));
    }
    value = *given;
  }

  // take_item() gets each text or number, and is false or throws if it is not what is wanted.
  void list(const char* key, const char* wanted, const std::function<bool(const std::string&)>& take_item) {
    const toml::node* node = take(key);
    if (!node) return;
    if (!node->is_array() || node->as_array()->size() > max_listed)
      refuse(key, fmt::format("a list of at most {} {}", max_listed, wanted));
    for (const toml::node& item : *node->as_array()) {
      const std::string given =
          item.is_integer() ? std::to_string(**item.as_integer()) : item.value_exact<std::string>().value_or("");
      std::string fault = in_quotes(given) + " is not one";
      try {
        if (take_item(given)) continue;
      } catch (const Error& error) {
        fault = error.what();
      }
      refuse(key, fmt::format("a list of {}, but {}", wanted, fault));
    }
  }

  [[noreturn]] void refuse(const char* key, const std::string& wanted) const {
    throw Error(describe(key) + " must be " + wanted);
  }

  void refuse_unknown() const {
    const toml::key* first = nullptr;
    for (const auto& [key, node] : table_) {
      if (!known_.contains(key.str()) && (!first || key.source().begin < first->source().begin)) first = &key;
    }
    if (first) throw Error(describe(first->str()) + " is an unknown key");
  }

 private:
  const toml::node* take(const char* key) {
    known_.insert(key);
    const toml::node* node = table_.get(key);
    if (node) last_found_ = key;
    return node;
  }

  std::string text_in(const char* key, const toml::node& node) const {
    const std::string value = node.value_exact<std::string>().value_or("");
    if (value.empty() || value.find('\0') != std::string::npos) refuse(key, "text in quotes, and not empty");
    return value;
  }

  std::string interface_in(const char* key, const toml::node& node) const {
    std::string name = text_in(key, node);
    if (name.size() >= IFNAMSIZ || name.find_first_of("/:% ") != std::string::npos || name != tools::printable(name)) {
      refuse(key, "a network interface's name, and " + in_quotes(name) + " cannot be one");
    }
    return name;
  }

  const toml::table& table_;
  const std::string& path_;
  std::set<std::string_view> known_;
  std::string last_found_;
};

toml::table parse_toml(std::string_view bytes, const std::string& path) {
  const std::string text = tools::decode_text(bytes, tools::printable(path));
  std::size_t line = 1;
  for (std::size_t start = 0; start < text.size(); ++line) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    if (end - start > max_line_size) {
      throw Error(fmt::format("{}: the line is longer than {} bytes", place_in(path, line), max_line_size));
    }
    start = end + 1;
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw Error(place_in(path, error.source().begin.line) + ": " + tools::printable(error.description()));
  }
}

void read_node_keys(Keys& keys, Config& config) {
  config.certificate = keys.path("certificate");
  config.key = keys.path("key");
  config.key_passphrase_file = keys.path("key_passphrase_file");
  config.ca = keys.path("ca");
  config.state_dir = keys.path("state_dir");
  config.interfaces = keys.interfaces("interfaces");
  config.link_costs = keys.costs("link_cost", config.interfaces);
  keys.integer("port", 1, 65535, config.port);
  keys.interface("tun", config.tun);
  keys.flag("default_route", config.default_route);
  keys.flag("allow_insecure_keys", config.allow_insecure_keys);
  keys.either("provider", std::pair{"meshcrypt", tools::ProviderChoice::meshcrypt},
              {"default", tools::ProviderChoice::default_only}, config.provider);
  keys.integer("metrics_port", 1, 65535, config.metrics_port);
  keys.address("metrics_address", config.metrics_address);
  keys.integer("portal_port", 0, 65535, config.portal_port);
  config.hosts_dir = keys.path("hosts_dir");
  keys.integer("threads", 1, max_threads, config.threads);

  Settings& settings = config.settings;
  keys.either("verify", std::pair{"every-hop", Verification::every_hop}, {"first-hop", Verification::first_hop},
              settings.verification);
  keys.integer("bundle", 1, max_bundle, settings.bundle);
  keys.integer("burst", 1, max_burst, settings.burst);
  settings.daily_spending_cap = keys.integer("daily_spending_cap", 0, max_amount);
  keys.integer("relay_window_bytes", 16 << 10, 1 << 30, settings.credit.window);
  settings.credit.loss_percent = keys.integer("relay_loss_percent", 0, 1000);
  keys.integer("relay_refill_bytes_per_second", 0, 1 << 24, settings.credit.refill);
  keys.integer("relay_source_windows", 1, 256, settings.credit.source_windows);
  keys.list("expose", R"(ports such as 443, "5060-5070/udp" or "192.168.2.10:80/tcp")", [&](const std::string& item) {
    const std::vector<Exposure> more = parse_exposure(item);
    settings.exposures.insert(settings.exposures.end(), more.begin(), more.end());
    return !more.empty();
  });
}

void read_currency(Keys& keys, Currency& currency) {
  keys.words("currency", 16, /*in_lines=*/false, currency.name);
  if (currency.name.find_first_of("-.0123456789 ") == 0) keys.refuse("currency", R"(a name such as "EUR")");
  const auto units = keys.integer("currency_units", 1, max_amount);
  const auto decimals = keys.integer("currency_decimals", 0, max_decimals);
  if (units && currency.name.empty()) keys.refuse("currency_units", "given with 'currency'");
  currency.units = static_cast<std::uint64_t>(units.value_or(1));
  for (std::uint64_t coin = currency.units; coin % 10 == 0 && currency.decimals < decimals.value_or(2); coin /= 10) {
    ++currency.decimals;
  }
  if (decimals && currency.decimals != decimals)
    keys.refuse("currency_decimals", "no more than the zeros that 'currency_units' ends in");
}

void read_letterhead(Keys& keys, Letterhead& letterhead) {
  keys.words("operator_name", tools::max_name_characters, /*in_lines=*/false, letterhead.name);
  keys.words("top_up", max_top_up_characters, /*in_lines=*/true, letterhead.top_up);
  read_currency(keys, letterhead.currency);
  const auto zone = keys.text("time_zone");
  letterhead.zone = zone ? *zone : system_zone();
  try {
    std::ignore = Zone{letterhead.zone};
  } catch (const Error& error) {
    keys.refuse("time_zone", std::string{R"(a name such as "Africa/Nairobi", but )"} + error.what());
  }
}

void read_operator_keys(Keys& keys, Config& config) {
  config.crl = keys.path("crl");
  config.ledger = keys.text("ledger").value_or("");
  if (!names_server(config.ledger)) config.ledger = keys.path("ledger");
  config.exits = keys.exits("gateway");
  keys.flag("allow_unsolicited", config.settings.allow_unsolicited);
  keys.integer("operator_port", 0, 65535, config.operator_port);
  keys.list("operator_clients", R"(addresses or networks such as "192.168.8.0/24")", [&](const std::string& item) {
    const bool is_network = item.find('/') != std::string::npos;
    config.operator_clients.push_back(is_network ? Block::from(tools::Prefix::parse(item))
                                                 : Block{ip_from(tools::Address::parse(item).bytes())});
    return true;
  });

  Policy& policy = config.policy;
  read_letterhead(keys, policy.letterhead);
  keys.integer("send_price_per_kib", 0, max_price, policy.tariff.send_price);
  keys.integer("receive_price_per_kib", 0, max_price, policy.tariff.receive_price);
  keys.integer("relay_share_percent", 0, 100, policy.tariff.relay_percent);
  keys.duration("ticket_lifetime", 5s, std::chrono::days{30}, policy.ticket_life);
  keys.integer("order_limit_bytes", 1 << 20, max_order_limit, policy.order_limit);
  policy.opening_credit = keys.integer("opening_credit", 0, max_amount);
  keys.integer("credit_limit", 0, max_amount, policy.credit_limit);
}

}  // namespace

Config parse_config(std::string_view bytes, const std::string& path) {
  const toml::table table = parse_toml(bytes, path);
  Keys keys{table, path};
  Config config;
  config.path = path;
  read_node_keys(keys, config);
  const std::string last_node_key = keys.last_found();
  read_operator_keys(keys, config);
  if (keys.last_found() != last_node_key) config.operator_key = keys.describe(keys.last_found());
  keys.refuse_unknown();
  for (const char* key : {"certificate", "key", "ca", "interfaces", "state_dir"}) {
    if (!table.contains(key)) throw Error(tools::printable(path) + ": the key " + in_quotes(key) + " is missing");
  }
  if (table.contains("metrics_address") && config.metrics_port == 0) {
    throw Error(keys.describe("metrics_address") + " needs 'metrics_port'");
  }
  if (std::ranges::count(config.interfaces, config.tun) > 0) {
    throw Error(keys.describe("interfaces") + " must not include the mesh's own device " + in_quotes(config.tun));
  }

  config.crl_required = !config.crl.empty();
  if (config.crl.empty()) config.crl = tools::parent_folder(config.ca) + "/crl.pem";
  if (config.ledger.empty()) config.ledger = config.state_dir + "/ledger.sqlite";
  // systemd names a folder that dnsmasq can read, which the state folder is not.
  const char* cache = std::getenv("CACHE_DIRECTORY");
  if (config.hosts_dir.empty()) config.hosts_dir = cache ? cache : config.state_dir + "/hosts";
  return config;
}

Config read_config(const std::string& path) { return parse_config(tools::read_file(path, max_config_size), path); }

}  // namespace meshcrypt::scpd
