// The daemon's two servers. They serve while `io` runs, and call their handlers there. No client can hold them up.
// Failures throw tools::Error.
#pragma once

#include <chrono>
#include <functional>

#include "tools/common/pki/address.hpp"

namespace asio {
class io_context;
}

namespace meshcrypt::scpd {

// For each server.
inline constexpr long max_clients = 16;
inline constexpr std::chrono::seconds client_patience{10};

struct Page {
  unsigned status;
  const char* type;
  std::string body;
};

// It serves GET alone, and no files.
using PageHandler = std::function<Page(std::string_view path)>;
void serve_http(asio::io_context& io, const tools::Address& address, std::uint16_t port, PageHandler handler);

// The status socket is control.sock in a state folder, for its owner alone. The caller holds the folder's lock, so a
// socket found there is stale.
using StatusHandler = std::function<std::string(std::string_view request)>;
void serve_status(asio::io_context& io, const std::string& folder, StatusHandler handler);
void remove_status_socket(const std::string& folder);
// Its other end.
std::string ask_daemon(const std::string& folder, std::string_view request);

}  // namespace meshcrypt::scpd
