// A small HTTP server on the event loop, which no client can hold up. It serves GET alone, and no files.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "tools/common/pki/address.hpp"

namespace asio {
class io_context;
}

namespace meshcrypt::scpd {

struct Page {
  unsigned status;
  const char* type;
  std::string body;
};

using PageHandler = std::function<Page(std::string_view path)>;

// Serves while `io` runs, and calls the handler there. Throws tools::Error if it cannot listen.
void serve_http(asio::io_context& io, const tools::Address& address, std::uint16_t port, PageHandler handler);

}  // namespace meshcrypt::scpd
