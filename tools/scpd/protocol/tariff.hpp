// What a flow costs and earns. Every amount is a function of the flow's total bytes, and a booking is the difference
// of two such amounts, so rounding never depends on how a flow was cut into claims.
#pragma once

#include <algorithm>

#include "tools/scpd/protocol/messages.hpp"

namespace meshcrypt::scpd {

// Together these keep bytes x price below 2^57.
inline constexpr std::uint64_t max_order_limit = std::uint64_t{1} << 36;
inline constexpr std::uint32_t max_price = 1'000'000;

inline Money price_of(std::uint64_t bytes, std::uint32_t price) { return static_cast<Money>(bytes * price / 1024); }

// What both ends have signed for.
std::uint64_t bookable(const auto& receipt) { return std::min(receipt.voucher.body.sent, receipt.received); }

// The most bytes that are booked for one flow.
inline std::uint64_t order_limit(const Ticket& source, const Ticket& destination) {
  return std::min({source.order_limit, destination.order_limit, max_order_limit});
}

// Each end pays by its own ticket, and the operator pays nothing.
inline Money charge_to_source(const Ticket& source, std::uint64_t bytes) {
  return source.access_point ? 0 : price_of(bytes, source.terms.tariff.send_price);
}

inline Money charge_to_destination(const Ticket& destination, std::uint64_t bytes) {
  return destination.access_point ? 0 : price_of(bytes, destination.terms.tariff.receive_price);
}

// For all the relays together. It is the smaller of what the paying ends' tariffs give, so whichever end a coalition
// includes pays at least as much as the relays get.
inline Money relays_share(const Ticket& source, const Ticket& destination, std::uint64_t bytes) {
  const Money of_sending = charge_to_source(source, bytes) * source.terms.tariff.relay_percent / 100;
  const Money of_receiving = charge_to_destination(destination, bytes) * destination.terms.tariff.relay_percent / 100;
  const bool both_pay = !source.access_point && !destination.access_point;
  return both_pay ? std::min(of_sending, of_receiving) : of_sending + of_receiving;
}

}  // namespace meshcrypt::scpd
