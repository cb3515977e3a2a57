#include "tools/scpd/daemon/control_socket.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>

#include "tools/common/store/files.hpp"
#include "tools/common/text/text.hpp"
#include "tools/scpd/daemon/control.hpp"
#include "tools/scpd/daemon/metrics.hpp"
#include "tools/scpd/daemon/request_server.hpp"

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

}  // namespace

void serve_control(asio::io_context& io, const std::string& folder, ControlHandler handler) {
  Local::acceptor acceptor{io};
  const std::string path = socket_path(folder);
  remove_control_socket(folder);
  try {
    acceptor.open();
    acceptor.bind(SocketAddress{folder}.get());
    // No one can connect until it listens.
    if (chmod(path.c_str(), 0600) < 0) tools::throw_system_error("protect", path);
    acceptor.listen();
  } catch (const asio::system_error& error) {
    throw tools::Error("cannot listen on " + tools::in_quotes(path) + ": " + error.code().message());
  }
  std::make_shared<RequestServer<Local>>(std::move(acceptor), "\n", max_control_request, std::move(handler))->accept();
}

void serve_metrics(asio::io_context& io, const std::string& address, std::uint16_t port, ControlHandler handler) {
  using Tcp = asio::ip::tcp;
  try {
    Tcp::acceptor acceptor{io, {asio::ip::make_address(address), port}};
    std::make_shared<RequestServer<Tcp>>(std::move(acceptor), "\r\n\r\n", max_metrics_request, std::move(handler))
        ->accept();
  } catch (const asio::system_error& error) {
    throw tools::Error("cannot serve metrics on " + address + " port " + std::to_string(port) + ": " +
                       error.code().message());
  }
}

void remove_control_socket(const std::string& folder) { unlink(socket_path(folder).c_str()); }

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
    io.run_for(client_patience);
  }
  if (error == asio::error::eof && !reply.empty()) return reply;
  throw tools::Error("the scpd in " + tools::in_quotes(folder) + " did not answer: " + error.message());
}

}  // namespace meshcrypt::scpd
