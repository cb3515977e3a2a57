#include "tools/scpd/net/radio.hpp"

#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <netinet/udp.h>
#include <sys/socket.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Ip all_nodes{0xff, 0x02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

// About 900 full frames: a burst survives a time slice given to another process, and it holds a link's whole
// window. Frames for a neighbour that has gone count against the send buffer until the kernel gives up on it.
constexpr int receive_buffer_size = 1 << 20;
constexpr int send_buffer_size = 2 << 20;

bool set_option(int socket, int level, int name, int value) {
  return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

// Without the right to pass the system's limit, takes what it allows.
void set_buffer(int socket, int forced_option, int option, int size) {
  if (!set_option(socket, SOL_SOCKET, forced_option, size)) set_option(socket, SOL_SOCKET, option, size);
}

sockaddr_in6 socket_address(const Ip& address, std::uint32_t interface, std::uint16_t port) {
  return {AF_INET6, htons(port), 0, std::bit_cast<in6_addr>(address), interface};
}

// What a header for sendmmsg() or recvmmsg() points to.
struct Message {
  sockaddr_in6 address;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo)) + CMSG_SPACE(sizeof(int))> control;

  mmsghdr header(std::span<iovec> datagrams, std::size_t control_size) {
    mmsghdr message{};
    message.msg_hdr.msg_name = &address;
    message.msg_hdr.msg_namelen = sizeof address;
    message.msg_hdr.msg_iov = datagrams.data();
    message.msg_hdr.msg_iovlen = datagrams.size();
    message.msg_hdr.msg_control = control.data();
    message.msg_hdr.msg_controllen = control_size;
    return message;
  }

  template <class Value>
  void add_option(msghdr& message, int level, int type, const Value& value) {
    auto* option = reinterpret_cast<cmsghdr*>(&control[message.msg_controllen]);
    std::memset(option, 0, CMSG_SPACE(sizeof value));
    option->cmsg_level = level;
    option->cmsg_type = type;
    option->cmsg_len = CMSG_LEN(sizeof value);
    std::memcpy(CMSG_DATA(option), &value, sizeof value);
    message.msg_controllen += CMSG_SPACE(sizeof value);
  }
};

// Of each but the last of the datagrams that the kernel has joined.
std::size_t datagram_size(const mmsghdr& message) {
  const cmsghdr* option = CMSG_FIRSTHDR(&message.msg_hdr);
  int size = 0;
  if (option && option->cmsg_level == SOL_UDP && option->cmsg_type == UDP_GRO)
    std::memcpy(&size, CMSG_DATA(option), sizeof size);
  return size > 0 ? static_cast<std::size_t>(size) : message.msg_len;
}

}  // namespace

Radio::Radio(std::uint16_t port)
    : port_(port),
      socket_(socket(AF_INET6, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)),
      // A kernel that does not know the option would ignore it in a message, and send one huge datagram.
      can_segment_(set_option(socket_.get(), SOL_UDP, UDP_SEGMENT, 0)),
      slots_(std::make_unique_for_overwrite<std::array<Slot, slot_count>>()) {
  const int socket = socket_.get();
  const sockaddr_in6 any = socket_address({}, 0, port);
  if (!socket_ || !set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 1) ||
      !set_option(socket, IPPROTO_IPV6, IPV6_MULTICAST_LOOP, 0) ||
      bind(socket, reinterpret_cast<const sockaddr*>(&any), sizeof any) < 0) {
    tools::throw_system_error("listen on IPv6 UDP port", std::to_string(port));
  }
  // Only for the moment after an MTU has shrunk, so it is no matter if an emulator refuses it.
  set_option(socket, IPPROTO_IPV6, IPV6_DONTFRAG, 1);
  set_option(socket, SOL_UDP, UDP_GRO, 1);  // or each datagram comes by itself
  set_buffer(socket, SO_RCVBUFFORCE, SO_RCVBUF, receive_buffer_size);
  set_buffer(socket, SO_SNDBUFFORCE, SO_SNDBUF, send_buffer_size);
}

const Link* Radio::own_link(std::uint32_t interface) const {
  const auto found = std::ranges::find(interfaces_, interface, &Link::interface);
  return found == interfaces_.end() ? nullptr : &*found;
}

void Radio::set_interfaces(std::vector<Interface> interfaces) {
  interfaces_ = std::move(interfaces);
  refusing_.clear();
}

void Radio::receive(std::size_t enough, const std::function<void(const Link&, ByteView)>& take) {
  std::array<Message, slot_count> messages;
  std::array<iovec, slot_count> slots;
  std::array<mmsghdr, slot_count> headers;
  for (std::size_t taken = 0; taken < enough;) {
    for (std::size_t i = 0; i < slot_count; ++i) {
      slots[i] = {(*slots_)[i].data(), sizeof(Slot)};
      headers[i] = messages[i].header({&slots[i], 1}, sizeof messages[i].control);
    }
    const int count = recvmmsg(socket_.get(), headers.data(), slot_count, 0, nullptr);
    for (int i = 0; i < count; ++i) {
      const sockaddr_in6& sender = messages[i].address;
      const Link from{sender.sin6_scope_id, std::bit_cast<Ip>(sender.sin6_addr)};
      const bool is_wanted = is_link_local(from.address) && own_link(from.interface);
      const std::size_t size = datagram_size(headers[i]);
      ByteView rest{(*slots_)[i].data(), headers[i].msg_len};
      do {
        const ByteView datagram = rest.first(std::min(size, rest.size()));
        rest = rest.subspan(datagram.size());
        if (is_wanted) take(from, datagram);
        ++taken;
      } while (!rest.empty());
    }
    if (std::cmp_less(count, slot_count)) return;
  }
}

std::size_t Radio::send(std::span<const Transmit> transmissions) {
  std::size_t failures = 0;
  while (!transmissions.empty()) failures += send_some(transmissions);
  return failures;
}

// How many of the first the kernel can cut out of one message: all have one size, but the last may be smaller.
std::size_t Radio::joinable(std::span<const Transmit> transmissions) const {
  constexpr std::size_t most_segments = 64;
  constexpr std::size_t most_bytes = 0xffff - 128;  // with room for all the headers, or the device layer cuts it up
  const Transmit& first = transmissions.front();
  if (!first.is_data || !can_segment_ || refusing_.contains(first.interface)) return 1;
  const std::size_t size = first.datagram.size();
  std::size_t count = 1;
  for (; count < std::min(transmissions.size(), most_segments); ++count) {
    const Transmit& next = transmissions[count];
    if (!next.is_data || next.interface != first.interface || next.to != first.to) break;
    if (next.datagram.size() > size || count * size + next.datagram.size() > most_bytes) break;
    if (next.datagram.size() < size) return count + 1;
  }
  return count;
}

// Makes at most one system call, and takes what it has dealt with off the front. Returns the failures.
std::size_t Radio::send_some(std::span<const Transmit>& transmissions) {
  std::array<Message, most_messages> messages;
  std::array<mmsghdr, most_messages> headers;
  std::array<iovec, most_datagrams> datagrams;
  // Neighbour discovery is not repeated as frames are. Left to itself, it would stop a lossy link for seconds.
  const bool is_confirmed = transmissions.front().is_confirmed;

  unsigned count = 0;
  const std::span most = transmissions.first(std::min(most_datagrams, transmissions.size()));
  for (std::size_t next = 0; next < most.size() && count < most_messages; ++count) {
    const Transmit& first = most[next];
    const Link* own = own_link(first.interface);
    if (!own || (first.to && !is_link_local(*first.to)) || first.is_confirmed != is_confirmed) break;
    const std::span joined = std::span{datagrams}.subspan(next, joinable(most.subspan(next)));
    for (iovec& each : joined) {
      const Buffer& datagram = most[next++].datagram;
      each = {datagram.data(), datagram.size()};
    }
    Message& message = messages[count];
    message.address = socket_address(first.to.value_or(all_nodes), own->interface, port_);
    msghdr& header = (headers[count] = message.header(joined, 0)).msg_hdr;
    // Envelopes are signed for one source address, so the kernel is not left to choose it.
    message.add_option(header, IPPROTO_IPV6, IPV6_PKTINFO,
                       in6_pktinfo{std::bit_cast<in6_addr>(own->address), own->interface});
    if (joined.size() > 1)
      message.add_option(header, SOL_UDP, UDP_SEGMENT, static_cast<std::uint16_t>(joined[0].iov_len));
  }

  // It stops short at a message that cannot be sent, and tells why only if that is the first.
  const int sent = count > 0 ? sendmmsg(socket_.get(), headers.data(), count, is_confirmed ? MSG_CONFIRM : 0) : 0;
  for (int i = 0; i < sent; ++i) transmissions = transmissions.subspan(headers[i].msg_hdr.msg_iovlen);
  if (sent > 0) return 0;
  const std::size_t failures = count > 0 ? headers[0].msg_hdr.msg_iovlen : 1;
  // EIO is for a device that makes no checksums. They go again, one by one.
  if (failures > 1 && (errno == EIO || errno == EINVAL || errno == EOPNOTSUPP)) {
    refusing_.insert(transmissions.front().interface);
    return 0;
  }
  transmissions = transmissions.subspan(failures);
  return failures;
}

std::uint32_t Radio::overflows() const {
  std::array<std::uint32_t, SK_MEMINFO_VARS> counters{};
  socklen_t size = sizeof counters;
  return getsockopt(socket_.get(), SOL_SOCKET, SO_MEMINFO, counters.data(), &size) == 0 ? counters[SK_MEMINFO_DROPS]
                                                                                        : 0;
}

}  // namespace meshcrypt::scpd
