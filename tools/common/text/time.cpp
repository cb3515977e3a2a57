#include "tools/common/text/time.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <ctime>
#include <optional>

#include "tools/common/error.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

namespace chrono = std::chrono;

struct Unit {
  std::string_view name;
  std::string_view spellings;
  Duration length;
};
constexpr std::array<Unit, 6> units{{{"second", "s sec second seconds", Duration{1}},
                                     {"minute", "m min minute minutes", chrono::minutes{1}},
                                     {"hour", "h hour hours", chrono::hours{1}},
                                     {"day", "d day days", chrono::days{1}},
                                     {"week", "w week weeks", chrono::weeks{1}},
                                     {"year", "y year years", chrono::days{365}}}};

// These read lower-case text, and remove what they have read.
std::optional<std::int64_t> take_count(std::string_view& text) {
  const std::string_view digits = take_all(text, "0123456789");
  std::int64_t count = 0;
  const bool fits = std::from_chars(digits.begin(), digits.end(), count).ec == std::errc{};
  return fits && Duration{count} <= latest_time.time_since_epoch() ? std::optional(count) : std::nullopt;
}

// The text must have a NUL after its end.
bool take_fields(std::string_view& text, const char* format, std::tm& fields) {
  const char* end = strptime(text.data(), format, &fields);  // NOLINT(bugprone-suspicious-stringview-data-usage)
  if (end != nullptr) text.remove_prefix(static_cast<std::size_t>(end - text.begin()));
  return end != nullptr;
}

struct Span {
  Duration length{0};
  bool may_mean_months = false;  // "6m" and "1y6m", but not "6min" or "1h30m"
};

std::optional<Span> scan_span(std::string_view text) {
  Span span;
  bool has_hours_or_seconds = false;
  do {
    const auto count = take_count(text);
    take_all(text, " ");
    const std::string_view word = take_all(text, "abcdefghijklmnopqrstuvwxyz");
    take_all(text, " ");
    const auto* unit = std::ranges::find_if(units, [&](const Unit& each) { return is_one_of(word, each.spellings); });
    if (!count || unit == units.end()) return std::nullopt;
    span.length += *count * unit->length;
    if (span.length > latest_time.time_since_epoch()) return std::nullopt;
    span.may_mean_months |= word == "m";
    has_hours_or_seconds |= word.starts_with('h') || word.starts_with('s');
  } while (!text.empty());
  span.may_mean_months &= !has_hours_or_seconds;
  return span;
}

Duration time_of_day(const std::tm& fields) {
  return chrono::hours{fields.tm_hour} + chrono::minutes{fields.tm_min} + Duration{fields.tm_sec};
}

std::optional<Time> scan_calendar_time(std::string_view text) {
  std::tm local{};
  std::tm east{};
  std::tm west{};
  if (!take_fields(text, "%F", local) || local.tm_year < 70) return std::nullopt;
  if (text.starts_with('t') || text.starts_with(' ')) {
    text.remove_prefix(1);
    if (!take_fields(text, "%R", local)) return std::nullopt;
    take_fields(text, ":%S", local);
    if (take_fields(text, ".", local)) take_all(text, "0123456789");
    if (is_one_of(trim(text), "z utc gmt")) text = "";
    if (!take_fields(text, " +%R", east)) take_fields(text, " -%R", west);
  }
  // strptime() lets any month have 31 days, and any minute a leap second.
  const chrono::year_month_day date = chrono::year{local.tm_year + 1900} / (local.tm_mon + 1) / local.tm_mday;
  if (!text.empty() || !date.ok() || local.tm_sec > 59) return std::nullopt;
  return chrono::sys_days{date} + time_of_day(local) - time_of_day(east) + time_of_day(west);
}

std::optional<Time> scan_time(std::string text) {
  if (text.starts_with('@')) {
    std::string_view rest = std::string_view(text).substr(1);
    const auto seconds = take_count(rest);
    return seconds && rest.empty() ? std::optional(Time{Duration{*seconds}}) : std::nullopt;
  }
  // In the date only: after a time of day, a slash is not the sign of a zone.
  std::replace(text.begin(), std::ranges::find(text, ':'), '/', '-');
  const auto time = scan_calendar_time(text);
  return time && *time >= Time{} && *time <= latest_time ? time : std::nullopt;
}

constexpr const char* duration_hint = "a duration such as 24h, 90d or 2y";
constexpr const char* time_hint = "a date from 1970 to 9999 such as 2031-05-01 or 2031-05-01T12:30:00Z";

}  // namespace

Time current_time() {
  static_assert(sizeof(std::time_t) == 8, "compile this file with _TIME_BITS=64");
  return Time{Duration{std::time(nullptr)}};
}

Duration parse_duration(std::string_view text) {
  if (const auto span = scan_span(ascii_lowercase(trim(text)))) return span->length;
  throw Error(in_quotes(text) + " is not " + duration_hint);
}

Time parse_time(std::string_view text) {
  if (const auto time = scan_time(ascii_lowercase(trim(text)))) return *time;
  throw Error(in_quotes(text) + " is not " + time_hint);
}

Time parse_time_or_duration(std::string_view text, Time start) {
  const std::string lower = ascii_lowercase(trim(text));
  if (const auto time = scan_time(lower)) return *time;
  const auto span = scan_span(lower);
  if (!span) throw Error(in_quotes(text) + " is neither " + duration_hint + " nor " + time_hint);
  if (span->may_mean_months) {
    throw Error("the m in " + in_quotes(text) + " could be minutes or months; write min, or count the days as in 180d");
  }
  if (start + span->length > latest_time) throw Error(in_quotes(text) + " reaches past the year 9999");
  return start + span->length;
}

std::string format_time(Time time) {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm fields{};
  std::array<char, 32> text{};
  gmtime_r(&seconds, &fields);
  return {text.data(), std::strftime(text.data(), text.size(), "%4Y-%m-%dT%H:%M:%SZ", &fields)};
}

std::string format_duration(Duration duration) {
  duration = chrono::abs(duration);
  Unit best = units.front();
  for (const Unit& unit : units) {
    if (unit.name != "week" && duration >= 2 * unit.length) best = unit;
  }
  return count_of((duration + best.length / 2) / best.length, best.name);
}

}  // namespace meshcrypt::tools
