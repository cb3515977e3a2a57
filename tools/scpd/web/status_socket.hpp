// The status socket, which no client can hold up. Failures throw tools::Error.
#pragma once

#include <functional>
#include <string>

namespace asio {
class io_context;
}

namespace meshcrypt::scpd {

// It serves while `io` runs, and calls its handler there.
// The socket is control.sock in a state folder, for its owner alone. The caller holds the folder's lock, so a
// socket found there is stale.
using StatusHandler = std::function<std::string(std::string_view request)>;
void serve_status(asio::io_context& io, const std::string& folder, StatusHandler handler);
void remove_status_socket(const std::string& folder);
// Its other end.
std::string ask_daemon(const std::string& folder, std::string_view request);

}  // namespace meshcrypt::scpd
