#include "tools/scpd/net/radio.hpp"

#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "tools/scpd/protocol/ip.hpp"

namespace meshcrypt::scpd {
namespace {

constexpr Ip all_nodes{0xff, 0x02, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

// About 400 full frames: a burst survives a time slice given to another process, and it holds a link's whole
// window. Frames for a neighbour that has gone count against the send buffer until the kernel gives up on it.
constexpr int receive_buffer_size = 512 << 10;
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

struct Message {
  sockaddr_in6 address;
  iovec bytes;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> control;

  mmsghdr header() {
    mmsghdr message{};
    message.msg_hdr.msg_name = &address;
    message.msg_hdr.msg_namelen = sizeof address;
    message.msg_hdr.msg_iov = &bytes;
    message.msg_hdr.msg_iovlen = 1;
    return message;
  }

  // Envelopes are signed for one source address, so the kernel is not left to choose it.
  mmsghdr header_from(const Link& own) {
    mmsghdr message = header();
    message.msg_hdr.msg_control = control.data();
    message.msg_hdr.msg_controllen = control.size();
    cmsghdr* option = CMSG_FIRSTHDR(&message.msg_hdr);
    option->cmsg_level = IPPROTO_IPV6;
    option->cmsg_type = IPV6_PKTINFO;
    option->cmsg_len = CMSG_LEN(sizeof(in6_pktinfo));
    const in6_pktinfo source{std::bit_cast<in6_addr>(own.address), own.interface};
    std::memcpy(CMSG_DATA(option), &source, sizeof source);
    return message;
  }
};

}  // namespace

Radio::Radio(std::uint16_t port)
    : port_(port),
      socket_(socket(AF_INET6, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)),
      slots_(std::make_unique_for_overwrite<std::array<Slot, batch>>()) {
  const int socket = socket_.get();
  const sockaddr_in6 any = socket_address({}, 0, port);
  if (!socket_ || !set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 1) ||
      !set_option(socket, IPPROTO_IPV6, IPV6_MULTICAST_LOOP, 0) ||
      bind(socket, reinterpret_cast<const sockaddr*>(&any), sizeof any) < 0) {
    tools::throw_system_error("listen on IPv6 UDP port", std::to_string(port));
  }
  // Only for the moment after an MTU has shrunk, so it is no matter if an emulator refuses it.
  set_option(socket, IPPROTO_IPV6, IPV6_DONTFRAG, 1);
  set_buffer(socket, SO_RCVBUFFORCE, SO_RCVBUF, receive_buffer_size);
  set_buffer(socket, SO_SNDBUFFORCE, SO_SNDBUF, send_buffer_size);
}

const Link* Radio::own_link(std::uint32_t interface) const {
  const auto found = std::ranges::find(interfaces_, interface, &Link::interface);
  return found == interfaces_.end() ? nullptr : &*found;
}

void Radio::receive(const std::function<void(const Link&, ByteView)>& take) {
  std::array<Message, batch> datagrams{};
  std::array<mmsghdr, batch> messages{};
  for (std::size_t i = 0; i < batch; ++i) {
    datagrams[i].bytes = {(*slots_)[i].data(), sizeof(Slot)};
    messages[i] = datagrams[i].header();
  }
  const int count = recvmmsg(socket_.get(), messages.data(), batch, 0, nullptr);
  for (int i = 0; i < count; ++i) {
    const sockaddr_in6& sender = datagrams[i].address;
    const Link from{sender.sin6_scope_id, std::bit_cast<Ip>(sender.sin6_addr)};
    if (is_link_local(from.address) && own_link(from.interface)) take(from, {(*slots_)[i].data(), messages[i].msg_len});
  }
}

std::size_t Radio::send(std::span<const Transmit> transmissions) {
  std::size_t sent = 0;
  for (std::span rest = transmissions; !rest.empty();) {
    // One system call has one set of flags.
    const std::span most = rest.first(std::min(batch, rest.size()));
    const std::span alike{most.begin(), std::ranges::find(most, !most.front().is_confirmed, &Transmit::is_confirmed)};
    sent += send_batch(alike);
    rest = rest.subspan(alike.size());
  }
  return transmissions.size() - sent;
}

std::size_t Radio::send_batch(std::span<const Transmit> transmissions) {
  std::array<Message, batch> datagrams{};
  std::array<mmsghdr, batch> messages{};
  unsigned count = 0;
  for (const Transmit& transmission : transmissions) {
    const Link* own = own_link(transmission.interface);
    if (!own || (transmission.to && !is_link_local(*transmission.to))) continue;
    Message& datagram = datagrams[count];
    datagram.address = socket_address(transmission.to.value_or(all_nodes), own->interface, port_);
    datagram.bytes = {const_cast<std::uint8_t*>(transmission.datagram.data()), transmission.datagram.size()};
    messages[count++] = datagram.header_from(*own);
  }
  // Neighbour discovery is not repeated as frames are. Left to itself, it would stop a lossy link for seconds.
  const int flags = transmissions.front().is_confirmed ? MSG_CONFIRM : 0;
  std::size_t sent = 0;
  for (unsigned next = 0; next < count;) {
    const int taken = std::max(sendmmsg(socket_.get(), &messages[next], count - next, flags), 0);
    sent += taken;
    next += taken + 1;  // if it stopped short, it did so at a frame that cannot be sent
  }
  return sent;
}

std::uint32_t Radio::overflows() const {
  std::array<std::uint32_t, SK_MEMINFO_VARS> counters{};
  socklen_t size = sizeof counters;
  return getsockopt(socket_.get(), SOL_SOCKET, SO_MEMINFO, counters.data(), &size) == 0 ? counters[SK_MEMINFO_DROPS]
                                                                                        : 0;
}

}  // namespace meshcrypt::scpd
