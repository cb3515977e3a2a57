// The kernel's interfaces, addresses and routes. Failures throw tools::Error.
#pragma once

#include <functional>

#include "tools/common/pki/address.hpp"
#include "tools/common/pki/openssl.hpp"
#include "tools/scpd/control/actions.hpp"

struct mnl_socket;
struct nlmsghdr;

namespace meshcrypt::scpd {

class Netlink {
 public:
  Netlink();

  // These three are false if it was so already, or if the device has just gone away or down.
  bool bring_up(std::uint32_t interface, std::uint32_t mtu);
  bool add_address(std::uint32_t interface, const tools::Address& address, unsigned prefix_length);
  bool add_route(std::uint32_t interface, const tools::Prefix& network, std::uint32_t metric);
  void remove_route(std::uint32_t interface, const tools::Prefix& network, std::uint32_t metric);

  // Those of the named ones that have a usable IPv6 link-local address.
  std::vector<Interface> interfaces(const std::vector<std::string>& names);

  // Whether the kernel would send a packet to the Internet, over a device that has a carrier. Nothing is sent.
  bool has_default_route(bool ipv6);

  // Readable when devices, addresses or routes have changed, until clear_changes().
  [[nodiscard]] int changes() const;
  void clear_changes();

 private:
  using Socket = std::unique_ptr<mnl_socket, int (*)(mnl_socket*)>;
  using Visitor = std::function<void(const nlmsghdr&)>;

  struct Device {
    bool is_up;
    std::uint32_t mtu;
  };

  static Socket open(unsigned groups, int flags);
  nlmsghdr* begin(std::uint16_t type, std::uint16_t flags);
  // Returns 0, or the error if it is one of those expected.
  int exchange(const nlmsghdr* request, const char* action, std::initializer_list<int> expected, Visitor visit = {});
  std::optional<Device> device(std::uint32_t interface);

  Socket requests_;
  Socket changes_;
  std::vector<char> buffer_;
  std::uint32_t sequence_ = 0;
};

}  // namespace meshcrypt::scpd
