// The daemon's servers. No client can hold the daemon up. Failures throw tools::Error.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>

#include "tools/scpd/protocol/ip.hpp"

namespace asio {
class io_context;
}

namespace meshcrypt::scpd {

// For each server.
inline constexpr long max_clients = 16;
inline constexpr std::chrono::seconds client_patience{10};

inline constexpr std::size_t max_request_size = 8192;

struct PageRequest {
  std::string path;
  std::map<std::string, std::string> query{};
  std::string host{};  // its header
  Ip server{};         // the address that it came to
};

struct Page {
  int status;
  const char* type;
  std::string body;
  std::string download{};  // a file's name, if it is to be saved
};
inline Page refusal(int status, const std::string& why) { return {status, "text/plain; charset=utf-8", why + '\n'}; }

struct Site {
  std::function<bool(const Ip& client)> admits;  // others are hung up on before anything is read
  std::function<Page(const PageRequest&)> serve;
};

// It serves GET and HEAD alone, and no files. It has a thread of its own, on which it calls the site.
class HttpServer {
 public:
  // Without an address it listens on all, of both families.
  HttpServer(const std::optional<tools::Address>& address, std::uint16_t port, Site site);
  ~HttpServer();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

// What a server answers to a request's bytes.
std::string http_response(std::string_view request, const Ip& server, const Site& site);

// This one serves while `io` runs, and calls its handler there.
// The status socket is control.sock in a state folder, for its owner alone. The caller holds the folder's lock, so a
// socket found there is stale.
using StatusHandler = std::function<std::string(std::string_view request)>;
void serve_status(asio::io_context& io, const std::string& folder, StatusHandler handler);
void remove_status_socket(const std::string& folder);
// Its other end.
std::string ask_daemon(const std::string& folder, std::string_view request);

}  // namespace meshcrypt::scpd
