// Tickets, and the limits and parts that all messages share. A variant's index is the kind byte on the wire, so in
// every message alternatives are only ever added at the end.
#pragma once

#include <optional>
#include <string_view>
#include <tuple>
#include <variant>

#include "tools/scpd/protocol/buffer.hpp"
#include "tools/scpd/protocol/history.hpp"
#include "tools/scpd/protocol/household.hpp"

namespace meshcrypt::scpd {

inline constexpr std::uint8_t protocol_version = 2;
inline constexpr std::size_t max_frame_size = 16384;
inline constexpr std::size_t mesh_mtu = 1280;    // that every route carries
inline constexpr std::size_t max_packet = 8915;  // which fills a link MTU of 9,000
inline constexpr std::size_t max_burst = 64;     // so that, with the default curve, a manifest fits any link
inline constexpr std::size_t max_relays = 8;
inline constexpr std::size_t max_route = max_relays + 2;

// The signature covers the body's label and then its encoding.
template <class Body>
struct Signed {
  Body body;
  Bytes signature;
  static auto fields(auto& m) { return std::tie(m.body, m.signature); }
};

// Room for later features. No kind is defined yet, so all entries are kept, signed and passed on, and none is read.
struct Extensions {
  static constexpr std::size_t max_size = 512;  // encoded
  struct Entry {
    std::uint8_t kind = 0;
    Bytes value;
    static auto fields(auto& m) { return std::tie(m.kind, m.value); }
  };
  std::vector<Entry> entries;
  static auto fields(auto& m) { return std::tie(m.entries); }
};

// From the source to the destination, both included.
using Route = std::vector<TicketId>;

// A short MAC. A packet's is the source's, of the voucher and its signature, under a key that only the two ends have.
using Seal = std::array<std::uint8_t, 8>;

// Tickets

struct PublicKey {
  std::string curve;  // empty unless the key is on a named elliptic curve
  Bytes encoding;     // the point if there is a curve, otherwise a DER SubjectPublicKeyInfo
  bool operator==(const PublicKey&) const = default;
  static auto fields(auto& m) { return std::tie(m.curve, m.encoding); }
};

struct Tariff {
  std::uint32_t send_price = 0;  // for each KiB
  std::uint32_t receive_price = 0;
  std::uint8_t relay_percent = 0;
  bool operator==(const Tariff&) const = default;
  static auto fields(auto& m) { return std::tie(m.send_price, m.receive_price, m.relay_percent); }
};

// What an access point grants tickets on. When they change, the holders register again.
struct Terms {
  LedgerId ledger{};
  std::uint32_t secret = 0;  // the number of the ledger's secret that the chain key comes from
  Tariff tariff;             // what the holder pays, as either end of a flow
  bool operator==(const Terms&) const = default;
  static auto fields(auto& m) { return std::tie(m.ledger, m.secret, m.tariff); }
};

struct Ticket {
  static constexpr std::string_view label = "ticket";
  IssuerId issuer{};
  CertificateId certificate{};  // the holder's, by which a CRL can name it
  PublicKey key;
  std::string name;
  std::string account;
  Ip address{};
  bool access_point = false;
  Time issued;
  Time expires;
  std::uint64_t order_limit = 0;  // the most bytes for one order
  Terms terms;
  Household household{};
  Extensions extensions{};
  static auto fields(auto& m) {
    return std::tie(m.issuer, m.certificate, m.key, m.name, m.account, m.address, m.access_point, m.issued, m.expires,
                    m.order_limit, m.terms, m.household, m.extensions);
  }
};

}  // namespace meshcrypt::scpd
