// IPv4 and IPv6 addresses and prefixes as plain values, which keep Asio, which does the work, out of every header.
// parse() and the constructors throw Error.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace meshcrypt::tools {

class Address {
 public:
  // 0.0.0.0
  Address() = default;
  // From 4 or 16 bytes in network order.
  static std::optional<Address> from_bytes(std::span<const std::uint8_t> bytes);
  static Address parse(std::string_view text);

  [[nodiscard]] bool is_ipv6() const { return size_ == 16; }
  [[nodiscard]] unsigned bits() const { return 8U * size_; }
  [[nodiscard]] std::span<const std::uint8_t> bytes() const { return {bytes_.data(), size_}; }
  [[nodiscard]] std::string to_string() const;

  // One higher, wrapping round.
  [[nodiscard]] Address next() const;
  // With every bit after the first `length` cleared. There must be that many.
  [[nodiscard]] Address network(unsigned length) const;

  auto operator<=>(const Address&) const = default;

 private:
  std::uint8_t size_ = 4;
  std::array<std::uint8_t, 16> bytes_{};
};

class Prefix {
 public:
  // The bits of `base` after the first `length` must be zero.
  Prefix(const Address& base, unsigned length);
  // "10.77.0.0/16", "fd77::/64"
  static Prefix parse(std::string_view text);

  [[nodiscard]] const Address& base() const { return base_; }
  [[nodiscard]] unsigned length() const { return length_; }
  [[nodiscard]] Address mask() const;
  [[nodiscard]] Address last() const;
  [[nodiscard]] std::string to_string() const;

  [[nodiscard]] bool contains(const Address& address) const;
  // Contained, and neither the network's own address nor IPv4's broadcast address.
  [[nodiscard]] bool is_host(const Address& address) const;

  [[nodiscard]] bool overlaps(const Prefix& other) const { return contains(other.base_) || other.contains(base_); }

  auto operator<=>(const Prefix&) const = default;

 private:
  Address base_;
  unsigned length_;
};

// Of addresses or prefixes.
template <class Range>
std::vector<std::string> texts_of(const Range& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const auto& value : values) texts.push_back(value.to_string());
  return texts;
}

}  // namespace meshcrypt::tools
