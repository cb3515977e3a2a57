// The device through which applications use the mesh. It goes away, with its address and routes, when the process ends.
#pragma once

#include "tools/common/store/files.hpp"
#include "tools/scpd/net/netlink.hpp"
#include "tools/scpd/protocol/admission.hpp"

namespace meshcrypt::scpd {

class Tun {
 public:
  Tun(const std::string& name, const Principal& identity, bool default_route, Netlink& netlink);

  [[nodiscard]] int descriptor() const { return device_.get(); }

  // Makes the device anew if it has been deleted, and says so.
  bool recreate();
  // Puts back whatever of its state, its address and its routes has been taken away. Returns which.
  std::vector<std::string> restore(Netlink& netlink);

  // The next packet, valid until the next call. Empty if none is waiting.
  ByteView read();
  // False if the kernel did not take it.
  bool write(ByteView packet);

 private:
  std::string name_;
  tools::Address address_;
  tools::Prefix network_;
  bool default_route_;
  tools::Descriptor device_;
  std::array<std::uint8_t, mesh_mtu + 1> buffer_{};  // one more, so that a longer packet is seen to be too long
};

}  // namespace meshcrypt::scpd
