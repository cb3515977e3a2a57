#include "tools/scpd/net/netlink.hpp"

#include <libmnl/libmnl.h>
#include <linux/rtnetlink.h>
#include <net/if.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "tools/common/store/files.hpp"
#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr unsigned watched_groups =
    RTMGRP_LINK | RTMGRP_IPV4_IFADDR | RTMGRP_IPV6_IFADDR | RTMGRP_IPV4_ROUTE | RTMGRP_IPV6_ROUTE;

template <class Header>
Header& put_header(nlmsghdr* message) {
  return *static_cast<Header*>(mnl_nlmsg_put_extra_header(message, sizeof(Header)));
}

template <class Header>
const Header& header_of(const nlmsghdr& message) {
  return *static_cast<const Header*>(mnl_nlmsg_get_payload(&message));
}

// Zero if the message has none of that type and size.
template <class Header, std::uint16_t type, class Value>
Value attribute_of(const nlmsghdr& message) {
  const mnl_attr_cb_t take = [](const nlattr* attribute, void* value) {
    if (mnl_attr_get_type(attribute) == type && mnl_attr_get_payload_len(attribute) == sizeof(Value)) {
      std::memcpy(value, mnl_attr_get_payload(attribute), sizeof(Value));
    }
    return MNL_CB_OK;
  };
  Value value{};
  mnl_attr_parse(&message, sizeof(Header), take, &value);
  return value;
}

void put_route(nlmsghdr* message, std::uint32_t interface, const tools::Prefix& network, std::uint32_t metric) {
  const tools::Address& base = network.base();
  auto& route = put_header<rtmsg>(message);
  route.rtm_family = base.is_ipv6() ? AF_INET6 : AF_INET;
  route.rtm_dst_len = static_cast<std::uint8_t>(network.length());
  route.rtm_table = RT_TABLE_MAIN;
  route.rtm_protocol = RTPROT_STATIC;
  route.rtm_scope = base.is_ipv6() ? RT_SCOPE_UNIVERSE : RT_SCOPE_LINK;
  route.rtm_type = RTN_UNICAST;
  mnl_attr_put(message, RTA_DST, base.bytes().size(), base.bytes().data());
  mnl_attr_put_u32(message, RTA_OIF, interface);
  mnl_attr_put_u32(message, RTA_PRIORITY, metric);
}

}  // namespace

Netlink::Socket Netlink::open(unsigned groups, int flags) {
  Socket socket{mnl_socket_open2(NETLINK_ROUTE, SOCK_CLOEXEC | flags), mnl_socket_close};
  if (!socket || mnl_socket_bind(socket.get(), groups, MNL_SOCKET_AUTOPID) < 0) {
    tools::throw_system_error("open", "netlink");
  }
  return socket;
}

Netlink::Netlink() : requests_(open(0, 0)), changes_(open(watched_groups, SOCK_NONBLOCK)), buffer_(32768) {}

nlmsghdr* Netlink::begin(std::uint16_t type, std::uint16_t flags) {
  std::ranges::fill(buffer_, 0);
  nlmsghdr* message = mnl_nlmsg_put_header(buffer_.data());
  message->nlmsg_type = type;
  message->nlmsg_flags = NLM_F_REQUEST | flags;
  message->nlmsg_seq = ++sequence_;
  return message;
}

int Netlink::exchange(const nlmsghdr* request, const char* action, std::initializer_list<int> expected, Visitor visit) {
  const mnl_cb_t callback = [](const nlmsghdr* message, void* visitor) {
    (*static_cast<Visitor*>(visitor))(*message);
    return MNL_CB_OK;
  };
  int result = mnl_socket_sendto(requests_.get(), request, request->nlmsg_len) < 0 ? MNL_CB_ERROR : MNL_CB_OK;
  while (result == MNL_CB_OK) {
    const ssize_t size = mnl_socket_recvfrom(requests_.get(), buffer_.data(), buffer_.size());
    result = size < 0 ? MNL_CB_ERROR
                      : mnl_cb_run(buffer_.data(), static_cast<std::size_t>(size), sequence_,
                                   mnl_socket_get_portid(requests_.get()), visit ? callback : nullptr, &visit);
  }
  const int error = result == MNL_CB_STOP ? 0 : errno;
  if (error != 0 && std::ranges::count(expected, error) == 0) tools::throw_system_error(action, "netlink");
  if (error == EINTR) requests_ = open(0, 0);  // a change has interrupted a dump, and the old socket holds the rest
  return error;
}

std::optional<Netlink::Device> Netlink::device(std::uint32_t interface) {
  nlmsghdr* request = begin(RTM_GETLINK, NLM_F_ACK);
  put_header<ifinfomsg>(request).ifi_index = static_cast<int>(interface);
  std::optional<Device> found;
  exchange(request, "look at a device through", {ENODEV, EINVAL}, [&](const nlmsghdr& message) {
    found = {(header_of<ifinfomsg>(message).ifi_flags & IFF_UP) != 0,
             attribute_of<ifinfomsg, IFLA_MTU, std::uint32_t>(message)};
  });
  return found;
}

bool Netlink::bring_up(std::uint32_t interface, std::uint32_t mtu) {
  const auto known = device(interface);
  if (!known || (known->is_up && known->mtu == mtu)) return false;
  nlmsghdr* message = begin(RTM_NEWLINK, NLM_F_ACK);
  auto& link = put_header<ifinfomsg>(message);
  link.ifi_index = static_cast<int>(interface);
  link.ifi_flags = link.ifi_change = IFF_UP;
  mnl_attr_put_u32(message, IFLA_MTU, mtu);
  return exchange(message, "bring the TUN device up through", {ENODEV}) == 0;
}

bool Netlink::add_address(std::uint32_t interface, const tools::Address& address, unsigned prefix_length) {
  nlmsghdr* message = begin(RTM_NEWADDR, NLM_F_ACK | NLM_F_CREATE | NLM_F_EXCL);
  auto& header = put_header<ifaddrmsg>(message);
  header.ifa_family = address.is_ipv6() ? AF_INET6 : AF_INET;
  header.ifa_prefixlen = static_cast<std::uint8_t>(prefix_length);
  header.ifa_flags = address.is_ipv6() ? IFA_F_NODAD : 0;
  header.ifa_index = interface;
  mnl_attr_put(message, IFA_LOCAL, address.bytes().size(), address.bytes().data());
  return exchange(message, "set the mesh address through", {EEXIST, ENODEV}) == 0;
}

bool Netlink::add_route(std::uint32_t interface, const tools::Prefix& network, std::uint32_t metric) {
  nlmsghdr* message = begin(RTM_NEWROUTE, NLM_F_ACK | NLM_F_CREATE | NLM_F_EXCL);
  put_route(message, interface, network, metric);
  return exchange(message, "add a route through", {EEXIST, ENODEV, ENETDOWN}) == 0;
}

void Netlink::remove_route(std::uint32_t interface, const tools::Prefix& network, std::uint32_t metric) {
  nlmsghdr* message = begin(RTM_DELROUTE, NLM_F_ACK);
  put_route(message, interface, network, metric);
  exchange(message, "remove a route through", {ESRCH, ENODEV});
}

std::vector<Interface> Netlink::interfaces(const std::vector<std::string>& names) {
  std::map<std::uint32_t, Ip> usable;
  const auto note = [&](const nlmsghdr& message) {
    const auto& header = header_of<ifaddrmsg>(message);
    const Ip address = attribute_of<ifaddrmsg, IFA_ADDRESS, Ip>(message);
    const bool ready = (header.ifa_flags & (IFA_F_TENTATIVE | IFA_F_DADFAILED)) == 0;
    if (ready && is_link_local(address)) usable.emplace(header.ifa_index, address);
  };
  for (bool complete = false; !complete;) {
    usable.clear();
    nlmsghdr* request = begin(RTM_GETADDR, NLM_F_DUMP);
    put_header<ifaddrmsg>(request).ifa_family = AF_INET6;
    complete = exchange(request, "list addresses through", {EINTR}, note) == 0;
  }
  std::vector<Interface> interfaces;
  for (const std::string& name : names) {
    const auto found = usable.extract(if_nametoindex(name.c_str()));
    if (const auto known = found ? device(found.key()) : std::nullopt)
      interfaces.push_back({{found.key(), found.mapped()}, known->mtu});
  }
  return interfaces;
}

// A lookup heeds the rules of policy routing, and costs little however large the table is.
bool Netlink::has_default_route(bool ipv6) {
  const Bytes first_global = ipv6 ? to_bytes(Ip{0x20}) : Bytes{1, 0, 0, 0};
  nlmsghdr* request = begin(RTM_GETROUTE, NLM_F_ACK);
  auto& route = put_header<rtmsg>(request);
  route.rtm_family = ipv6 ? AF_INET6 : AF_INET;
  route.rtm_dst_len = static_cast<std::uint8_t>(8 * first_global.size());
  route.rtm_flags = RTM_F_FIB_MATCH;
  mnl_attr_put(request, RTA_DST, first_global.size(), first_global.data());
  bool found = false;
  exchange(request, "look a route up through", {ENETUNREACH, EHOSTUNREACH, EACCES, EINVAL},
           [&](const nlmsghdr& message) {
             const auto& match = header_of<rtmsg>(message);
             found = match.rtm_type == RTN_UNICAST && (match.rtm_flags & (RTNH_F_LINKDOWN | RTNH_F_DEAD)) == 0;
           });
  return found;
}

int Netlink::changes() const { return mnl_socket_get_fd(changes_.get()); }

void Netlink::clear_changes() {
  // The messages themselves are of no interest, and nor is it if some were lost.
  while (recv(changes(), buffer_.data(), buffer_.size(), 0) >= 0 || errno == ENOBUFS) {
  }
}

}  // namespace meshcrypt::scpd
