#include "tools/scpd/web/http_server.hpp"

#include <civetweb.h>
#include <fmt/core.h>

#include <array>

#include "tools/common/error.hpp"
#include "tools/scpd/web/clients.hpp"

namespace meshcrypt::scpd {
namespace {

// CivetWeb says why it could not start only in its log, on the thread that asked.
thread_local std::array<char, 256> last_complaint;

int keep_complaint(const mg_connection* /*connection*/, const char* message) {
  last_complaint.at(std::string_view{message}.copy(last_complaint.data(), last_complaint.size() - 1)) = '\0';
  return 1;
}

Page page_for(const mg_request_info& request) {
  if (request.request_method != std::string_view{"GET"}) return {404, "text/plain", "Only GET is served.\n"};
  try {
    return (*static_cast<const HttpServer::Handler*>(request.user_data))(request.local_uri ? request.local_uri : "");
  } catch (const std::exception& error) {
    return {503, "text/plain", error.what()};
  }
}

int send_page(mg_connection* connection) {
  const Page page = page_for(*mg_get_request_info(connection));
  mg_response_header_start(connection, page.status);
  mg_response_header_add(connection, "Content-Type", page.type, -1);
  mg_response_header_add(connection, "Content-Length", std::to_string(page.body.size()).c_str(), -1);
  mg_response_header_send(connection);
  mg_write(connection, page.body.data(), page.body.size());
  return page.status;
}

// To CivetWeb "[::]" is IPv6 alone, and "+" both families.
std::string listening_port(const tools::Address& address, std::uint16_t port) {
  const std::string host = address.to_string();
  return (host == "::" ? "+" : address.is_ipv6() ? '[' + host + "]:" : host + ':') + std::to_string(port);
}

}  // namespace

HttpServer::HttpServer(const tools::Address& address, std::uint16_t port, Handler handler)
    : handler_(std::move(handler)), context_(nullptr, mg_stop) {
  const std::string where = listening_port(address, port);
  const std::string threads = std::to_string(max_clients);
  // The time is for the whole request, but a read that starts just within it may take as long again.
  const std::string timeout = std::to_string(std::chrono::milliseconds{client_patience}.count() / 2);
  auto options = std::to_array<const char*>({"listening_ports", where.c_str(),       //
                                             "num_threads", threads.c_str(),         //
                                             "request_timeout_ms", timeout.c_str(),  //
                                             "max_request_size", "8192",             //
                                             nullptr});
  mg_callbacks callbacks{};
  callbacks.begin_request = send_page;
  callbacks.log_message = keep_complaint;
  mg_init_library(0);
  context_.reset(mg_start(&callbacks, &handler_, options.data()));
  if (!context_) {
    throw tools::Error(
        fmt::format("cannot serve HTTP on {} port {}: {}", address.to_string(), port, last_complaint.data()));
  }
}

}  // namespace meshcrypt::scpd
