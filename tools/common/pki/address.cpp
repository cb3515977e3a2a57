#include "tools/common/pki/address.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <asio/ip/address.hpp>
#include <asio/ip/network_v4.hpp>
#include <asio/ip/network_v6.hpp>
#include <charconv>

#include "tools/common/error.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

namespace ip = asio::ip;

template <class Asio>
Asio to_asio(const Address& address) {
  typename Asio::bytes_type bytes{};
  std::ranges::copy(address.bytes().first(bytes.size()), bytes.begin());
  return Asio{bytes};
}
ip::address_v4 v4(const Address& address) { return to_asio<ip::address_v4>(address); }
ip::address_v6 v6(const Address& address) { return to_asio<ip::address_v6>(address); }

Address from_asio(const auto& address) { return *Address::from_bytes(address.to_bytes()); }

}  // namespace

std::optional<Address> Address::from_bytes(std::span<const std::uint8_t> bytes) {
  if (bytes.size() != 4 && bytes.size() != 16) return std::nullopt;
  Address address;
  address.size_ = static_cast<std::uint8_t>(bytes.size());
  std::copy(bytes.begin(), bytes.end(), address.bytes_.begin());
  return address;
}

Address Address::parse(std::string_view text) {
  asio::error_code error;
  const ip::address address = ip::make_address(std::string(trim(text)), error);
  // Asio would stop at a NUL, and take what follows a % for an interface.
  if (error || text.find_first_of(std::string_view("%\0", 2)) != std::string_view::npos) {
    throw Error(in_quotes(text) + " is not an IP address such as 10.77.0.2 or fd77::2");
  }
  return address.is_v6() ? from_asio(address.to_v6()) : from_asio(address.to_v4());
}

std::string Address::to_string() const { return is_ipv6() ? v6(*this).to_string() : v4(*this).to_string(); }

Address Address::next() const {
  return is_ipv6() ? from_asio(*++ip::address_v6_iterator{v6(*this)})
                   : from_asio(*++ip::address_v4_iterator{v4(*this)});
}

Address Address::network(unsigned length) const {
  return is_ipv6() ? from_asio(ip::make_network_v6(v6(*this), length).network())
                   : from_asio(ip::make_network_v4(v4(*this), length).network());
}

Prefix::Prefix(const Address& base, unsigned length) : base_(base), length_(length) {
  if (length > base.bits()) throw Error(to_string() + " is longer than its address");
  if (const Address network = base.network(length); network != base) {
    throw Error(fmt::format("{} has host bits set; the network is {}/{}", to_string(), network.to_string(), length));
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

Address Prefix::mask() const {
  return Address::parse(base_.is_ipv6() ? "ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff" : "255.255.255.255")
      .network(length_);
}

Address Prefix::last() const {
  std::array<std::uint8_t, 16> bytes{};
  const Address network_bits = mask();
  std::ranges::transform(base_.bytes(), network_bits.bytes(), bytes.begin(),
                         [](std::uint8_t base, std::uint8_t bits) { return base | ~bits; });
  return *Address::from_bytes(std::span{bytes}.first(base_.bytes().size()));
}

std::string Prefix::to_string() const { return base_.to_string() + '/' + std::to_string(length_); }

bool Prefix::contains(const Address& address) const {
  return address.bits() == base_.bits() && address.network(length_) == base_;
}

bool Prefix::is_host(const Address& address) const {
  return contains(address) && address != base_ &&
         (address.is_ipv6() || v4(address) != ip::make_network_v4(v4(base_), length_).broadcast());
}

}  // namespace meshcrypt::tools
