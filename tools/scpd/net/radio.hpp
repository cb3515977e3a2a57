// Frames as UDP datagrams between IPv6 link-local addresses, on the chosen interfaces and no others.
#pragma once

#include <functional>
#include <memory>
#include <set>

#include "tools/common/store/files.hpp"
#include "tools/scpd/control/actions.hpp"

namespace meshcrypt::scpd {

class Radio {
 public:
  explicit Radio(std::uint16_t port);

  [[nodiscard]] int descriptor() const { return socket_.get(); }
  [[nodiscard]] const std::vector<Interface>& interfaces() const { return interfaces_; }
  void set_interfaces(std::vector<Interface> interfaces);

  // Hands on the datagrams that are waiting, until it has read so many.
  void receive(std::size_t enough, const std::function<void(const Link& from, ByteView datagram)>& take);
  // Returns how many could not be sent. Like any radio, it does not wait or try again.
  std::size_t send(std::span<const Transmit> transmissions);

  // Frames that the kernel has dropped because they came faster than they were read.
  [[nodiscard]] std::uint32_t overflows() const;

 private:
  // For one system call
  static constexpr std::size_t slot_count = 16;
  static constexpr std::size_t most_messages = 64;
  static constexpr std::size_t most_datagrams = 256;

  using Slot = std::array<std::uint8_t, 1 << 16>;  // for what the kernel has joined

  [[nodiscard]] const Link* own_link(std::uint32_t interface) const;
  [[nodiscard]] std::size_t joinable(std::span<const Transmit> transmissions) const;
  std::size_t send_some(std::span<const Transmit>& transmissions);

  std::uint16_t port_;
  tools::Descriptor socket_;
  std::vector<Interface> interfaces_;
  bool can_segment_;
  std::set<std::uint32_t> refusing_;  // interfaces that cannot
  std::unique_ptr<std::array<Slot, slot_count>> slots_;
};

}  // namespace meshcrypt::scpd
