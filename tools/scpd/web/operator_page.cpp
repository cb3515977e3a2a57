#include "tools/scpd/web/operator_page.hpp"

#include <set>

#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/ledger/currency.hpp"
#include "tools/scpd/web/topology_views.hpp"

namespace meshcrypt::scpd {
namespace {

class OperatorPage {
 public:
  OperatorPage(const Overview& overview, const Policy& policy)
      : overview_(overview),
        policy_(policy),
        currency_(policy.letterhead.currency),
        zone_(policy.letterhead.zone),
        month_(zone_.month_at(overview.time)) {}

  [[nodiscard]] Html whole(const std::vector<std::string>& warnings) const {
    const std::string& name = policy_.letterhead.name;
    return html(R"({}<header class="top"><h1>{}</h1><p>The operator’s page</p></header><main>{}{}{}{}{}</main>{})",
                page_head(name, /*is_live=*/true), name, attention(warnings), map(), nodes(), accounts(), invoices(),
                page_foot);
  }

 private:
  using State = Overview::State;
  static constexpr int months_shown = 24;

  [[nodiscard]] bool is_stopped(const Account& account) const {
    return account.name != operator_account && policy_.floor() && account.balance <= *policy_.floor();
  }

  [[nodiscard]] std::string ago(Time time) const {
    return overview_.time - time < 1min ? "just now" : duration_text(overview_.time - time) + " ago";
  }

  [[nodiscard]] Period period(Month month) const { return period_of(month, overview_.closings, policy_.letterhead); }

  [[nodiscard]] Html attention(const std::vector<std::string>& warnings) const {
    Html items;
    const auto add = [&](const char* title, const std::vector<std::string>& cases) {
      if (!cases.empty()) items += html("<li><strong>{}:</strong> {}</li>", title, tools::first_few(cases, ", "));
    };
    std::vector<std::string> stopped, away, unclaimed, poor, waiting, open;
    std::set<std::string> claimed{operator_account};
    for (const auto& [address, node] : overview_.nodes) {
      claimed.insert(node.identity->account);
      if (node.state == State::away) away.push_back(node.identity->name + " (" + ago(node.presence->time) + ")");
      if (node.has_renewal()) waiting.push_back(node.identity->name);
    }
    for (const auto& [name, account] : overview_.accounts) {
      if (is_stopped(account) && claimed.contains(name)) stopped.push_back(name);
      if (account.balance != 0 && !claimed.contains(name)) unclaimed.push_back(name);
    }
    for (const auto& [ends, edge] : overview_.edges) {
      if (quality_of(edge) == std::string_view{"poor"})
        poor.push_back(overview_.name_at(ends.first) + " to " + overview_.name_at(ends.second));
    }
    if (const Period last = period(month_ - std::chrono::months{1});
        !last.seal && overview_.first_booking < last.until) {
      open.push_back(format_date("%B %Y", last.month / 1));
    }
    for (const std::string& warning : warnings) add("Warning", {warning});
    add("Out of credit", stopped);
    add("Not heard", away);
    add("Poor links", poor);
    add("Renewals not yet taken up", waiting);
    add("Accounts with a balance and no node", unclaimed);
    add("Not closed", open);
    if (items.text.empty())
      return html(
          R"(<section id="attention" class="wide"><p class="notice calm">Nothing needs attention.</p></section>)");
    return html(
        R"(<section id="attention" class="wide"><div class="notice"><h2>Needs attention</h2><ul>{}</ul></div></section>)",
        items);
  }

  [[nodiscard]] Html map() const {
    const auto online =
        std::ranges::count(overview_.nodes, State::online, [](const auto& each) { return each.second.state; });
    return html(R"(<section id="map" class="card wide"><h2>The mesh: {} online, {}</h2><div class="scroll">{}</div>
<p class="legend"><span><i class="dot good"></i>90% or more delivered</span><span><i class="dot fair"></i>60% or more</span><span><i class="dot poor"></i>less</span><span>Squares are access points, and dashed links are spare.</span><a href="/topology.json">NetJSON</a></p></section>)",
                tools::count_of(static_cast<std::uint64_t>(online), "node"),
                tools::count_of(overview_.edges.size(), "link"), map_of(overview_));
  }

  [[nodiscard]] Html nodes() const {
    Html rows;
    for (const auto& [address, node] : overview_.nodes) {
      const Principal& identity = *node.identity;
      std::vector<std::string> places{to_string(address)};
      if (identity.household.second_address) places.push_back(to_string(*identity.household.second_address));
      for (const Block& subnet : identity.household.subnets) places.push_back(subnet.prefix().to_string());
      const bool ends = node.state != State::revoked && identity.ending(overview_.time);
      rows += html(
          R"(<tr><th>{}<small>{}</small></th><td data-label="State" class="w"><i class="dot {}"></i>{}</td><td data-label="Account">{}</td><td data-label="Last contact" class="w">{}</td><td data-label="Route">{}</td><td data-label="Expires" class="w {}">{}</td></tr>)",
          identity.name, tools::join(places, " · "), name_of(node.state),
          tools::join(tools::split(name_of(node.state), "_"), " "), identity.paying_account(),
          node.presence ? ago(node.presence->time) : "never",
          identity.access_point ? "access point" : tools::join(overview_.route_of(node), " → "), ends ? "due" : "",
          date_text(zone_.date_at(identity.not_after)));
    }
    return html(
        R"(<section id="nodes" class="card wide"><h2>Nodes</h2><table class="stack"><thead><tr><th>Node</th><th>State</th><th>Account</th><th>Last contact</th><th>Route</th><th>Expires</th></tr></thead><tbody>{}</tbody></table></section>)",
        rows);
  }

  [[nodiscard]] Html accounts() const {
    const Month last = month_ - std::chrono::months{1};
    const auto link = [](const std::string& account, Month month) {
      return html(R"(<a href="/invoice?month={}&amp;account={}">{}</a>)", month_text(month), percent_encoded(account),
                  format_date("%b", month / 1));
    };
    Html rows;
    for (const auto& [name, account] : overview_.accounts) {
      if (name == operator_account) continue;
      rows += html(
          R"(<tr><th>{}</th><td data-label="Balance" class="n {}">{}</td><td data-label="Sent" class="n">{}</td><td data-label="Received" class="n">{}</td><td data-label="Earned" class="n">{}</td><td data-label="Invoices" class="n"><span>{} {}</span></td></tr>)",
          name, is_stopped(account) ? "due" : "", money_text(account.balance, currency_), size_text(account.sent),
          size_text(account.received), money_text(account.earned, currency_), link(name, last), link(name, month_));
    }
    return html(
        R"(<section id="accounts" class="card wide"><h2>Accounts: members hold {}</h2><table class="stack"><thead><tr><th>Account</th><th class="n">Balance</th><th class="n">Sent</th><th class="n">Received</th><th class="n">Earned</th><th class="n">Invoices</th></tr></thead><tbody>{}</tbody></table></section>)",
        money_text(-overview_.accounts.at(operator_account).balance, currency_), rows);
  }

  [[nodiscard]] Html invoices() const {
    Html rows;
    const Month first =
        std::max(zone_.month_at(overview_.first_booking), month_ - std::chrono::months{months_shown - 1});
    for (Month month = month_; month >= std::min(first, month_); month -= std::chrono::months{1}) {
      rows += html(
          R"(<tr><th class="w">{0}</th><td class="w">{1}</td><td class="n"><a href="/invoice?month={2}">Print</a> <a href="/invoice?month={2}&amp;format=csv">CSV</a> <a href="/invoice?month={2}&amp;format=json">JSON</a></td></tr>)",
          format_date("%b %Y", month / 1), period(month).seal ? "closed" : "open", month_text(month));
    }
    return html(
        R"(<section id="invoices" class="card wide"><h2>All invoices</h2><table><tbody>{}</tbody></table></section>)",
        rows);
  }

  const Overview& overview_;
  const Policy& policy_;
  const Currency& currency_;
  Zone zone_;
  Month month_;
};

}  // namespace

Html operator_page(const Overview& overview, const Policy& policy, const std::vector<std::string>& warnings) {
  return OperatorPage{overview, policy}.whole(warnings);
}

}  // namespace meshcrypt::scpd
