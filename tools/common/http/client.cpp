#include "tools/common/http/client.hpp"

#include <fmt/core.h>
#include <asio/connect.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <regex>

#include "tools/common/error.hpp"
#include "tools/common/http/plain_stream.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::tools {
namespace {

constexpr std::size_t max_url_size = 1024;
constexpr std::size_t max_header_size = 8192;

// Its failures throw asio::system_error, through cpp-httplib.
class BoundedStream : public PlainStream {
 public:
  BoundedStream(const Url& url, std::chrono::seconds patience) {
    const auto places = asio::ip::tcp::resolver{io_}.resolve(url.host, std::to_string(url.port));
    deadline_ = std::chrono::steady_clock::now() + patience;
    wait([&](auto done) {
      asio::async_connect(socket_, places, [done](const asio::error_code& error, auto&&) { done(error, 0); });
    });
  }

  ssize_t read(char* to, std::size_t size) override {
    if (allowance == 0) throw asio::system_error(asio::error::message_size);
    const ssize_t count =
        wait([&](auto done) { socket_.async_read_some(asio::buffer(to, std::min(size, allowance)), done); });
    allowance -= static_cast<std::size_t>(count);
    return count;
  }

  ssize_t write(const char* from, std::size_t size) override {
    return wait([&](auto done) { socket_.async_write_some(asio::buffer(from, size), done); });
  }

  std::size_t allowance = max_header_size;

 private:
  template <class Start>
  ssize_t wait(Start start) {
    asio::error_code outcome = asio::error::timed_out;
    std::size_t count = 0;
    start([&](const asio::error_code& error, std::size_t size) { outcome = error, count = size; });
    io_.restart();
    io_.run_until(deadline_);
    if (outcome && outcome != asio::error::eof) throw asio::system_error(outcome);
    return static_cast<ssize_t>(count);
  }

  asio::io_context io_;
  asio::ip::tcp::socket socket_{io_};
  std::chrono::steady_clock::time_point deadline_;
};

class Requester : httplib::ClientImpl {
 public:
  explicit Requester(const Url& url) : ClientImpl(url.host, url.port) { set_decompress(false); }

  // Nothing if the answer is not HTTP, or is cut short.
  std::optional<Reply> get(BoundedStream& stream, const std::string& path, std::size_t max_body_size) {
    httplib::Request request;
    request.method = "GET";
    request.path = path;
    request.response_handler = [&](const httplib::Response& /*headers*/) {
      stream.allowance += max_body_size;
      return true;
    };
    httplib::Response response;
    httplib::Error error{};
    if (!process_request(stream, request, response, /*close_connection=*/true, error)) return std::nullopt;
    return Reply{response.status, std::move(response.body)};
  }
};

}  // namespace

Url Url::parse(const std::string& text, std::uint16_t usual_port) {
  static const std::regex form{R"((?:http://)?(?:\[([\w:.%-]+)\]|([\w.-]+))(?::(\d{1,5}))?((?:/[\w.~-]+)*)/*)",
                               std::regex::icase};
  std::smatch parts;
  const bool fits = text.size() <= max_url_size && std::regex_match(text, parts, form);
  const int port = fits && parts[3].matched ? std::stoi(parts[3]) : usual_port;
  if (!fits || port == 0 || port > UINT16_MAX) {
    throw Error(in_quotes(text) + " is not of the form http://HOST:PORT; an IPv6 address goes in brackets");
  }
  return {parts[parts[1].matched ? 1 : 2], static_cast<std::uint16_t>(port), parts[4]};
}

std::string Url::to_string() const {
  return fmt::format("http://{}:{}{}", host.find(':') == std::string::npos ? host : '[' + host + ']', port, path);
}

Reply http_get(const Url& url, std::size_t max_body_size, std::chrono::seconds patience) {
  std::string cause = "the answer is cut short, or is not HTTP";
  try {
    BoundedStream stream{url, patience};
    std::optional<Reply> reply = Requester{url}.get(stream, url.path, max_body_size);
    if (reply && reply->body.size() > max_body_size) throw asio::system_error(asio::error::message_size);
    if (reply) return std::move(*reply);
  } catch (const asio::system_error& error) {
    cause = error.code() != asio::error::message_size
                ? error.code().message()
                : fmt::format("the answer is over the limit of {} bytes, and {} of headers", max_body_size,
                              max_header_size);
  }
  throw Error("cannot fetch " + url.to_string() + ": " + cause);
}

}  // namespace meshcrypt::tools
