#include "tools/scpd/net/tun.hpp"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace meshcrypt::scpd {
namespace {

constexpr std::uint32_t default_route_metric = 1 << 16;  // so high that any other default route wins
constexpr std::uint32_t ipv6_network_metric = 256;       // the kernel's own, for the network of an address

}  // namespace

Tun::Tun(const std::string& name, const Principal& identity, bool default_route, Netlink& netlink)
    : name_(name),
      address_(to_address(identity.address)),
      network_(identity.network),
      default_route_(default_route),
      device_(::open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC)) {
  if (!device_) tools::throw_system_error("open", "/dev/net/tun");
  recreate();
  restore(netlink);
}

bool Tun::recreate() {
  ifreq request{};
  if (ioctl(device_.get(), TUNGETIFF, &request) == 0) return false;
  name_.copy(request.ifr_name, IFNAMSIZ - 1);
  request.ifr_flags = IFF_TUN | IFF_NO_PI;
  if (ioctl(device_.get(), TUNSETIFF, &request) == 0) return true;
  tools::throw_system_error(errno == EPERM ? "create, without CAP_NET_ADMIN, the TUN device" : "create the TUN device",
                            name_);
}

std::vector<std::string> Tun::restore(Netlink& netlink) {
  std::vector<std::string> restored;
  ifreq request{};
  const std::uint32_t index = ioctl(device_.get(), TUNGETIFF, &request) == 0 ? if_nametoindex(request.ifr_name) : 0;
  if (index == 0) return restored;
  if (netlink.bring_up(index, mesh_mtu)) restored.emplace_back("its state and MTU");
  if (netlink.add_address(index, address_, network_.length())) restored.emplace_back("its address");
  if (netlink.add_route(index, network_.base().bytes(), network_.length(),
                        address_.is_ipv6() ? ipv6_network_metric : 0)) {
    restored.emplace_back("the route to the mesh");
  }
  if (default_route_ && netlink.add_route(index, Bytes(address_.bytes().size()), 0, default_route_metric)) {
    restored.emplace_back("the default route");
  }
  return restored;
}

ByteView Tun::read() {
  const ssize_t size = ::read(device_.get(), buffer_.data(), buffer_.size());
  const bool is_deleted = errno == EBADFD || errno == EFAULT;  // and is about to be restored
  if (size < 0 && errno != EAGAIN && errno != EINTR && !is_deleted)
    tools::throw_system_error("read from the TUN device", name_);
  return ByteView{buffer_}.first(std::clamp<ssize_t>(size, 0, std::ssize(buffer_)));
}

bool Tun::write(ByteView packet) { return ::write(device_.get(), packet.data(), packet.size()) >= 0; }

}  // namespace meshcrypt::scpd
