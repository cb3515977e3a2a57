#include "tools/common/text/time.hpp"

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <optional>

#include "tools/common/error.hpp"
#include "tools/common/text/text.hpp"

namespace meshcrypt::tools {
namespace {

namespace chrono = std::chrono;

struct Unit {
  std::string_view name;
  Duration length;
};
constexpr std::array<Unit, 6> units{{{"second", Duration{1}},
                                     {"minute", chrono::minutes{1}},
                                     {"hour", chrono::hours{1}},
                                     {"day", chrono::days{1}},
                                     {"week", chrono::weeks{1}},
                                     {"year", chrono::days{365}}}};

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

// Reads lower-case text from the left. After a failure every result is meaningless, and finished() says so.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool accept(std::string_view word) {
    if (!rest_.starts_with(word)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }
  void expect(bool condition) { failed_ |= !condition; }
  std::string_view take_all(std::string_view characters) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::int64_t number(std::int64_t least, std::int64_t most) {
    const std::string_view digits = take_all("0123456789");
    std::int64_t value = 0;
    expect(std::from_chars(digits.begin(), digits.end(), value).ec == std::errc{} && value >= least && value <= most);
    return failed_ ? least : value;
  }
  [[nodiscard]] bool more() const { return !failed_ && !rest_.empty(); }
  [[nodiscard]] bool finished() const { return !failed_ && rest_.empty(); }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

std::optional<Duration> scan_duration(Scanner in) {
  constexpr Duration longest = latest_time.time_since_epoch();
  Duration total{0};
  do {
    const std::int64_t count = in.number(0, longest.count());
    in.take_all(" ");
    const std::string_view word = in.take_all(letters);
    in.take_all(" ");
    Duration length{0};
    for (const Unit& unit : units) {
      if (word == unit.name.substr(0, 1) || word == unit.name.substr(0, 3) || word == unit.name ||
          word == std::string(unit.name) + 's') {
        length = unit.length;
      }
    }
    total += count * length;
    in.expect(length.count() != 0 && total <= longest);
  } while (in.more());
  return in.finished() ? std::optional(total) : std::nullopt;
}

Time scan_date(Scanner& in) {
  const chrono::year year{static_cast<int>(in.number(1970, 9999))};
  in.expect(in.accept("-") || in.accept("/"));
  const chrono::month month{static_cast<unsigned>(in.number(1, 12))};
  in.expect(in.accept("-") || in.accept("/"));
  const chrono::year_month_day date{year, month, chrono::day{static_cast<unsigned>(in.number(1, 31))}};
  in.expect(date.ok());
  return chrono::sys_days{date};
}

Duration scan_hours_and_minutes(Scanner& in) {
  const chrono::hours hours{in.number(0, 23)};
  in.expect(in.accept(":"));
  return hours + chrono::minutes{in.number(0, 59)};
}

Duration scan_utc_time_of_day(Scanner& in) {
  Duration time = scan_hours_and_minutes(in);
  if (in.accept(":")) time += Duration{in.number(0, 59)};
  if (in.accept(".")) in.take_all("0123456789");
  in.take_all(" ");
  if (in.accept("+")) return time - scan_hours_and_minutes(in);
  if (in.accept("-")) return time + scan_hours_and_minutes(in);
  in.expect(in.accept("z") || in.accept("utc") || in.accept("gmt") || !in.more());
  return time;
}

std::optional<Time> scan_time(Scanner in) {
  Time time;
  if (in.accept("@")) {
    time += Duration{in.number(0, latest_time.time_since_epoch().count())};
  } else {
    time = scan_date(in);
    if (in.accept("t") || in.accept(" ")) time += scan_utc_time_of_day(in);
  }
  return in.finished() && time >= Time{} && time <= latest_time ? std::optional(time) : std::nullopt;
}

// "6m" and "1y6m", but not "6min" or "1h30m".
bool may_mean_months(std::string_view duration) {
  Scanner in{duration};
  bool has_bare_m = false;
  while (in.more()) {
    in.take_all("0123456789 ");
    const std::string_view unit = in.take_all(letters);
    if (unit.starts_with('h') || unit.starts_with('s')) return false;
    has_bare_m |= unit == "m";
    in.expect(!unit.empty());
  }
  return has_bare_m;
}

constexpr const char* duration_hint = "a duration such as 24h, 90d or 2y";
constexpr const char* time_hint = "a date from 1970 to 9999 such as 2031-05-01 or 2031-05-01T12:30:00Z";

}  // namespace

Time current_time() {
  static_assert(sizeof(std::time_t) == 8, "compile this file with _TIME_BITS=64");
  return Time{Duration{std::time(nullptr)}};
}

Duration parse_duration(std::string_view text) {
  if (const auto duration = scan_duration(Scanner{ascii_lowercase(trim(text))})) return *duration;
  throw Error(in_quotes(text) + " is not " + duration_hint);
}

Time parse_time(std::string_view text) {
  if (const auto time = scan_time(Scanner{ascii_lowercase(trim(text))})) return *time;
  throw Error(in_quotes(text) + " is not " + time_hint);
}

Time parse_time_or_duration(std::string_view text, Time start) {
  const std::string lower = ascii_lowercase(trim(text));
  if (const auto time = scan_time(Scanner{lower})) return *time;
  const auto duration = scan_duration(Scanner{lower});
  if (!duration) throw Error(in_quotes(text) + " is neither " + duration_hint + " nor " + time_hint);
  if (may_mean_months(lower)) {
    throw Error("the m in " + in_quotes(text) + " could be minutes or months; write min, or count the days as in 180d");
  }
  if (start + *duration > latest_time) throw Error(in_quotes(text) + " reaches past the year 9999");
  return start + *duration;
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
  const auto count = (duration + best.length / 2) / best.length;
  return std::to_string(count) + ' ' + std::string(best.name) + (count == 1 ? "" : "s");
}

}  // namespace meshcrypt::tools
