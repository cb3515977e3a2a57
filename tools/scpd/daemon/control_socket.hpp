// Both ends of the control socket in a state folder, and the port for metrics. Failures throw tools::Error.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace asio {
class io_context;
}

namespace meshcrypt::scpd {

using ControlHandler = std::function<std::string(std::string_view request)>;

// Listens, for its owner alone, while `io` runs. The caller holds the folder's lock, so a socket found there is stale.
void serve_control(asio::io_context& io, const std::string& folder, ControlHandler handler);
void remove_control_socket(const std::string& folder);

void serve_metrics(asio::io_context& io, const std::string& address, std::uint16_t port, ControlHandler handler);

std::string ask_daemon(const std::string& folder, std::string_view request);

}  // namespace meshcrypt::scpd
