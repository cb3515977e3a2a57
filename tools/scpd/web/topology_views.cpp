#include "tools/scpd/web/topology_views.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

using NodeState = Overview::State;

bool is_on_map(const Overview::Node& node) { return node.state == NodeState::online || node.state == NodeState::away; }

// A tree, in which each leaf has a row of its own, so that no two labels meet however many nodes there are.
class Layout {
 public:
  struct Point {
    double x;
    double y;
  };
  static constexpr double column = 116, row = 68;

  explicit Layout(const Overview& overview) {
    for (const auto& [address, node] : overview.nodes) {
      if (is_on_map(node) && !node.presence->route.empty()) children_.emplace(node.presence->route.front(), address);
    }
    // Routes of different ages may lead nowhere, or in a circle. What is left over starts trees of its own.
    for (const bool access_points : {true, false}) {
      for (const auto& [address, node] : overview.nodes) {
        if (is_on_map(node) && node.identity->access_point == access_points && !points.contains(address)) {
          place(address, access_points ? 0 : 1);
        }
      }
    }
  }

  // For the middle of a line that should keep clear of the nodes and their names.
  [[nodiscard]] Point beside(Point a, Point b) const {
    const double length = std::hypot(b.x - a.x, b.y - a.y);
    Point best{};
    double widest = -1;
    for (const double offset : {22.0, -22.0, 40.0, -40.0}) {
      const Point middle{(a.x + b.x) / 2 + offset * (b.y - a.y) / length,
                         (a.y + b.y) / 2 - offset * (b.x - a.x) / length};
      double room = std::min({45.0, 4 * middle.y, 4 * (height - middle.y)});
      for (const auto& [address, point] : points)
        room = std::min(room, std::hypot(point.x - middle.x, point.y + 12 - middle.y));
      if (room > widest) std::tie(best, widest) = std::pair{middle, room};
    }
    return best;
  }

  std::map<Ip, Point> points;
  std::map<Ip, Ip> parents;
  double width = 0;
  double height = 0;

 private:
  void place(const Ip& address, std::size_t depth) {
    Point& point = points[address] = {(static_cast<double>(depth) + 0.5) * column, 0};
    width = std::max(width, point.x + column / 2);
    const double top = height;
    for (auto [child, end] = children_.equal_range(address); child != end && depth < max_route; ++child) {
      if (points.contains(child->second)) continue;
      parents[child->second] = address;
      place(child->second, depth + 1);
    }
    height = std::max(height, top + row);
    point.y = (top + height) / 2 - 8;
  }

  std::multimap<Ip, Ip> children_;
};

// One that no route to an access point takes is bent, so that it does not run through the nodes between its ends.
Html draw_edge(const Overview& overview, const Layout& layout, const std::pair<Ip, Ip>& ends,
               const Overview::Edge& edge) {
  const auto leads_to = [&](const Ip& from, const Ip& to) {
    return layout.parents.contains(from) && layout.parents.at(from) == to;
  };
  const bool is_used = leads_to(ends.first, ends.second) || leads_to(ends.second, ends.first);
  const auto [a, b] = std::pair{layout.points.at(ends.first), layout.points.at(ends.second)};
  const Layout::Point middle = is_used ? Layout::Point{(a.x + b.x) / 2, (a.y + b.y) / 2} : layout.beside(a, b);
  return html(
      R"(<g class="link {} {}"><title>{} and {}: {}% delivered, cost {}</title><path d="M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}"/><text x="{:.0f}" y="{:.0f}">{}%</text></g>)",
      quality_of(edge), is_used ? "used" : "spare", overview.name_at(ends.first), overview.name_at(ends.second),
      edge.percent_delivered(), edge.cost, a.x, a.y, 2 * middle.x - (a.x + b.x) / 2, 2 * middle.y - (a.y + b.y) / 2,
      b.x, b.y, middle.x, middle.y + 4, edge.percent_delivered());
}

Html draw_node(const Overview::Node& node, Layout::Point at) {
  const Principal& identity = *node.identity;
  const std::string label =
      tools::utf8_length(identity.name) > 14 ? fmt::format("{:.13}…", identity.name) : identity.name;
  return html(
      R"(<g class="node {}" transform="translate({:.0f} {:.0f}) "><title>{}</title>{}<text y="28">{}</text></g>)",
      name_of(node.state), at.x, at.y, name_and_address(identity.name, identity.address),
      identity.access_point ? html(R"(<rect x="-12" y="-12" width="24" height="24" rx="5"/>)")
                            : html(R"(<circle r="10"/>)"),
      label);
}

}  // namespace

Json nodes_json(const Overview& overview) {
  Json rows = Json::array();
  for (const auto& [address, node] : overview.nodes) {
    const Principal& identity = *node.identity;
    const auto account = overview.accounts.find(identity.paying_account());
    Json row{{"name", identity.name},
             {"address", to_string(address)},
             {"account", identity.paying_account()},
             {"balance", account == overview.accounts.end() ? 0 : account->second.balance},
             {"state", name_of(node.state)},
             {"last_contact", node.presence ? Json(time_text(node.presence->time)) : Json{}},
             {"route", overview.route_of(node)},
             {"expires", time_text(identity.not_after)},
             {"renewal_waiting", node.has_renewal()},
             {"access_point", identity.access_point}};
    row.update(household_json(identity.household, node.host));
    rows.push_back(std::move(row));
  }
  return rows;
}

Json netjson_of(const Overview& overview) {
  Json nodes = Json::array();
  for (const auto& [address, node] : overview.nodes) {
    if (node.state != NodeState::online) continue;
    Json& row = nodes.emplace_back(Json{{"id", to_string(address)}, {"label", node.identity->name}});
    if (const auto& second = node.identity->household.second_address)
      row["local_addresses"] = Json::array({to_string(*second)});
    row["properties"] = {{"access_point", node.identity->access_point}};
  }
  Json links = Json::array();
  for (const auto& [ends, edge] : overview.edges) {
    links.push_back(
        {{"source", to_string(ends.first)},
         {"target", to_string(ends.second)},
         {"cost", edge.cost},
         {"properties", {{"loss_percent", edge.loss_percent}, {"reverse_loss_percent", edge.reverse_loss_percent}}}});
  }
  return {{"type", "NetworkGraph"}, {"protocol", "scpd"},        {"version", std::to_string(protocol_version)},
          {"metric", "cost"},       {"nodes", std::move(nodes)}, {"links", std::move(links)}};
}

const char* quality_of(const Overview::Edge& edge) {
  return edge.percent_delivered() >= 90 ? "good" : edge.percent_delivered() >= 60 ? "fair" : "poor";
}

Html map_of(const Overview& overview) {
  const Layout layout{overview};
  Html picture;
  for (const auto& [child, parent] : layout.parents) {
    if (overview.edges.contains(std::minmax(child, parent))) continue;
    const auto [a, b] = std::pair{layout.points.at(child), layout.points.at(parent)};
    picture += html(R"(<g class="link unknown"><path d="M{:.0f} {:.0f}L{:.0f} {:.0f}"/></g>)", a.x, a.y, b.x, b.y);
  }
  for (const auto& [ends, edge] : overview.edges) picture += draw_edge(overview, layout, ends, edge);
  for (const auto& [address, point] : layout.points) picture += draw_node(overview.nodes.at(address), point);
  return html(
      R"(<svg class="map" role="img" aria-label="The mesh" viewBox="0 0 {0:.0f} {1:.0f}" style="min-width:{2:.0f}px;max-width:{3:.0f}px">{4}</svg>)",
      layout.width, layout.height, 0.7 * layout.width, 1.4 * layout.width, picture);
}

}  // namespace meshcrypt::scpd
