// The ledger's whole units as money that people know.
#pragma once

#include <optional>

#include "tools/scpd/protocol/history.hpp"

namespace meshcrypt::scpd {

inline constexpr unsigned max_decimals = 9;

// To the nearest coin, which is the last digit that is shown.
Money in_coins(Money amount, const Currency& currency);

// "-12.50"
std::string decimal_text(Money coins, const Currency& currency);
// "-1,012.50 EUR", or so many "units".
std::string coins_text(Money coins, const Currency& currency);
inline std::string money_text(Money amount, const Currency& currency) {
  return coins_text(in_coins(amount, currency), currency);
}

// From "12.50 EUR" or "12.5eur". Nothing unless it ends in the currency's name and is whole coins, within max_amount.
std::optional<Money> parse_money(std::string_view text, const Currency& currency);

}  // namespace meshcrypt::scpd
