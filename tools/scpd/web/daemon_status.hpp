// What the daemon tells about itself, on its socket and in its metrics.
#pragma once

#include "tools/common/http/server.hpp"
#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

using tools::Page;
using tools::PageRequest;
using tools::refusal;
using tools::Site;

struct DaemonStatus {
  Principal identity;
  std::string algorithm;
  std::string provider;
  std::vector<Interface> interfaces;
  std::uint64_t receive_overflows = 0;
  std::uint64_t send_failures = 0;
  NodeStatus node;
  std::size_t waiting_petitions = 0;
  std::string reload_error{};  // empty unless the last reload failed
};

// On the status socket a client sends one line of JSON, and reads JSON until the daemon hangs up.
inline constexpr int status_version = 1;
inline constexpr std::size_t max_status_request = 1024;
inline constexpr std::string_view status_request = "{\"version\": 1, \"command\": \"status\"}\n";

// A bad request gets {"error": "..."}.
std::string answer_status_request(std::string_view request, const std::function<DaemonStatus()>& status);

// The page /metrics, in Prometheus's text format. Any other path is not found.
Page metrics_page(std::string_view path, const std::function<DaemonStatus()>& status);

// Or its number, if it has gone.
std::string interface_name(std::uint32_t interface);

}  // namespace meshcrypt::scpd
