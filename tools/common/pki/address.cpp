#include "tools/common/pki/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

#include "tools/common/error.hpp"
#include "tools/common/text/text.hpp"

namespace meshcrypt::tools {

std::optional<Address> Address::from_bytes(std::span<const std::uint8_t> bytes) {
  if (bytes.size() != 4 && bytes.size() != 16) return std::nullopt;
  Address address;
  address.size_ = static_cast<std::uint8_t>(bytes.size());
  std::copy(bytes.begin(), bytes.end(), address.bytes_.begin());
  return address;
}

Address Address::parse(std::string_view text) {
  const std::string terminated(trim(text));
  Address address;
  address.size_ = terminated.find(':') == std::string::npos ? 4 : 16;
  if (terminated.find('\0') != std::string::npos ||
      inet_pton(address.is_ipv6() ? AF_INET6 : AF_INET, terminated.c_str(), address.bytes_.data()) != 1) {
    throw Error(in_quotes(text) + " is not an IP address such as 10.77.0.2 or fd77::2");
  }
  return address;
}

std::string Address::to_string() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(is_ipv6() ? AF_INET6 : AF_INET, bytes_.data(), text.data(), text.size());
}

Address Address::next() const {
  Address result = *this;
  for (std::size_t i = size_; i-- > 0;) {
    if (++result.bytes_[i] != 0) break;
  }
  return result;
}

Address Address::with_host_bits(unsigned length, bool value) const {
  Address result = *this;
  for (unsigned i = length / 8; i < size_; ++i) {
    const unsigned host = i == length / 8 ? 0xFFU >> length % 8 : 0xFFU;
    result.bytes_[i] = static_cast<std::uint8_t>(value ? bytes_[i] | host : bytes_[i] & ~host);
  }
  return result;
}

Prefix::Prefix(const Address& base, unsigned length) : base_(base), length_(length) {
  if (length > base.bits()) throw Error(to_string() + " is longer than its address");
  if (const Address network = base.with_host_bits(length, false); network != base) {
    throw Error(to_string() + " has host bits set; the network is " + network.to_string() + '/' +
                std::to_string(length));
  }
}

Prefix Prefix::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::string_view digits = slash == std::string_view::npos ? "" : trim(text.substr(slash + 1));
  unsigned length = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), length);
  if (error != std::errc{} || end != digits.end()) {
    throw Error(in_quotes(text) + " is not a network such as 10.77.0.0/16 or fd77::/64");
  }
  return {Address::parse(text.substr(0, slash)), length};
}

Address Prefix::mask() const { return base_.with_host_bits(0, true).with_host_bits(length_, false); }

std::string Prefix::to_string() const { return base_.to_string() + '/' + std::to_string(length_); }

bool Prefix::contains(const Address& address) const { return address.with_host_bits(length_, false) == base_; }

bool Prefix::is_host(const Address& address) const {
  return contains(address) && address != base_ && (address.is_ipv6() || address != base_.with_host_bits(length_, true));
}

}  // namespace meshcrypt::tools
