// serve_http(), by libmicrohttpd.
#include <fmt/core.h>
#include <microhttpd.h>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/posix/stream_descriptor.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>
#include <map>

#include "tools/common/pki/openssl.hpp"
#include "tools/scpd/web/servers.hpp"

namespace meshcrypt::scpd {
namespace {

// For all that is kept of one connection, its request included.
constexpr std::size_t max_connection_bytes = 8192;

// Lives for as long as the loop waits on it.
class HttpServer : public std::enable_shared_from_this<HttpServer> {
 public:
  HttpServer(asio::io_context& io, int listening, PageHandler handler) : handler_(std::move(handler)), events_(io) {
    daemon_.reset(MHD_start_daemon(MHD_USE_EPOLL, 0, nullptr, nullptr, answer, this,                 //
                                   MHD_OPTION_LISTEN_SOCKET, listening,                              //
                                   MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(max_clients),  //
                                   MHD_OPTION_CONNECTION_MEMORY_LIMIT, max_connection_bytes,         //
                                   MHD_OPTION_NOTIFY_CONNECTION, keep_deadline, this, MHD_OPTION_END));
    if (!daemon_) throw tools::Error("cannot start the HTTP server");
    events_.assign(dup(MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd));
  }

  void run() {
    MHD_run(daemon_.get());
    // A run may leave work that no event will announce, and only the run after a client has gone listens again.
    MHD_UNSIGNED_LONG_LONG timeout = 0;
    const bool has_work = MHD_get_timeout(daemon_.get(), &timeout) == MHD_YES && timeout == 0;
    if (std::exchange(has_lost_client_, false) || has_work) {
      asio::post(events_.get_executor(), [self = shared_from_this()] { self->run(); });
    } else {
      events_.async_wait(asio::posix::descriptor_base::wait_read,
                         [self = shared_from_this()](const asio::error_code&) { self->run(); });
    }
  }

 private:
  static MHD_Result answer(void* server, MHD_Connection* connection, const char* path, const char* method,
                           const char* /*version*/, const char* /*upload*/, std::size_t* /*size*/,
                           void** /*state*/) try {
    Page page = method == std::string_view{"GET"} ? static_cast<HttpServer*>(server)->handler_(path)
                                                  : Page{404, "text/plain", "Only GET is served.\n"};
    const tools::Handle<MHD_Response, MHD_destroy_response> response{
        MHD_create_response_from_buffer(page.body.size(), page.body.data(), MHD_RESPMEM_MUST_COPY)};
    if (!response) return MHD_NO;
    MHD_add_response_header(response.get(), "Content-Type", page.type);
    MHD_add_response_header(response.get(), "Connection", "close");
    return MHD_queue_response(connection, page.status, response.get());
  } catch (const std::exception&) {
    return MHD_NO;  // which hangs up: an exception may not pass through the library
  }

  // The library's own timeout starts again with every byte.
  static void keep_deadline(void* server, MHD_Connection* connection, void** /*state*/,
                            MHD_ConnectionNotificationCode event) {
    HttpServer& self = *static_cast<HttpServer*>(server);
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
      self.deadlines_.erase(connection);
      self.has_lost_client_ = true;
      return;
    }
    const int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    const auto deadline = std::make_shared<asio::steady_timer>(self.events_.get_executor(), client_patience);
    deadline->async_wait([socket, open = std::weak_ptr{deadline}](const asio::error_code&) {
      if (!open.expired()) shutdown(socket, SHUT_RDWR);
    });
    self.deadlines_[connection] = deadline;
  }

  PageHandler handler_;
  asio::posix::stream_descriptor events_;
  std::map<MHD_Connection*, std::shared_ptr<asio::steady_timer>> deadlines_;
  bool has_lost_client_ = false;
  tools::Handle<MHD_Daemon, MHD_stop_daemon> daemon_;  // last, since it calls back as it stops
};

}  // namespace

void serve_http(asio::io_context& io, const tools::Address& address, std::uint16_t port, PageHandler handler) {
  try {
    asio::ip::tcp::acceptor acceptor{io, {asio::ip::make_address(address.to_string()), port}};
    acceptor.non_blocking(true);
    std::make_shared<HttpServer>(io, acceptor.release(), std::move(handler))->run();
  } catch (const asio::system_error& error) {
    throw tools::Error(
        fmt::format("cannot serve HTTP on {} port {}: {}", address.to_string(), port, error.code().message()));
  }
}

}  // namespace meshcrypt::scpd
