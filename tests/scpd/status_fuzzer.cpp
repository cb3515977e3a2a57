#include <algorithm>
#include <cstdlib>

#include "tools/scpd/daemon/pages.hpp"
#include "tools/scpd/web/member_page.hpp"

namespace {

using namespace meshcrypt::scpd;

DaemonStatus status_with(const std::string& text) {
  DaemonStatus result{{text, text, {}, false, {}, {}, {}, {}, {}}, "", "", {}, 0, 0, {}};
  result.node.denial = text;
  result.node.warnings = {text, text};
  const Ip address{0xfd, 1};
  const Link link{0, {0xfe, 0x80}};
  result.node.neighbours = {{address, text, link, 1s}};
  result.node.links = {{address, link, "up", true, 144, 0.1, 0.2, 4ms, 1e6, full_datagram},
                       {address, {0, {0xfe, 0x80, 1}}, "down", false, 4100}};
  result.node.routes = {{{address}, 144, reason::cheapest, 300}};
  result.node.gateway = address;
  result.node.gateway_reason = reason::only;
  result.node.gateways = {{address, 144, 1, {true, true}, false}};
  result.node.exit = Exit{};
  result.node.ticket.emplace();
  result.node.history = History{{text, text, {text, text.size(), 2}, text}, 0, {}, 20'000, {{5, 7}}};
  return result;
}

}  // namespace

// The input is the request, to the socket or over HTTP, and also the text that an access point or a certificate has put
// into the status.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text{as_text({data, size})};
  const auto status = [&] { return status_with(text); };
  for (const std::string_view request : {std::string_view{text}, status_request}) {
    const std::string reply = answer_status_request(request, status);
    if (!reply.starts_with("{\"version\":1,") || reply.find('\n') != reply.size() - 1) std::abort();
  }
  // No text can add a line to the metrics.
  static const auto lines = std::ranges::count(metrics_page("/metrics", [] { return status_with(""); }).body, '\n');
  if (std::ranges::count(metrics_page("/metrics", status).body, '\n') != lines) std::abort();
  // Nor a tag to the member's page, but for the line breaks in how to top up.
  const auto tags_with = [](std::string name) {
    std::erase(name, '\n');
    return std::ranges::count(member_page(status_with('x' + name)).text, '<');
  };
  static const auto tags = tags_with("");
  if (tags_with(text) != tags) std::abort();

  const auto serve = [](const PageRequest& request) {
    return refusal(is_own_host(request.host, {}, "a") ? 200 : 403, "");
  };
  const Site site{{}, serve};
  for (const std::string& request : {text, "GET / HTTP/1.1\r\nHost: " + text + "\r\n\r\n"}) {
    if (http_response(request, {}, site).size() > meshcrypt::tools::max_request_size) std::abort();
  }
  return 0;
}
