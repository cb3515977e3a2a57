// Frames as UDP datagrams between IPv6 link-local addresses, on the chosen interfaces and no others.
#pragma once

#include <functional>
#include <memory>

#include "tools/common/store/files.hpp"
#include "tools/scpd/control/actions.hpp"

namespace meshcrypt::scpd {

class Radio {
 public:
  // For one system call.
  static constexpr std::size_t batch = 32;

  explicit Radio(std::uint16_t port);

  [[nodiscard]] int descriptor() const { return socket_.get(); }
  [[nodiscard]] const std::vector<Interface>& interfaces() const { return interfaces_; }
  void set_interfaces(std::vector<Interface> interfaces) { interfaces_ = std::move(interfaces); }

  // Up to one batch of the frames that are waiting.
  void receive(const std::function<void(const Link& from, ByteView datagram)>& take);
  // Returns how many could not be sent. Like any radio, it does not wait or try again.
  std::size_t send(std::span<const Transmit> transmissions);

  // Frames that the kernel has dropped because they came faster than they were read.
  [[nodiscard]] std::uint32_t overflows() const;

 private:
  using Slot = std::array<std::uint8_t, max_frame_size + 1>;  // one more, so that a longer frame is seen to be too long

  [[nodiscard]] const Link* own_link(std::uint32_t interface) const;
  std::size_t send_batch(std::span<const Transmit> transmissions);

  std::uint16_t port_;
  tools::Descriptor socket_;
  std::vector<Interface> interfaces_;
  std::unique_ptr<std::array<Slot, batch>> slots_;
};

}  // namespace meshcrypt::scpd
