#include "tools/scpd/sim/topology.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <nlohmann/json.hpp>

#include "tools/common/error.hpp"
#include "tools/common/text/encoding.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr int max_depth = 32;

// An object in the file, with its place for errors.
class JsonObject {
 public:
  JsonObject(const nlohmann::json& value, std::string place) : value_(value), place_(std::move(place)) {
    if (!value_.is_object()) refuse("it must be an object");
  }

  [[noreturn]] void refuse(const std::string& reason) const { throw tools::Error(place_ + ": " + reason); }

  // Null if it is absent, both here and in the entry's "properties".
  [[nodiscard]] const nlohmann::json* find(const char* key) const {
    for (const nlohmann::json* object : {&value_, value_.contains("properties") ? &value_.at("properties") : &value_}) {
      if (object->is_object() && object->contains(key) && !object->at(key).is_null()) return &object->at(key);
    }
    return nullptr;
  }

  [[nodiscard]] std::string text(const char* key) const {
    const nlohmann::json* found = find(key);
    if (!found || !found->is_string()) refuse(tools::in_quotes(key) + " must be text");
    return found->get<std::string>();
  }

  [[nodiscard]] bool flag(const char* key) const {
    const nlohmann::json* found = find(key);
    if (found && !found->is_boolean()) refuse(tools::in_quotes(key) + " must be true or false");
    return found && found->get<bool>();
  }

  [[nodiscard]] std::optional<double> number(const char* key, double least, double most) const {
    const nlohmann::json* found = find(key);
    if (found && (!found->is_number() || *found < least || *found > most)) {
      refuse(fmt::format("{} must be a number from {} to {}", tools::in_quotes(key), least, most));
    }
    return found ? std::optional{found->get<double>()} : std::nullopt;
  }

  [[nodiscard]] std::vector<JsonObject> list(const char* key, const char* noun) const {
    const nlohmann::json* found = find(key);
    if (!found || !found->is_array()) refuse(tools::in_quotes(key) + " must be a list");
    std::vector<JsonObject> entries;
    entries.reserve(found->size());
    for (const nlohmann::json& each : *found)
      entries.emplace_back(each, fmt::format("{}, {} {}", place_, noun, entries.size() + 1));
    return entries;
  }

 private:
  const nlohmann::json& value_;
  std::string place_;
};

nlohmann::json parse_document(std::string_view bytes, const std::string& name) try {
  return nlohmann::json::parse(tools::decode_text(bytes, name), [&](int depth, auto, auto&) {
    if (depth > max_depth) throw tools::Error(fmt::format("{} is nested more than {} deep", name, max_depth));
    return true;
  });
} catch (const nlohmann::json::exception& error) {
  throw tools::Error(name + " is not JSON: " + tools::printable(error.what()));
}

Duration to_duration(double milliseconds) { return Duration{std::llround(1000 * milliseconds)}; }

// From the source to the target, and back.
std::pair<Reach, Reach> read_link(const JsonObject& link, bool cost_is_etx, Reach out) {
  // ETX is the tries that it takes to get a frame there and its acknowledgement back.
  if (const auto etx = cost_is_etx ? link.number("cost", 0, 1e12) : std::nullopt)
    out.loss = 1 - 1 / std::sqrt(std::max(*etx, 1.0));
  out.burst = link.number("burst", 1, 1000).value_or(out.burst);
  out.mbit = link.number("mbit", 0, 100'000).value_or(out.mbit);
  if (const auto delay = link.number("delay_ms", 0, 1000)) out.delay = to_duration(*delay);
  if (const auto jitter = link.number("jitter_ms", 0, 1000)) out.jitter = to_duration(*jitter);
  if (const auto mtu = link.number("mtu", least_mtu, 65535)) out.mtu = static_cast<std::size_t>(*mtu);

  // OLSR's names are the parts that the source and its neighbour receive.
  Reach back = out;
  if (const auto quality = link.number("neighbor_link_quality", 0, 1)) out.loss = 1 - *quality;
  if (const auto quality = link.number("link_quality", 0, 1)) back.loss = 1 - *quality;
  if (const auto percent = link.number("loss_percent", 0, 100)) out.loss = back.loss = *percent / 100;
  if (const auto percent = link.number("reverse_loss_percent", 0, 100)) back.loss = *percent / 100;
  return {out, back};
}

}  // namespace

Topology parse_topology(std::string_view bytes, const std::string& path, const Reach& usual) {
  const nlohmann::json document = parse_document(bytes, tools::in_quotes(path));
  const JsonObject graph{document, tools::in_quotes(path)};
  if (graph.text("type") != "NetworkGraph") graph.refuse("'type' must be \"NetworkGraph\"");
  const bool cost_is_etx = graph.find("metric") && strncasecmp(graph.text("metric").c_str(), "etx", 3) == 0;

  Topology topology;
  std::map<std::string, std::size_t> numbers;
  for (const JsonObject& node : graph.list("nodes", "node")) {
    if (!numbers.emplace(node.text("id"), numbers.size()).second) node.refuse("an earlier node has the same 'id'");
    topology.access_points.push_back(node.flag("access_point"));
  }
  if (numbers.size() < 2 || numbers.size() > max_simulated_nodes) {
    graph.refuse(fmt::format("it must have from 2 to {} nodes, and has {}", max_simulated_nodes, numbers.size()));
  }
  if (std::ranges::count(topology.access_points, true) == 0) topology.access_points[0] = true;

  for (const JsonObject& link : graph.list("links", "link")) {
    const auto number_of = [&](const char* key) {
      const auto found = numbers.find(link.text(key));
      if (found == numbers.end()) link.refuse("no node has the id " + tools::in_quotes(link.text(key)));
      return found->second;
    };
    const std::size_t source = number_of("source");
    const std::size_t target = number_of("target");
    if (source == target) link.refuse("it joins a node to itself");
    // Where both directions are listed, each entry speaks for its own.
    const auto [out, back] = read_link(link, cost_is_etx, usual);
    topology.links.insert_or_assign({source, target}, out);
    topology.links.try_emplace({target, source}, back);
  }
  return topology;
}

}  // namespace meshcrypt::scpd
