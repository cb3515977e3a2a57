// The device through which applications use the mesh. It goes away, with its address and routes, when the process ends.
#pragma once

#include "tools/common/store/files.hpp"
#include "tools/scpd/net/netlink.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/offload.hpp"

namespace meshcrypt::scpd {

class Tun {
 public:
  Tun(const std::string& name, Principal identity, bool default_route, std::size_t mtu, Netlink& netlink);

  [[nodiscard]] int descriptor() const { return device_.get(); }

  // Makes the device anew if it has been deleted, and says so.
  bool recreate();
  // Puts back whatever of its state, its address and its routes has been taken away. Returns which.
  std::vector<std::string> restore(Netlink& netlink);

  // A certificate may have gained a second address. The next restore() adds it.
  void set_identity(const Principal& identity) { identity_ = identity; }
  // Keeps a route to each member's addresses and subnets outside the mesh's own networks, and to no others. This may be
  // many calls to the kernel, so it is apart from restore().
  void route_to(std::span<const Listing> members, Netlink& netlink);

  void set_mtu(std::size_t mtu, Netlink& netlink);

  // Hands on what is waiting, until it has read so many packets. Returns how many were malformed.
  std::size_t read(std::size_t enough, const std::function<void(Buffer)>& take);
  // Nothing goes until flush(), which returns how many packets the kernel did not take.
  void write(Buffer packet);
  std::size_t flush();

 private:
  [[nodiscard]] std::uint32_t index() const;
  void write(const OffloadHeader& header, std::span<const ByteView> pieces);

  std::string name_;
  Principal identity_;
  std::set<Block> routed_;
  bool default_route_;
  tools::Descriptor device_;
  std::size_t mtu_;
  bool has_headers_ = false;  // before its packets, for offloads
  Coalescer coalescer_;
  std::size_t refused_ = 0;
  // One more, so that a longer packet is seen to be too long.
  std::unique_ptr<std::array<std::uint8_t, sizeof(OffloadHeader) + max_offloaded + 1>> buffer_;
};

}  // namespace meshcrypt::scpd
