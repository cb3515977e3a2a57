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

constexpr std::uint32_t default_route_metric = 1 << 16;

template <class Header>
Header& put_header(nlmsghdr* message) {
  return *static_cast<Header*>(mnl_nlmsg_put_extra_header(message, sizeof(Header)));
}

int take_address(const nlattr* attribute, void* address) {
  if (mnl_attr_get_type(attribute) == IFA_ADDRESS && mnl_attr_get_payload_len(attribute) == sizeof(Ip)) {
    std::memcpy(address, mnl_attr_get_payload(attribute), sizeof(Ip));
  }
  return MNL_CB_OK;
}

}  // namespace

Netlink::Socket Netlink::open(unsigned groups, int flags) {
  Socket socket{mnl_socket_open2(NETLINK_ROUTE, SOCK_CLOEXEC | flags), mnl_socket_close};
  if (!socket || mnl_socket_bind(socket.get(), groups, MNL_SOCKET_AUTOPID) < 0) {
    tools::throw_system_error("open", "netlink");
  }
  return socket;
}

Netlink::Netlink()
    : requests_(open(0, 0)), changes_(open(RTMGRP_LINK | RTMGRP_IPV6_IFADDR, SOCK_NONBLOCK)), buffer_(32768) {}

nlmsghdr* Netlink::begin(std::uint16_t type, std::uint16_t flags) {
  std::ranges::fill(buffer_, 0);
  nlmsghdr* message = mnl_nlmsg_put_header(buffer_.data());
  message->nlmsg_type = type;
  message->nlmsg_flags = NLM_F_REQUEST | flags;
  message->nlmsg_seq = ++sequence_;
  return message;
}

bool Netlink::exchange(const nlmsghdr* request, const char* action, Visitor visit) {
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
  if (result == MNL_CB_STOP) return true;
  if (errno != EINTR || !visit) tools::throw_system_error(action, "netlink");
  requests_ = open(0, 0);  // the old socket still holds the rest of the dump
  return false;
}

void Netlink::bring_up(std::uint32_t interface, std::uint32_t mtu) {
  nlmsghdr* message = begin(RTM_NEWLINK, NLM_F_ACK);
  auto& link = put_header<ifinfomsg>(message);
  link.ifi_index = static_cast<int>(interface);
  link.ifi_flags = link.ifi_change = IFF_UP;
  mnl_attr_put_u32(message, IFLA_MTU, mtu);
  exchange(message, "bring the TUN device up through");
}

void Netlink::add_address(std::uint32_t interface, const tools::Address& address, unsigned prefix_length) {
  nlmsghdr* message = begin(RTM_NEWADDR, NLM_F_ACK | NLM_F_CREATE | NLM_F_REPLACE);
  auto& header = put_header<ifaddrmsg>(message);
  header.ifa_family = address.is_ipv6() ? AF_INET6 : AF_INET;
  header.ifa_prefixlen = static_cast<std::uint8_t>(prefix_length);
  header.ifa_flags = address.is_ipv6() ? IFA_F_NODAD : 0;
  header.ifa_index = interface;
  mnl_attr_put(message, IFA_LOCAL, address.bytes().size(), address.bytes().data());
  exchange(message, "set the mesh address through");
}

void Netlink::add_default_route(std::uint32_t interface, bool ipv6) {
  nlmsghdr* message = begin(RTM_NEWROUTE, NLM_F_ACK | NLM_F_CREATE | NLM_F_REPLACE);
  auto& route = put_header<rtmsg>(message);
  route.rtm_family = ipv6 ? AF_INET6 : AF_INET;
  route.rtm_table = RT_TABLE_MAIN;
  route.rtm_protocol = RTPROT_STATIC;
  route.rtm_scope = ipv6 ? RT_SCOPE_UNIVERSE : RT_SCOPE_LINK;
  route.rtm_type = RTN_UNICAST;
  mnl_attr_put_u32(message, RTA_OIF, interface);
  mnl_attr_put_u32(message, RTA_PRIORITY, default_route_metric);
  exchange(message, "add the default route through");
}

std::vector<Link> Netlink::link_local_addresses(const std::vector<std::string>& names) {
  std::map<std::uint32_t, Ip> usable;
  const auto note = [&](const nlmsghdr& message) {
    const auto& header = *static_cast<const ifaddrmsg*>(mnl_nlmsg_get_payload(&message));
    Ip address{};
    mnl_attr_parse(&message, sizeof header, take_address, &address);
    const bool ready = (header.ifa_flags & (IFA_F_TENTATIVE | IFA_F_DADFAILED)) == 0;
    if (ready && is_link_local(address)) usable.emplace(header.ifa_index, address);
  };
  for (bool complete = false; !complete;) {
    usable.clear();
    nlmsghdr* request = begin(RTM_GETADDR, NLM_F_DUMP);
    put_header<ifaddrmsg>(request).ifa_family = AF_INET6;
    complete = exchange(request, "list addresses through", note);
  }
  std::vector<Link> links;
  for (const std::string& name : names) {
    if (const auto found = usable.extract(if_nametoindex(name.c_str()))) links.push_back({found.key(), found.mapped()});
  }
  return links;
}

int Netlink::changes() const { return mnl_socket_get_fd(changes_.get()); }

void Netlink::clear_changes() {
  // The messages themselves are of no interest, and nor is it if some were lost.
  while (recv(changes(), buffer_.data(), buffer_.size(), 0) >= 0 || errno == ENOBUFS) {
  }
}

}  // namespace meshcrypt::scpd
