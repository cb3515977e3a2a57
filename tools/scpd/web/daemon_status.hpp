// What the daemon tells about itself, on its socket and in its metrics.
#pragma once

#include "tools/scpd/control/status.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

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

}  // namespace meshcrypt::scpd
