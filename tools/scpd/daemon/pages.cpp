#include "tools/scpd/daemon/pages.hpp"

#include <nlohmann/json.hpp>
#include <thread>

#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"
#include "tools/scpd/control/limits.hpp"
#include "tools/scpd/daemon/clock.hpp"
#include "tools/scpd/web/invoice_views.hpp"
#include "tools/scpd/web/member_page.hpp"
#include "tools/scpd/web/operator_page.hpp"
#include "tools/scpd/web/topology_views.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Rate page_requests{10, 60};    // for each page
constexpr Duration status_life = 200ms;  // so that however many ask, the daemon is seldom asked
constexpr Duration history_patience = 1s;

bool is_loopback(const Ip& address) {
  return is_ipv4(address) ? address[12] == 127 : address == ip_from(tools::Address::parse("::1").bytes());
}

// What the two pages have in common. Only its server's thread uses it.
class GuardedSite {
 public:
  GuardedSite(const Pages::AskStatus& ask, Pages::Reader reader) : ask_(ask), reader_(reader) {}
  virtual ~GuardedSite() = default;

  Page serve(const PageRequest& request) {
    if (!requests_.admit(page_requests, boot_clock()))
      return refusal(429, "Too many requests. Please try again in a moment.");
    if (!is_own_host(request.host, ip_from(request.server.bytes()), status().node.host)) {
      return refusal(403, "Open this page by the node's address or its name in the mesh.");
    }
    if (request.path == "/live.js") return {200, "text/javascript; charset=utf-8", std::string{live_script}};
    return page(request).value_or(refusal(404, "There is no such page."));
  }

 protected:
  const DaemonStatus& status() {
    if (!status_ || boot_clock() - asked_ >= status_life) {
      status_ = ask_(reader_);
      asked_ = boot_clock();
    }
    return *status_;
  }

 private:
  virtual std::optional<Page> page(const PageRequest& request) = 0;

  const Pages::AskStatus& ask_;
  Pages::Reader reader_;
  RateLimit requests_;
  std::optional<DaemonStatus> status_;
  Instant asked_;
};

class MemberSite : public GuardedSite {
 public:
  explicit MemberSite(const Pages::AskStatus& ask) : GuardedSite(ask, Pages::Reader::member) {}

 private:
  std::optional<Page> page(const PageRequest& request) override {
    if (request.path != "/") return std::nullopt;
    // Someone who has just come would see old figures, and a moment later the new ones.
    if (boot_clock() - std::exchange(last_visit_, boot_clock()) > 10s) {
      while (awaits_history() && boot_clock() - last_visit_ < history_patience)
        std::this_thread::sleep_for(status_life);
    }
    return Page{200, html_type, member_page(status()).text};
  }

  bool awaits_history() {
    const NodeStatus& node = status().node;
    return node.ticket && !node.gateways.empty() && (!node.history || *node.time - node.history->time > 10s);
  }

  Instant last_visit_;
};

// It reads the ledger over a connection of its own, and so keeps no booking waiting.
class OperatorSite : public GuardedSite {
 public:
  OperatorSite(const Pages::AskStatus& ask, const Pages& pages)
      : GuardedSite(ask, Pages::Reader::operator_page), pages_(pages) {}

 private:
  struct Books {
    explicit Books(std::shared_ptr<const LoadedConfig> given) : loaded(std::move(given)) {}

    Overview overview() { return read_overview(ledger, census, admission, wall_clock()); }

    std::shared_ptr<const LoadedConfig> loaded;
    Policy policy = policy_of(loaded->config, loaded->membership);
    Admission admission = read_admission(loaded->config);
    Ledger ledger{loaded->config.ledger, Opening::existing};
    Census census{ledger};
  };

  Books& books() {
    if (const auto loaded = pages_.loaded(); !books_ || books_->loaded != loaded) books_.emplace(loaded);
    return *books_;
  }

  std::optional<Page> page(const PageRequest& request) override {
    if (request.path == "/topology.json")
      return Page{200, "application/json", dump(netjson_of(books().overview()), 2) + '\n'};
    if (request.path == "/invoice") return invoice(request.query);
    if (request.path != "/") return std::nullopt;
    return Page{200, html_type, operator_page(books().overview(), books().policy, status().node.warnings).text};
  }

  Page invoice(std::map<std::string, std::string> query) {
    Books& open = books();
    const auto account = query.contains("account") ? std::optional{query["account"]} : std::nullopt;
    if (account && (*account != tools::printable(*account) || !open.ledger.account(*account)))
      return refusal(404, "There is no such account.");
    Month month{};
    try {
      month = parse_month(query["month"]);
    } catch (const tools::Error& error) {
      return refusal(400, error.what());
    }
    const std::string& format = query.try_emplace("format", "html").first->second;
    if (!tools::is_one_of(format, "html csv json")) return refusal(400, "The format is html, csv or json.");

    const Invoices invoices = make_invoices(open.ledger, month, account, open.policy.letterhead);
    Page page{200, format == "csv" ? "text/csv; charset=utf-8" : format == "json" ? "application/json" : html_type, ""};
    if (format == "csv") page.download = "invoices-" + month_text(month) + ".csv";
    const auto write = format == "csv"    ? write_invoices_as_csv
                       : format == "json" ? write_invoices_as_json
                                          : write_invoices_as_html;
    write(invoices, [&](std::string_view text) { page.body += text; });
    return page;
  }

  const Pages& pages_;
  std::optional<Books> books_;
};

}  // namespace

bool is_own_host(std::string_view header, const Ip& server, const std::string& host_name) {
  const bool in_brackets = header.starts_with('[');
  const std::size_t end = std::min(header.find(in_brackets ? ']' : ':'), header.size());
  const std::string_view port = header.substr(std::min(end + in_brackets, header.size()));
  if (!port.empty() && (port.front() != ':' || port.find_first_not_of("0123456789", 1) != std::string_view::npos))
    return false;
  std::string name = tools::ascii_lowercase(header.substr(in_brackets, end - in_brackets));
  if (name.ends_with('.')) name.pop_back();
  if (name == "localhost" || (!host_name.empty() && name == host_name + std::string{mesh_domain})) return true;
  try {
    const Ip address = ip_from(tools::Address::parse(name).bytes());
    return address == server || is_loopback(address);
  } catch (const tools::Error&) {
    return false;
  }
}

Pages::Pages(std::shared_ptr<const LoadedConfig> loaded, AskStatus ask)
    : loaded_(std::move(loaded)), ask_(std::move(ask)) {
  const Config& config = loaded_->config;
  if (config.metrics_port != 0) {
    const auto serve = [this](const PageRequest& request) {
      return metrics_page(request.path, [this] { return ask_(Reader::metrics); });
    };
    servers_.push_back(std::make_unique<tools::HttpServer>(config.metrics_address, config.metrics_port,
                                                           Site{[](const tools::Address&) { return true; }, serve}));
  }

  // The mesh delivers nothing from an address that is this node's, and the answer to one would not leave the house.
  const auto is_at_home = [this](const tools::Address& address) {
    const Ip client = ip_from(address.bytes());
    return is_loopback(client) || answers_for(this->loaded()->membership.identity, client);
  };
  open("portal_port", std::nullopt, config.portal_port,
       {is_at_home, std::bind_front(&MemberSite::serve, std::make_shared<MemberSite>(ask_))});

  if (!loaded_->membership.identity.access_point) return;
  const auto is_listed = [clients = config.operator_clients](const tools::Address& address) {
    const Ip client = ip_from(address.bytes());
    return is_loopback(client) ||
           std::ranges::any_of(clients, [&](const Block& each) { return each.contains(client); });
  };
  open("operator_port",
       config.operator_clients.empty() ? std::optional{tools::Address::parse("127.0.0.1")} : std::nullopt,
       config.operator_port,
       {is_listed, std::bind_front(&OperatorSite::serve, std::make_shared<OperatorSite>(ask_, *this))});
}

Pages::~Pages() = default;

void Pages::open(const char* key, const std::optional<tools::Address>& address, std::uint16_t port, Site site) {
  try {
    if (port != 0) servers_.push_back(std::make_unique<tools::HttpServer>(address, port, std::move(site)));
  } catch (const tools::Error& error) {
    warnings_.push_back(fmt::format("{}; give '{}' another, or 0 for none, and restart", error.what(), key));
  }
}

void Pages::follow(std::shared_ptr<const LoadedConfig> loaded) {
  const std::lock_guard lock{mutex_};
  loaded_ = std::move(loaded);
}

std::shared_ptr<const LoadedConfig> Pages::loaded() const {
  const std::lock_guard lock{mutex_};
  return loaded_;
}

}  // namespace meshcrypt::scpd
