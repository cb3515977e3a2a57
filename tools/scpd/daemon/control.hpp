// The control protocol: a client sends one line of JSON over a Unix socket, and reads JSON until the daemon hangs up.
#pragma once

#include <functional>

#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

inline constexpr int control_version = 1;
inline constexpr std::size_t max_control_request = 1024;
inline constexpr std::string_view status_request = "{\"version\": 1, \"command\": \"status\"}\n";

struct DaemonStatus {
  Principal identity;
  std::string algorithm;
  std::string provider;
  std::vector<Link> interfaces;
  std::uint64_t receive_overflows = 0;
  std::uint64_t send_failures = 0;
  NodeStatus node;
  std::size_t waiting_petitions = 0;
  std::string reload_error{};  // empty unless the last reload failed
};

// A bad request gets {"error": "..."}.
std::string answer_control(std::string_view request, const std::function<DaemonStatus()>& status);

// With a backslash before each quote and backslash, as Prometheus and Graphviz want their text.
std::string backslashed(std::string_view text);

// Or its number, if it has gone.
std::string interface_name(std::uint32_t interface);

}  // namespace meshcrypt::scpd
