// The tickets and claims that were stored in format 1: in ledgers, as evidence, and in relays' state, still to be paid.
// They are signed as they stand, so they cannot be converted. None is made any more.
#pragma once

#include <concepts>

#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {
namespace format1 {

struct Format {};

// Its chain key comes from the ledger's first secret, whose number is 0.
struct Ticket : Format, scpd::Ticket {
  static auto fields(auto& m) {
    return std::tie(m.issuer, m.key, m.account, m.address, m.access_point, m.issued, m.expires, m.order_limit,
                    m.terms.tariff);
  }
};

struct Order : Format, scpd::Order {
  static auto fields(auto& m) { return std::tie(m.route, m.expires, m.ephemeral); }
};

struct Voucher : Format, scpd::Voucher {};

struct Receipt : Format {
  static constexpr std::string_view label = "receipt";
  Signed<Voucher> voucher;
  Tag chain{};
  std::uint64_t received = 0;
  std::uint32_t serial = 0;
  static auto fields(auto& m) { return std::tie(m.voucher, m.chain, m.received, m.serial); }
};

struct Claim : Format {
  Signed<Order> order;
  Signed<Receipt> receipt;
  std::uint8_t position = 0;
  Tag proof{};
  static auto fields(auto& m) { return std::tie(m.order, m.receipt, m.position, m.proof); }
};

}  // namespace format1

// The version in the labels of a structure's signatures and MACs, which is also its format in the ledger.
template <class T>
inline constexpr std::uint8_t version_of = std::derived_from<T, format1::Format> ? 1 : protocol_version;

}  // namespace meshcrypt::scpd
