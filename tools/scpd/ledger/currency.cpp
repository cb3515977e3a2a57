#include "tools/scpd/ledger/currency.hpp"

#include <charconv>

#include "tools/common/text/words.hpp"
#include "tools/scpd/ledger/policy.hpp"

namespace meshcrypt::scpd {
namespace {

unsigned decimals_of(const Currency& currency) { return std::min<unsigned>(currency.decimals, max_decimals); }

// In the ledger's units.
Money coin_of(const Currency& currency) {
  std::uint64_t coin = std::min<std::uint64_t>(currency.units, max_amount);
  for (unsigned i = 0; i < decimals_of(currency); ++i) coin /= 10;
  return std::max<Money>(static_cast<Money>(coin), 1);
}

}  // namespace

// Halves go up whatever the sign, so that whole coins added to a balance are just as many in what is shown.
Money in_coins(Money amount, const Currency& currency) {
  const Money coin = coin_of(currency);
  const Money twice_the_rest = 2 * (amount % coin);
  return amount / coin + (twice_the_rest >= coin) - (twice_the_rest < -coin);
}

std::string decimal_text(Money coins, const Currency& currency) {
  const unsigned decimals = decimals_of(currency);
  std::string digits = std::to_string(coins).substr(coins < 0);
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (decimals > 0) digits.insert(digits.size() - decimals, ".");
  return coins < 0 ? '-' + digits : digits;
}

std::string coins_text(Money coins, const Currency& currency) {
  std::string text = decimal_text(coins, currency);
  for (std::size_t end = std::min(text.find('.'), text.size()); end > 3U + (coins < 0);) text.insert(end -= 3, ",");
  return text + ' ' + (currency.name.empty() ? "units" : currency.name);
}

std::optional<Money> parse_money(std::string_view text, const Currency& currency) {
  std::string digits{tools::take_all(text, "-0123456789.")};
  if (currency.name.empty() || tools::ascii_lowercase(tools::trim(text)) != tools::ascii_lowercase(currency.name) ||
      digits.find_first_not_of("-.") == std::string::npos) {
    return std::nullopt;
  }
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  if (digits.size() - point > decimals_of(currency)) return std::nullopt;
  digits.resize(point + decimals_of(currency), '0');
  Money coins = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), coins);
  const Money most = max_amount / coin_of(currency);
  if (error != std::errc{} || end != digits.data() + digits.size() || coins > most || coins < -most)
    return std::nullopt;
  return coins * coin_of(currency);
}

}  // namespace meshcrypt::scpd
