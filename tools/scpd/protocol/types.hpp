// The plain values that every layer of scpd shares.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace meshcrypt::scpd {

using namespace std::chrono_literals;

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}
inline std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline Bytes to_bytes(std::string_view text) { return {text.begin(), text.end()}; }
inline Bytes to_bytes(ByteView bytes) { return {bytes.begin(), bytes.end()}; }
// Returns the end of the copy. With GCC 12, std::ranges::copy() would go a byte at a time.
inline std::uint8_t* copy_bytes(ByteView bytes, std::uint8_t* to) {
  return std::copy_n(bytes.data(), bytes.size(), to);
}

using Digest = std::array<std::uint8_t, 32>;
using Tag = std::array<std::uint8_t, 16>;

// A source chooses its order freely, so a flow's name must resist collisions. A ticket is made by the operator, and
// its name need only resist second preimages.
using FlowId = Digest;
using TicketId = std::array<std::uint8_t, 16>;
using IssuerId = std::array<std::uint8_t, 16>;  // of an access point's key, or a CA's
using CertificateId = std::array<std::uint8_t, 16>;
using AccountId = std::array<std::uint8_t, 8>;
// It starts with the time at which the ledger was made, so the older of two is the smaller.
using LedgerId = std::array<std::uint8_t, 16>;

// An IPv6 address, or an IPv4 address in its mapped form (::ffff:a.b.c.d).
using Ip = std::array<std::uint8_t, 16>;

using Money = std::int64_t;

// How poor a link or a route is. It has nothing to do with money, and a clean, fast link costs 100.
using Cost = std::uint32_t;

using Duration = std::chrono::microseconds;

// The operator's time, which is all that the wire knows.
using Time = std::chrono::sys_time<Duration>;

// A reading of this node's own steady clock.
struct BootClock {};
using Instant = std::chrono::time_point<BootClock, Duration>;

}  // namespace meshcrypt::scpd
