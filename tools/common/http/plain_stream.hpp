// A stream for cpp-httplib that is no socket of its own, so that we carry the bytes and can hold them to limits.
#pragma once

#include <httplib.h>

namespace meshcrypt::tools {

class PlainStream : public httplib::Stream {
 public:
  [[nodiscard]] bool is_readable() const override { return true; }
  [[nodiscard]] bool is_writable() const override { return true; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  [[nodiscard]] socket_t socket() const override { return 0; }
};

}  // namespace meshcrypt::tools
