#include "tools/scpd/config/exposure.hpp"

#include <netinet/in.h>
#include <charconv>

#include "tools/common/error.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::scpd {
namespace {

// 0 if it is none.
std::uint16_t port_in(std::string_view text) {
  std::uint16_t port = 0;
  return std::from_chars(text.data(), text.data() + text.size(), port).ptr == text.data() + text.size() ? port : 0;
}

}  // namespace

std::vector<Exposure> parse_exposure(std::string_view text) try {
  std::vector<std::uint8_t> protocols{IPPROTO_TCP, IPPROTO_UDP};
  if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    const std::string name = tools::ascii_lowercase(text.substr(slash + 1));
    if (name != "tcp" && name != "udp") return {};
    std::erase(protocols, name == "tcp" ? IPPROTO_UDP : IPPROTO_TCP);
    text = text.substr(0, slash);
  }
  Ip host{};
  if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos) {
    const bool in_brackets = text.starts_with('[') && text[colon - 1] == ']';
    const auto address = tools::Address::parse(in_brackets ? text.substr(1, colon - 2) : text.substr(0, colon));
    host = ip_from(address.bytes());
    if (address.is_ipv6() != in_brackets || !is_routable(host)) return {};
    text.remove_prefix(colon + 1);
  }
  const std::size_t dash = text.find('-');
  const std::uint16_t first = port_in(text.substr(0, dash));
  const std::uint16_t last = dash == std::string_view::npos ? first : port_in(text.substr(dash + 1));
  if (first == 0 || last < first) return {};
  std::vector<Exposure> exposures;
  exposures.reserve(protocols.size());
  for (const std::uint8_t protocol : protocols) exposures.push_back({host, protocol, first, last});
  return exposures;
} catch (const tools::Error&) {
  return {};
}

}  // namespace meshcrypt::scpd
