#pragma once

#include <algorithm>

#include "tools/scpd/protocol/tariff.hpp"

namespace meshcrypt::scpd {

// The largest amount that a config or a top-up may name.
inline constexpr Money max_amount = 1'000'000'000'000'000;

// What an operator may choose.
struct Policy {
  Tariff tariff{.send_price = 200, .receive_price = 100, .relay_percent = 60};
  Duration ticket_life = 24h;
  std::uint64_t order_limit = 1 << 30;
  std::optional<Money> opening_credit;  // by default, enough to send or to receive 10 GiB
  Money credit_limit = 0;               // how far below zero a balance may go before its nodes are stopped
  Letterhead letterhead{};

  // The balance at which an account is stopped. None is, where traffic costs nothing.
  [[nodiscard]] std::optional<Money> floor() const {
    return tariff.send_price == 0 && tariff.receive_price == 0 ? std::nullopt : std::optional{-credit_limit};
  }
  [[nodiscard]] Money opening_balance() const {
    return opening_credit.value_or(price_of(10ULL << 30, std::max(tariff.send_price, tariff.receive_price)));
  }
};

}  // namespace meshcrypt::scpd
