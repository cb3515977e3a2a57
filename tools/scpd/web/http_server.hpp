// A small HTTP server, on threads of its own. It serves GET alone, and no files.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "tools/common/pki/address.hpp"

struct mg_context;

namespace meshcrypt::scpd {

struct Page {
  int status;
  const char* type;
  std::string body;
};

class HttpServer {
 public:
  // Called on several threads at once, until the server is destroyed.
  using Handler = std::function<Page(std::string_view path)>;

  // Throws tools::Error if it cannot listen.
  HttpServer(const tools::Address& address, std::uint16_t port, Handler handler);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

 private:
  Handler handler_;
  std::unique_ptr<mg_context, void (*)(mg_context*)> context_;
};

}  // namespace meshcrypt::scpd
