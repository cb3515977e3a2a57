// Both ends of the status socket, control.sock in a state folder. Failures throw tools::Error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace asio {
class io_context;
}

namespace meshcrypt::scpd {

using StatusHandler = std::function<std::string(std::string_view request)>;

// Listens, for its owner alone, while `io` runs. The caller holds the folder's lock, so a socket found there is stale.
void serve_status(asio::io_context& io, const std::string& folder, StatusHandler handler);
void remove_status_socket(const std::string& folder);

std::string ask_daemon(const std::string& folder, std::string_view request);

}  // namespace meshcrypt::scpd
