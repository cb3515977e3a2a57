#include "tools/scpd/net/tun.hpp"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <sys/ioctl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <cstring>

namespace meshcrypt::scpd {
namespace {

constexpr std::uint32_t default_route_metric = 1 << 16;  // so high that any other default route wins
constexpr std::uint32_t subnet_metric = 4096;            // so that a network that this device is on itself wins
constexpr std::uint32_t ipv6_network_metric = 256;       // the kernel's own, for the network of an address

}  // namespace

Tun::Tun(const std::string& name, Principal identity, bool default_route, std::size_t mtu, Netlink& netlink)
    : name_(name),
      identity_(std::move(identity)),
      default_route_(default_route),
      device_(::open("/dev/net/tun", O_RDWR | O_NONBLOCK | O_CLOEXEC)),
      mtu_(mtu),
      buffer_(std::make_unique_for_overwrite<decltype(buffer_)::element_type>()) {
  if (!device_) tools::throw_system_error("open", "/dev/net/tun");
  recreate();
  restore(netlink);
}

bool Tun::recreate() {
  ifreq request{};
  if (ioctl(device_.get(), TUNGETIFF, &request) == 0) return false;
  name_.copy(request.ifr_name, IFNAMSIZ - 1);
  for (const bool with_headers : {true, false}) {
    request.ifr_flags = static_cast<short>(IFF_TUN | IFF_NO_PI | (with_headers ? IFF_VNET_HDR : 0));
    if (ioctl(device_.get(), TUNSETIFF, &request) != 0) continue;
    has_headers_ = with_headers;
    // If this is refused, the kernel goes on doing that work itself.
    if (with_headers) ioctl(device_.get(), TUNSETOFFLOAD, TUN_F_CSUM | TUN_F_TSO4 | TUN_F_TSO6);
    return true;
  }
  tools::throw_system_error(errno == EPERM ? "create, without CAP_NET_ADMIN, the TUN device" : "create the TUN device",
                            name_);
}

// 0 if it has been deleted.
std::uint32_t Tun::index() const {
  ifreq request{};
  return ioctl(device_.get(), TUNGETIFF, &request) == 0 ? if_nametoindex(request.ifr_name) : 0;
}

void Tun::set_mtu(std::size_t mtu, Netlink& netlink) {
  if (std::exchange(mtu_, mtu) != mtu) netlink.bring_up(index(), static_cast<std::uint32_t>(mtu));
}

std::vector<std::string> Tun::restore(Netlink& netlink) {
  std::vector<std::string> restored;
  const std::uint32_t index = this->index();
  if (index == 0) return restored;
  if (netlink.bring_up(index, static_cast<std::uint32_t>(mtu_))) restored.emplace_back("its state and MTU");
  for (std::size_t i = 0; i < identity_.networks.size(); ++i) {
    const tools::Address address = to_address(own_addresses(identity_)[i]);
    const tools::Prefix network = identity_.networks[i].prefix();
    if (netlink.add_address(index, address, network.length())) restored.emplace_back("its address");
    if (netlink.add_route(index, network, address.is_ipv6() ? ipv6_network_metric : 0)) {
      restored.emplace_back("the route to the mesh");
    }
    if (default_route_ && netlink.add_route(index, {address.network(0), 0}, default_route_metric)) {
      restored.emplace_back("the default route");
    }
  }
  return restored;
}

void Tun::route_to(std::span<const Listing> members, Netlink& netlink) {
  std::set<Block> wanted;
  for (const Listing& member : members) {
    for (const Block& block : member.address == identity_.address ? std::vector<Block>{} : blocks_of(member)) {
      const Block* network = identity_.network_for(block.first);
      if (network && (!network->contains(block.first) || block.length < network->length)) wanted.insert(block);
    }
  }
  const std::uint32_t index = this->index();
  if (index == 0) return;
  for (const Block& block : routed_) {
    if (!wanted.contains(block)) netlink.remove_route(index, block.prefix(), subnet_metric);
  }
  routed_ = std::move(wanted);
  for (const Block& block : routed_) netlink.add_route(index, block.prefix(), subnet_metric);
}

std::size_t Tun::read(std::size_t enough, const std::function<void(Buffer)>& take) {
  std::size_t count = 0;
  std::size_t malformed = 0;
  const auto count_and_take = [&](Buffer packet) {
    ++count;
    take(std::move(packet));
  };
  while (count + malformed < enough) {
    const ssize_t size = ::read(device_.get(), buffer_->data(), buffer_->size());
    const bool is_deleted = errno == EBADFD || errno == EFAULT;  // and is about to be restored
    if (size < 0 && errno != EAGAIN && errno != EINTR && !is_deleted)
      tools::throw_system_error("read from the TUN device", name_);
    const std::size_t header_size = has_headers_ ? sizeof(OffloadHeader) : 0;
    if (std::cmp_less_equal(size, header_size)) break;
    OffloadHeader header;
    std::memcpy(static_cast<void*>(&header), buffer_->data(), header_size);
    const ByteView bytes = ByteView{*buffer_}.first(std::min<std::size_t>(size, buffer_->size()));
    malformed += !segment(header, bytes.subspan(header_size), std::cref(count_and_take));
  }
  return malformed;
}

void Tun::write(Buffer packet) {
  if (has_headers_) return coalescer_.add(std::move(packet));
  refused_ += ::write(device_.get(), packet.data(), packet.size()) < 0;
}

std::size_t Tun::flush() {
  coalescer_.flush([this](const OffloadHeader& header, std::span<const ByteView> pieces) { write(header, pieces); });
  return std::exchange(refused_, 0);
}

void Tun::write(const OffloadHeader& header, std::span<const ByteView> pieces) {
  std::array<iovec, 1 + Coalescer::most_pieces> vectors;
  vectors[0] = {const_cast<OffloadHeader*>(&header), sizeof header};
  std::ranges::transform(pieces, vectors.begin() + 1,
                         [](ByteView piece) { return iovec{const_cast<std::uint8_t*>(piece.data()), piece.size()}; });
  if (writev(device_.get(), vectors.data(), static_cast<int>(1 + pieces.size())) < 0) refused_ += pieces.size();
}

}  // namespace meshcrypt::scpd
