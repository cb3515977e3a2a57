// Both ends of the status socket.
#include <fcntl.h>
#include <sys/stat.h>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/read_until.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>

#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/scpd/web/daemon_status.hpp"
#include "tools/scpd/web/status_socket.hpp"

namespace meshcrypt::scpd {
namespace {

using Local = asio::local::stream_protocol;

std::string socket_path(const std::string& folder) { return folder + "/control.sock"; }

// A socket's address holds only 107 bytes, so the folder is named by a descriptor.
class SocketAddress {
 public:
  explicit SocketAddress(const std::string& folder) : folder_(open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)) {
    if (!folder_) tools::throw_system_error("find a running scpd in", folder);
  }
  [[nodiscard]] Local::endpoint get() const { return socket_path("/proc/self/fd/" + std::to_string(folder_.get())); }

 private:
  tools::Descriptor folder_;
};

// Answers one line on each connection, and hangs up. A request that ends early, or is too long, is answered as it
// stands. Lives for as long as something waits on it.
class LineServer : public std::enable_shared_from_this<LineServer> {
 public:
  LineServer(Local::acceptor listening, StatusHandler handler)
      : acceptor_(std::move(listening)), pause_(acceptor_.get_executor()), handler_(std::move(handler)) {}

  void accept() {
    acceptor_.async_accept([self = shared_from_this()](const asio::error_code& error, Local::socket socket) {
      if (error) {  // out of descriptors, most likely
        self->pause_.expires_after(1s);
        self->pause_.async_wait([self](const asio::error_code&) { self->accept(); });
        return;
      }
      if (self.use_count() <= tools::max_clients) self->serve(std::move(socket));
      self->accept();
    });
  }

 private:
  struct Client {
    std::shared_ptr<LineServer> server;
    Local::socket socket;
    asio::steady_timer deadline;
    std::string text;
  };

  void serve(Local::socket socket) {
    const auto client =
        std::make_shared<Client>(Client{shared_from_this(),
                                        std::move(socket),
                                        asio::steady_timer{acceptor_.get_executor(), tools::client_patience},
                                        {}});
    client->deadline.async_wait([weak = std::weak_ptr{client}](const asio::error_code&) {
      if (const auto late = weak.lock()) late->socket.close();
    });
    asio::async_read_until(client->socket, asio::dynamic_buffer(client->text, max_status_request + 1), '\n',
                           [client](const asio::error_code&, std::size_t) {
                             client->text = client->server->handler_(client->text);
                             asio::async_write(client->socket, asio::buffer(client->text),
                                               [client](const asio::error_code&, std::size_t) {});
                           });
  }

  Local::acceptor acceptor_;
  asio::steady_timer pause_;
  StatusHandler handler_;
};

}  // namespace

void serve_status(asio::io_context& io, const std::string& folder, StatusHandler handler) {
  Local::acceptor acceptor{io};
  const std::string path = socket_path(folder);
  remove_status_socket(folder);
  try {
    acceptor.open();
    acceptor.bind(SocketAddress{folder}.get());
    // No one can connect until it listens.
    if (chmod(path.c_str(), 0600) < 0) tools::throw_system_error("protect", path);
    acceptor.listen();
  } catch (const asio::system_error& error) {
    throw tools::Error("cannot listen on " + tools::in_quotes(path) + ": " + error.code().message());
  }
  std::make_shared<LineServer>(std::move(acceptor), std::move(handler))->accept();
}

void remove_status_socket(const std::string& folder) { unlink(socket_path(folder).c_str()); }

std::string ask_daemon(const std::string& folder, std::string_view request) {
  asio::io_context io;
  Local::socket socket{io};
  asio::error_code error;
  if (socket.connect(SocketAddress{folder}.get(), error)) {
    throw tools::Error("cannot find a running scpd in " + tools::in_quotes(folder) + ": " + error.message());
  }
  std::string reply;
  if (asio::write(socket, asio::buffer(request), error) == request.size()) {
    error = asio::error::timed_out;
    asio::async_read(socket, asio::dynamic_buffer(reply),
                     [&](const asio::error_code& end, std::size_t) { error = end; });
    io.run_for(tools::client_patience);
  }
  if (error == asio::error::eof && !reply.empty()) return reply;
  throw tools::Error("the scpd in " + tools::in_quotes(folder) + " did not answer: " + error.message());
}

}  // namespace meshcrypt::scpd
