// What the pages say, and what the HTTP server takes.
#include <gtest/gtest.h>

#include "tools/scpd/daemon/pages.hpp"
#include "tools/scpd/ledger/currency.hpp"
#include "tools/scpd/web/member_page.hpp"
#include "tools/scpd/web/topology_views.hpp"

namespace meshcrypt::scpd {
namespace {

using testing::IsNotSubstring;
using testing::IsSubstring;

const Currency euro{"EUR", 100'000, 2};

TEST(Currency, IsShownToTheNearestCoin) {
  const std::pair<Money, const char*> cases[]{{0, "0.00 EUR"},
                                              {499, "0.00 EUR"},
                                              {500, "0.01 EUR"},
                                              {-500, "0.00 EUR"},
                                              {-501, "-0.01 EUR"},
                                              {-12'345'678, "-123.46 EUR"},
                                              {123'456'700'000, "1,234,567.00 EUR"},
                                              {INT64_MIN, "-92,233,720,368,547.76 EUR"}};
  for (const auto& [amount, text] : cases) EXPECT_EQ(money_text(amount, euro), text);
  EXPECT_EQ(money_text(-1234, {}), "-1,234 units");
}

TEST(Currency, IsReadOnlyWithItsName) {
  EXPECT_EQ(parse_money("12.5eur", euro), 1'250'000);
  EXPECT_EQ(parse_money("-.05 EUR", euro), -5000);
  EXPECT_EQ(parse_money("010EUR", euro), 1'000'000);
  for (const char* text :
       {"12", "12.50", "12USD", "EUR", "-EUR", "1.234EUR", "1,50EUR", "1.2.3EUR", "1-2EUR", "10000000001EUR"}) {
    EXPECT_FALSE(parse_money(text, euro)) << text;
  }
}

TEST(Http, OnlyThisMachinesNamesAreTaken) {
  const Ip server = ip_from(Bytes{10, 77, 2, 1});
  for (const char* host :
       {"10.77.2.1", "10.77.2.1:7780", "localhost:1", "127.0.0.1", "[::1]:7780", "Alice.MESH.:7780"}) {
    EXPECT_TRUE(is_own_host(host, server, "alice")) << host;
  }
  for (const char* host : {"", "[", "evil.example", "bob.mesh", "alice.mesh.evil.example", "localhost.evil.example",
                           "10.77.2.2", "10.77.2.1.evil.example", "localhost:80@evil.example", "[::1]evil"}) {
    EXPECT_FALSE(is_own_host(host, server, "alice")) << host;
  }
  EXPECT_FALSE(is_own_host(".mesh", server, ""));
}

TEST(Http, NoRequestChangesAnythingOrMultipliesThePage) {
  int served = 0;
  const Site site{{}, [&](const PageRequest& request) {
                    return ++served, Page{200, "text/plain", request.host + std::string(1000, 'x')};
                  }};
  const auto answer = [&](const std::string& line, const std::string& headers) {
    return http_response(line + " HTTP/1.1\r\n" + headers + "\r\n", {}, site);
  };
  EXPECT_PRED_FORMAT2(IsSubstring, "HTTP/1.1 405", answer("POST /", "Content-Length: 999999999\r\n"));
  EXPECT_PRED_FORMAT2(IsSubstring, "HTTP/1.1 400", answer("NONSENSE", ""));
  EXPECT_EQ(served, 0);
  std::string ranges = "Range: bytes=0-";
  while (ranges.size() < tools::max_request_size - 100) ranges += ",0-";
  const std::string whole = answer("GET /", ranges + "\r\nAccept-Encoding: br\r\n");
  EXPECT_TRUE(whole.starts_with("HTTP/1.1 200") && whole.ends_with("\r\n\r\n" + std::string(1000, 'x')))
      << whole.size();
  EXPECT_PRED_FORMAT2(IsSubstring, "Content-Security-Policy: default-src 'none'", whole);
  EXPECT_PRED_FORMAT2(IsNotSubstring, "localhost", answer("GET /", "Host: localhost\r\nHost: evil.example\r\n"));
}

// With 10 EUR, of which so many cents went on each of the last days.
DaemonStatus member_who_spent(const std::vector<std::uint64_t>& cents) {
  DaemonStatus status{};
  status.node.ticket.emplace();
  status.node.gateways = {{{}, 100, 1, {true, true}, false}};
  status.node.balance = 1'000'000;
  History& history = status.node.history.emplace(History{{"Quay", "UTC", euro, ""}, 0, {}, 22'000, {}});
  history.days.resize(History::length - cents.size());
  for (const std::uint64_t each : cents) history.days.push_back({each * 1000, 0});
  return status;
}

TEST(MemberPage, SaysHowLongTheBalanceWillLast) {
  const auto page = [](const std::vector<std::uint64_t>& cents) { return member_page(member_who_spent(cents)).text; };
  EXPECT_PRED_FORMAT2(IsSubstring, "about 10 days", page({150, 50}));
  EXPECT_PRED_FORMAT2(IsSubstring, "about 100 days", page({9000, 70, 0, 0, 0, 0, 0, 0}));
  EXPECT_PRED_FORMAT2(IsSubstring, "less than a day", page({2000}));
  EXPECT_PRED_FORMAT2(IsSubstring, "nothing in the last week", page({50, 0, 0, 0, 0, 0, 0, 0}));
  DaemonStatus relay = member_who_spent({10});
  relay.node.history->days.back().earned = 20'000;
  EXPECT_PRED_FORMAT2(IsSubstring, "earned as much as you have spent", member_page(relay).text);
}

TEST(MemberPage, OfAnAccessPointHasNoneOfTheOperatorsBooks) {
  DaemonStatus status = member_who_spent({10});
  EXPECT_PRED_FORMAT2(IsSubstring, "10.00 EUR", member_page(status).text);
  status.identity.access_point = true;
  EXPECT_PRED_FORMAT2(IsNotSubstring, "EUR", member_page(status).text);
}

TEST(Map, DrawsEveryNodeOnceThoughRoutesGoRoundInACircle) {
  Overview overview;
  for (std::uint8_t i = 0; i < 30; ++i) {
    Overview::Node& node = overview.nodes[Ip{0xfd, i}];
    node.identity = std::make_shared<Principal>();
    node.state = Overview::State::online;
    node.presence = Presence{{}, {Ip{0xfd, static_cast<std::uint8_t>((i + 1) % 30)}}, {}};
  }
  const std::string picture = map_of(overview).text;
  std::set<std::string> places;
  for (std::size_t at = picture.find("translate"); at != std::string::npos; at = picture.find("translate", at + 1)) {
    EXPECT_TRUE(places.insert(picture.substr(at, picture.find(')', at) - at)).second);
  }
  EXPECT_EQ(places.size(), 30U);
}

}  // namespace
}  // namespace meshcrypt::scpd
