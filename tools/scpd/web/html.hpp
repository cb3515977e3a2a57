// Markup, into which nothing goes as markup unless it is Html already.
#pragma once

#include <fmt/core.h>
#include <tuple>

#include "tools/scpd/protocol/history.hpp"

namespace meshcrypt::scpd {

struct Html {
  std::string text;
  void operator+=(const Html& more) { text += more.text; }
};

// Printable, and safe between tags or in an attribute's double quotes.
std::string escaped(std::string_view text);

template <class Value>
auto as_markup(const Value& value) {
  if constexpr (std::same_as<Value, Html>) {
    return std::string_view{value.text};
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return value;
  } else {
    return escaped(value);
  }
}

// As fmt::format().
template <std::size_t size, class... Values>
Html html(const char (&format)[size], const Values&... values) {
  return {std::apply([&](const auto&... each) { return fmt::vformat(format, fmt::make_format_args(each...)); },
                     std::tuple{as_markup(values)...})};
}

// For a query's value.
std::string percent_encoded(std::string_view text);
// With a <br> for each line break.
Html lines_of(std::string_view text);
// "1.5 MiB"
std::string size_text(std::uint64_t bytes);
// "3 days"
std::string duration_text(Duration duration);

// A live page loads live_script from /live.js, which keeps each <section> with an id up to date.
Html page_head(std::string_view title, bool is_live);
inline const Html page_foot{"</body></html>\n"};
inline constexpr const char* html_type = "text/html; charset=utf-8";

extern const std::string_view style_sheet;
extern const std::string_view live_script;

}  // namespace meshcrypt::scpd
