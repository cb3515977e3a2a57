#include "tools/scpd/web/member_page.hpp"

#include <cmath>

#include "tools/common/text/words.hpp"
#include "tools/scpd/ledger/calendar.hpp"
#include "tools/scpd/ledger/currency.hpp"

namespace meshcrypt::scpd {
namespace {

class MemberPage {
 public:
  explicit MemberPage(const DaemonStatus& status)
      : self_(status.identity),
        node_(status.node),
        history_(status.node.history.value_or(History{})),
        currency_(history_.letterhead.currency) {}

  [[nodiscard]] Html whole() const {
    const std::string& network = history_.letterhead.name.empty() ? self_.ca_name : history_.letterhead.name;
    // An access point's account is the operator's, which is not for those who share its network.
    const Html money = self_.access_point ? Html{} : html("{}{}{}{}", balance(), days(), prices(), top_up());
    return html(R"({}<header class="top"><h1>{}</h1><p>{}</p></header><main class="member">{}{}{}{}</main>{})",
                page_head(self_.name + ": " + network, /*is_live=*/true), self_.name, network, notices(), connection(),
                money, details(), page_foot);
  }

 private:
  [[nodiscard]] std::string money(std::uint64_t amount) const {
    return money_text(static_cast<Money>(amount), currency_);
  }

  [[nodiscard]] Html how_to_pay() const {
    const std::string& text = history_.letterhead.top_up;
    return html("<p>{}</p><p>Your account is <strong>{}</strong>.</p>",
                text.empty() ? html("Pay the network’s operator.") : lines_of(text), self_.account);
  }

  [[nodiscard]] Html notices() const {
    Html all;
    if (node_.stopped) {
      all += html(
          R"(<div class="notice bad" role="alert"><h2>Your credit has run out</h2><p>Your devices cannot reach the Internet or other homes until you top up. Leave this node on: it still earns by relaying.</p>{}</div>)",
          how_to_pay());
    }
    if (!node_.denial.empty()) {
      all += html(
          R"(<div class="notice bad"><h2>The network does not admit this node</h2><p>Please tell the operator: {}.</p></div>)",
          node_.denial);
    }
    if (const auto ending = node_.time ? self_.ending(*node_.time) : std::nullopt) {
      all += html(
          R"(<div class="notice"><h2>This node’s certificate needs renewing</h2><p>It {}. Please tell the operator.</p></div>)",
          *ending);
    }
    return html(R"(<section id="notices" class="wide">{}</section>)", all);
  }

  [[nodiscard]] Html connection() const {
    const auto card = [](const char* tone, std::string_view headline, const Html& more) {
      return html(
          R"(<section id="connection" class="card"><h2>Connection</h2><p class="big"><i class="dot {}"></i>{}</p>{}</section>)",
          tone, headline, more);
    };
    const auto is_up = [](const LinkStatus& link) { return link.in_use && link.state == "up"; };
    const std::string neighbours =
        tools::count_of(static_cast<std::uint64_t>(std::ranges::count_if(node_.links, is_up)), "neighbour");
    if (!node_.ticket)
      return card("poor", "Not connected", html("<p>This node is waiting for an access point to admit it.</p>"));
    if (self_.access_point)
      return card("good", "Access point", html("<p>It hears {}, and its own traffic is free.</p>", neighbours));
    if (node_.gateways.empty())
      return card("poor", "No access point in reach",
                  html("<p>This node hears {}. Other homes may still be in reach.</p>", neighbours));

    const auto chosen = std::ranges::find(node_.gateways, node_.gateway,
                                          [](const GatewayStatus& each) { return std::optional{each.address}; });
    const GatewayStatus& gateway = chosen == node_.gateways.end() ? node_.gateways.front() : *chosen;
    const std::size_t cost = gateway.cost / std::max<std::size_t>(gateway.hops, 1);  // of a clean, fast hop it is 100
    const char* quality = cost <= 200 ? "good" : cost <= 500 ? "fair" : "poor";
    const bool is_out = gateway.exit.allowed && gateway.exit.routed && !gateway.silent;
    return card(node_.stopped ? "fair" : quality, node_.stopped ? "Relaying only" : "Connected",
                html("<dl><dt>Quality</dt><dd>{}</dd><dt>Internet</dt><dd>{}</dd><dt>Access point</dt><dd>{} "
                     "away</dd><dt>In range</dt><dd>{}</dd></dl>",
                     quality,
                     node_.stopped ? "needs credit"
                     : is_out      ? "available"
                                   : "not available",
                     tools::count_of(gateway.hops, "hop"), neighbours));
  }

  // By the last week, less the days before the first use.
  [[nodiscard]] std::string outlook() const {
    if (node_.stopped) return "Top up to go on.";
    if (history_.days.empty()) return "The access point has not said yet how much you use.";
    const auto is_idle = [](const History::Day& day) { return day.spent == 0 && day.earned == 0; };
    const auto end = history_.days.end();
    const auto first = std::max(std::ranges::find_if_not(history_.days, is_idle),
                                end - std::min<std::ptrdiff_t>(7, std::ssize(history_.days)));
    if (std::all_of(first, end, is_idle)) return "You have used nothing in the last week.";
    double used = 0;
    for (auto day = first; day != end; ++day)
      used += static_cast<double>(day->spent) - static_cast<double>(day->earned);
    if (used <= 0) return "You have lately earned as much as you have spent.";
    const double days = (static_cast<double>(node_.balance) + static_cast<double>(history_.credit_limit)) / used *
                        static_cast<double>(end - first);
    const std::string time = days < 1     ? "less than a day"
                             : days > 365 ? "more than a year"
                                          : "about " + tools::count_of(static_cast<std::uint64_t>(days), "day");
    return "At your recent rate it will last " + time + ".";
  }

  [[nodiscard]] Html balance() const {
    const bool is_known = node_.ticket || node_.history;
    return html(R"(<section id="balance" class="card"><h2>Balance</h2><p class="big">{}</p><p>{}</p>{}</section>)",
                is_known ? money_text(node_.balance, currency_) : "Not known yet", outlook(),
                is_known && node_.gateways.empty()
                    ? html("<p><small>This is from when an access point was last in reach.</small></p>")
                    : Html{});
  }

  [[nodiscard]] Html days() const {
    History::Day total;
    std::uint64_t most = 0;
    for (const History::Day& day : history_.days) {
      total = {total.spent + day.spent, total.earned + day.earned};
      most = std::max({most, day.spent, day.earned});
    }
    const auto card = [](const Html& content) {
      return html(R"(<section id="days" class="card wide"><h2>Day by day</h2>{}</section>)", content);
    };
    if (most == 0)
      return card(html("<p>{}</p>", node_.history ? "Nothing has been spent or earned in the last month."
                                                  : "Waiting for the access point."));

    const auto date_of = [&](std::size_t i) {
      return Date{std::chrono::days{history_.today + 1 + i - history_.days.size()}};
    };
    const auto height = [&](std::uint64_t amount) {
      return std::ceil(100 * static_cast<double>(amount) / static_cast<double>(most));
    };
    Html bars;
    Html rows;
    for (std::size_t i = 0; i < history_.days.size(); ++i) {
      const auto [spent, earned] = history_.days[i];
      const std::string date = format_date("%e %b", date_of(i));
      bars += html(
          R"(<div title="{}: spent {}, earned {}"><b class="spent" style="height:{:.0f}%"></b><b class="earned" style="height:{:.0f}%"></b></div>)",
          date, money(spent), money(earned), height(spent), height(earned));
      if (spent + earned > 0)
        rows = html(R"(<tr><td>{}</td><td class="n">{}</td><td class="n">{}</td></tr>{})", date, money(spent),
                    money(earned), rows);
    }
    return card(html(
        R"(<p class="legend"><span><i class="dot spent"></i>Spent {}</span><span><i class="dot earned"></i>Earned {}</span></p>
<p class="axis"><span>{}</span></p><div class="chart" role="img" aria-label="Money spent and earned on each day">{}</div><p class="axis"><span>{}</span><span>{}</span><span>{}</span></p>
<details><summary>The figures</summary><table><thead><tr><th>Day</th><th class="n">Spent</th><th class="n">Earned</th></tr></thead><tbody>{}</tbody></table></details>)",
        money(total.spent), money(total.earned), money(most), bars, format_date("%e %b", date_of(0)),
        format_date("%e %b", date_of(history_.days.size() / 2)),
        format_date("%e %b", date_of(history_.days.size() - 1)), rows));
  }

  [[nodiscard]] Html prices() const {
    const auto card = [](const Html& content) {
      return html(R"(<section id="prices" class="card"><h2>Prices</h2>{}</section>)", content);
    };
    if (!node_.ticket) return card(html("<p>They are shown once this node is connected.</p>"));
    const Tariff& tariff = node_.ticket->terms.tariff;
    return card(
        html("<dl><dt>Sending 1 GiB</dt><dd>{}</dd><dt>Receiving 1 GiB</dt><dd>{}</dd><dt>The relays’ "
             "share</dt><dd>{}%</dd></dl><p><small>Packets that are lost cost nothing.</small></p>",
             money(std::uint64_t{tariff.send_price} << 20), money(std::uint64_t{tariff.receive_price} << 20),
             unsigned{tariff.relay_percent}));
  }

  [[nodiscard]] Html top_up() const {
    return html(R"(<section id="top-up" class="card"><h2>How to top up</h2>{}</section>)", how_to_pay());
  }

  [[nodiscard]] Html details() const {
    Html rows;
    if (!node_.host.empty()) rows += html("<dt>Name</dt><dd>{}{}</dd>", node_.host, mesh_domain);
    for (const Ip& address : own_addresses(self_)) rows += html("<dt>Address</dt><dd>{}</dd>", to_string(address));
    for (const Block& subnet : self_.household.subnets)
      rows += html("<dt>Home network</dt><dd>{}</dd>", subnet.prefix().to_string());
    return html(
        R"(<section id="node" class="card wide"><h2>This node</h2><dl>{}<dt>Certificate until</dt><dd>{}</dd></dl></section>)",
        rows, format_date("%e %b %Y", floor<std::chrono::days>(self_.not_after)));
  }

  const Principal& self_;
  const NodeStatus& node_;
  const History history_;
  const Currency& currency_;
};

}  // namespace

Html member_page(const DaemonStatus& status) { return MemberPage{status}.whole(); }

}  // namespace meshcrypt::scpd
