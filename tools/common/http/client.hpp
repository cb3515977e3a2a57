// An HTTP client that no server can hold up or fill up. It follows no redirect, and uses no proxy. Failures throw
// Error.
#pragma once

#include <chrono>
#include <string>

namespace meshcrypt::tools {

struct Url {
  // [http://]HOST[:PORT][/PATH], with an IPv6 address in brackets.
  static Url parse(const std::string& text, std::uint16_t usual_port);
  [[nodiscard]] std::string to_string() const;

  std::string host;
  std::uint16_t port;
  std::string path;  // with no slash at its end
};

struct Reply {
  int status;
  std::string body;
};

// The time is for all of it, once the host's name is resolved.
Reply http_get(const Url& url, std::size_t max_body_size, std::chrono::seconds patience);

}  // namespace meshcrypt::tools
