#include "tools/scpd/net/tun.hpp"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace meshcrypt::scpd {

Tun::Tun(const std::string& name, const Principal& identity, bool default_route, Netlink& netlink)
    : name_(name), device_(::open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC)) {
  if (!device_) tools::throw_system_error("open", "/dev/net/tun");
  ifreq request{};
  name.copy(request.ifr_name, IFNAMSIZ - 1);
  request.ifr_flags = IFF_TUN | IFF_NO_PI;
  if (ioctl(device_.get(), TUNSETIFF, &request) < 0) {
    tools::throw_system_error(
        errno == EPERM ? "create, without CAP_NET_ADMIN, the TUN device" : "create the TUN device", name);
  }
  const std::uint32_t index = if_nametoindex(name.c_str());
  const tools::Address address = to_address(identity.address);
  netlink.bring_up(index, mesh_mtu);
  netlink.add_address(index, address, identity.network.length());
  if (default_route) netlink.add_default_route(index, address.is_ipv6());
}

ByteView Tun::read() {
  const ssize_t size = ::read(device_.get(), buffer_.data(), buffer_.size());
  if (size < 0 && errno != EAGAIN && errno != EINTR) tools::throw_system_error("read from the TUN device", name_);
  return ByteView{buffer_}.first(std::clamp<ssize_t>(size, 0, std::ssize(buffer_)));
}

bool Tun::write(ByteView packet) { return ::write(device_.get(), packet.data(), packet.size()) >= 0; }

}  // namespace meshcrypt::scpd
