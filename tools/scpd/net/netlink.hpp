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

  void bring_up(std::uint32_t interface, std::uint32_t mtu);
  void add_address(std::uint32_t interface, const tools::Address& address, unsigned prefix_length);
  // With a metric so high that any other default route wins.
  void add_default_route(std::uint32_t interface, bool ipv6);

  // One usable IPv6 link-local address for each of the named interfaces that has one.
  std::vector<Link> link_local_addresses(const std::vector<std::string>& names);

  // Readable when interfaces or their addresses have changed, until clear_changes().
  [[nodiscard]] int changes() const;
  void clear_changes();

 private:
  using Socket = std::unique_ptr<mnl_socket, int (*)(mnl_socket*)>;
  using Visitor = std::function<void(const nlmsghdr&)>;

  static Socket open(unsigned groups, int flags);
  nlmsghdr* begin(std::uint16_t type, std::uint16_t flags);
  // False if a dump was interrupted by a change.
  bool exchange(const nlmsghdr* request, const char* action, Visitor visit = {});

  Socket requests_;
  Socket changes_;
  std::vector<char> buffer_;
  std::uint32_t sequence_ = 0;
};

}  // namespace meshcrypt::scpd
