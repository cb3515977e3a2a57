// Answers one short request on each connection, and hangs up.
#pragma once

#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <functional>
#include <memory>
#include <string>

namespace meshcrypt::scpd {

inline constexpr long max_clients = 16;
inline constexpr std::chrono::seconds client_patience{10};

// Lives for as long as something waits on it. A request that ends early, or runs past `max_request`, is answered as
// it stands.
template <class Protocol>
class RequestServer : public std::enable_shared_from_this<RequestServer<Protocol>> {
 public:
  using Handler = std::function<std::string(std::string_view request)>;

  RequestServer(typename Protocol::acceptor listening, std::string request_end, std::size_t max_request,
                Handler handler)
      : acceptor_(std::move(listening)),
        pause_(acceptor_.get_executor()),
        request_end_(std::move(request_end)),
        max_request_(max_request),
        handler_(std::move(handler)) {}

  void accept() {
    acceptor_.async_accept([self = this->shared_from_this()](const asio::error_code& error, Socket socket) {
      if (error) {  // out of descriptors, most likely
        self->pause_.expires_after(std::chrono::seconds{1});
        self->pause_.async_wait([self](const asio::error_code&) { self->accept(); });
        return;
      }
      if (self.use_count() <= max_clients) self->serve(std::move(socket));
      self->accept();
    });
  }

 private:
  using Socket = typename Protocol::socket;

  struct Client {
    std::shared_ptr<RequestServer> server;
    Socket socket;
    asio::steady_timer deadline;
    std::string text;
  };

  void serve(Socket socket) {
    const auto client = std::make_shared<Client>(Client{this->shared_from_this(),
                                                        std::move(socket),
                                                        asio::steady_timer{acceptor_.get_executor(), client_patience},
                                                        {}});
    client->deadline.async_wait([weak = std::weak_ptr{client}](const asio::error_code&) {
      if (const auto late = weak.lock()) late->socket.close();
    });
    asio::async_read_until(client->socket, asio::dynamic_buffer(client->text, max_request_ + 1), request_end_,
                           [client](const asio::error_code&, std::size_t) {
                             client->text = client->server->handler_(client->text);
                             asio::async_write(client->socket, asio::buffer(client->text),
                                               [client](const asio::error_code&, std::size_t) {});
                           });
  }

  typename Protocol::acceptor acceptor_;
  asio::steady_timer pause_;
  std::string request_end_;
  std::size_t max_request_;
  Handler handler_;
};

}  // namespace meshcrypt::scpd
