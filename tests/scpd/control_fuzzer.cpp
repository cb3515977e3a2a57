#include <cstdlib>

#include "tools/scpd/daemon/metrics.hpp"

// The input is the request, and also the text that an access point or a certificate has put into the status.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::scpd;
  const std::string text{as_text({data, size})};
  const auto status = [&] {
    DaemonStatus result{{text, text, {}, false, {{}, 0}, {}, {}}, "", "", {}, 0, 0, {}};
    result.node.denial = text;
    return result;
  };
  for (const std::string_view request : {std::string_view{text}, status_request}) {
    const std::string reply = answer_control(request, status);
    if (!reply.starts_with("{\"version\":1,") || reply.find('\n') != reply.size() - 1) std::abort();
  }
  for (const std::string_view request : {std::string_view{text}, {"GET /metrics HTTP/1.1\r\n\r\n"}}) {
    if (!answer_metrics(request, status).starts_with("HTTP/1.1 ")) std::abort();
  }
  return 0;
}
