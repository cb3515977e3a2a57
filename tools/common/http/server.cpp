// cpp-httplib speaks HTTP, but its own loop gives each client a thread for as long as it trickles, and
// takes headers without end. So Asio carries the bytes, within limits, and the library gets each request whole.
#include "tools/common/http/server.hpp"

#include <fmt/core.h>
#include <httplib.h>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <asio/read.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <thread>

#include "tools/common/error.hpp"
#include "tools/common/http/plain_stream.hpp"

namespace meshcrypt::tools {
namespace {

using asio::ip::tcp;

class MemoryStream : public PlainStream {
 public:
  explicit MemoryStream(std::string_view request) : unread_(request) {}

  ssize_t read(char* to, std::size_t size) override {
    const std::size_t count = unread_.copy(to, size);
    unread_.remove_prefix(count);
    return static_cast<ssize_t>(count);
  }
  ssize_t write(const char* from, std::size_t size) override {
    written.append(from, size);
    return static_cast<ssize_t>(size);
  }

  std::string written;

 private:
  std::string_view unread_;
};

class Responder : httplib::Server {
 public:
  Responder(const Address& server, const Site& site) {
    set_default_headers({{"Cache-Control", "no-store"},
                         {"Content-Security-Policy",
                          "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; connect-src 'self'; "
                          "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
                         {"Cross-Origin-Resource-Policy", "same-origin"},
                         {"Referrer-Policy", "no-referrer"},
                         {"X-Content-Type-Options", "nosniff"}});
    set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
      Page page = page_for(request, server, site);
      response.status = page.status;
      response.set_header("Content-Type", page.type);
      if (page.status == 405) response.set_header("Allow", "GET, HEAD");
      if (!page.download.empty()) response.set_header("Content-Disposition", "attachment; filename=" + page.download);
      response.body = std::move(page.body);
      return HandlerResponse::Handled;
    });
  }

  std::string answer(std::string_view request) {
    MemoryStream stream{request};
    bool is_closed = false;
    // Many ranges would have a page copied as often, and Brotli takes seconds over a long one.
    process_request(stream, /*close_connection=*/true, is_closed, [](httplib::Request& parsed) {
      parsed.ranges.clear();
      parsed.headers.erase("Accept-Encoding");
    });
    return std::move(stream.written);
  }

 private:
  static Page page_for(const httplib::Request& request, const Address& server, const Site& site) try {
    if (request.method != "GET" && request.method != "HEAD") return refusal(405, "This page is only for reading.");
    const std::string host = request.get_header_value_count("Host") == 1 ? request.get_header_value("Host") : "";
    return site.serve({request.path, {request.params.begin(), request.params.end()}, host, server});
  } catch (const std::exception& error) {
    return refusal(503, error.what());
  }
};

Address address_of(const tcp::endpoint& end) {
  return end.address().is_v4() ? Address::from_bytes(end.address().to_v4().to_bytes()).value()
                               : Address::from_bytes(end.address().to_v6().to_bytes()).value();
}

}  // namespace

std::string http_response(std::string_view request, const Address& server, const Site& site) {
  return Responder{server, site}.answer(request);
}

class HttpServer::Listener {
 public:
  Listener(const tcp::endpoint& place, Site site) : site_(std::move(site)) {
    acceptor_.open(place.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address{true});
    if (place.address().is_v6()) acceptor_.set_option(asio::ip::v6_only{false});
    acceptor_.bind(place);
    acceptor_.listen();
    port = acceptor_.local_endpoint().port();
    accept();
    thread_ = std::thread{[this] { io_.run(); }};
  }

  ~Listener() {
    io_.stop();
    thread_.join();
  }

  std::uint16_t port = 0;

 private:
  struct Client {
    tcp::socket socket;
    asio::steady_timer deadline;
    std::string text;
  };
  using ClientRef = std::shared_ptr<Client>;

  void accept() {
    acceptor_.async_accept([this](const asio::error_code& error, tcp::socket socket) {
      asio::error_code gone;
      const tcp::endpoint client = socket.remote_endpoint(gone);
      if (!error && !gone && site_.admits(address_of(client))) read(std::move(socket));
      if (error) return pause();  // out of descriptors, most likely
      if (clients_ < max_clients) accept();
    });
  }

  void pause() {
    pause_.expires_after(std::chrono::seconds{1});
    pause_.async_wait([this](const asio::error_code&) { accept(); });
  }

  void read(tcp::socket socket) {
    ++clients_;
    const auto client = std::make_shared<Client>(Client{std::move(socket), asio::steady_timer{io_}, {}});
    wait_for(client);
    asio::async_read_until(
        client->socket, asio::dynamic_buffer(client->text, max_request_size), "\r\n\r\n",
        [this, client](const asio::error_code& error, std::size_t) {
          if (error && error != asio::error::not_found) return finish(*client);
          asio::error_code gone;
          client->text = error ? "HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n"
                                 "Content-Length: 0\r\n\r\n"
                               : http_response(client->text, address_of(client->socket.local_endpoint(gone)), site_);
          write(client);
        });
  }

  // To close with bytes unread would reset the connection, and could take the answer with it.
  void write(const ClientRef& client) {
    wait_for(client);
    asio::async_write(client->socket, asio::buffer(client->text), [this, client](asio::error_code error, std::size_t) {
      std::ignore = client->socket.shutdown(tcp::socket::shutdown_send, error);
      client->text = {};
      asio::async_read(client->socket, asio::dynamic_buffer(client->text, 8 * max_request_size),
                       [this, client](const asio::error_code&, std::size_t) { finish(*client); });
    });
  }

  static void wait_for(const ClientRef& client) {
    client->deadline.expires_after(client_patience);
    client->deadline.async_wait([client](const asio::error_code& cancelled) {
      if (!cancelled) client->socket.close();
    });
  }

  void finish(Client& client) {
    client.deadline.cancel();
    if (clients_-- == max_clients) accept();
  }

  Site site_;
  asio::io_context io_;
  tcp::acceptor acceptor_{io_};
  asio::steady_timer pause_{io_};
  long clients_ = 0;
  std::thread thread_;
};

HttpServer::HttpServer(const std::optional<Address>& address, std::uint16_t port, Site site) {
  const std::string place = address ? address->to_string() : "::";
  try {
    listener_ = std::make_unique<Listener>(tcp::endpoint{asio::ip::make_address(place), port}, std::move(site));
  } catch (const asio::system_error& error) {
    throw Error(fmt::format("cannot serve HTTP on {} port {}: {}", place, port, error.code().message()));
  }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return listener_->port; }

}  // namespace meshcrypt::tools
