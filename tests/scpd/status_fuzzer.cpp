#include <algorithm>
#include <cstdlib>

#include "tools/scpd/web/daemon_status.hpp"

namespace {

using namespace meshcrypt::scpd;

DaemonStatus status_with(const std::string& text) {
  DaemonStatus result{{text, text, {}, false, {{}, 0}, {}, {}}, "", "", {}, 0, 0, {}};
  result.node.denial = text;
  result.node.warnings = {text, text};
  return result;
}

}  // namespace

// The input is the request, and also the text that an access point or a certificate has put into the status.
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
  return 0;
}
