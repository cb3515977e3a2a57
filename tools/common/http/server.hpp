// An HTTP server that no client can hold up. Failures throw Error.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>

#include "tools/common/pki/address.hpp"

namespace meshcrypt::tools {

// For each server.
inline constexpr long max_clients = 16;
inline constexpr std::chrono::seconds client_patience{10};

inline constexpr std::size_t max_request_size = 8192;

struct PageRequest {
  std::string path;
  std::map<std::string, std::string> query{};
  std::string host{};  // its header
  Address server{};    // the address that it came to
};

struct Page {
  int status;
  const char* type;
  std::string body;
  std::string download{};  // a file's name, if it is to be saved
};
inline Page refusal(int status, const std::string& why) { return {status, "text/plain; charset=utf-8", why + '\n'}; }

struct Site {
  std::function<bool(const Address& client)> admits;  // others are hung up on before anything is read
  std::function<Page(const PageRequest&)> serve;
};

// It serves GET and HEAD alone, and no files. It has a thread of its own, on which it calls the site.
class HttpServer {
 public:
  // Without an address it listens on all, of both families.
  HttpServer(const std::optional<Address>& address, std::uint16_t port, Site site);
  ~HttpServer();

  // The one that the system chose, if it was asked for 0.
  [[nodiscard]] std::uint16_t port() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

// What a server answers to a request's bytes.
std::string http_response(std::string_view request, const Address& server, const Site& site);

}  // namespace meshcrypt::tools
