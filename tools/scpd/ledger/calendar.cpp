#include "tools/scpd/ledger/calendar.hpp"

#include <fmt/core.h>
#include <cstdlib>

#include "tools/common/error.hpp"
#include "tools/common/store/files.hpp"
#include "tools/common/text/printable.hpp"

namespace meshcrypt::scpd {
namespace {

bool load_zone(const std::string& name, cctz::time_zone& zone) {
  // cctz would also take any file's path, and "localtime", which means something else on each machine.
  const bool is_name = !name.empty() && name.size() <= 64 && name.front() >= 'A' && name.front() <= 'Z' &&
                       name.find_first_of(std::string_view{".:\0", 3}) == std::string::npos;
  return is_name && cctz::load_time_zone(name, &zone);
}

constexpr cctz::civil_day first_day{1970, 1, 1};

}  // namespace

Zone::Zone(const std::string& name) {
  if (!load_zone(name, zone_)) {
    throw tools::Error("the time zone " + tools::in_quotes(name) + " is not in this system's tz database (tzdata)");
  }
}

Date Zone::date_at(Time time) const {
  return Date{std::chrono::days{cctz::civil_day{cctz::convert(floor<cctz::seconds>(time), zone_)} - first_day}};
}

Month Zone::month_at(Time time) const {
  const std::chrono::year_month_day date{date_at(time)};
  return date.year() / date.month();
}

Time Zone::end_of(Month month) const {
  const cctz::civil_month civil{static_cast<int>(month.year()), static_cast<unsigned>(month.month())};
  return cctz::convert(cctz::civil_second{civil + 1}, zone_);
}

std::string Zone::text_at(Time time) const { return cctz::format("%Y-%m-%d %H:%M", floor<cctz::seconds>(time), zone_); }

std::string system_zone() {
  const char* variable = std::getenv("TZ");
  std::string name = variable ? variable : "/etc/localtime";
  if (name.starts_with(':')) name.erase(0, 1);
  if (name.starts_with('/')) name = tools::real_path(name).value_or("");
  constexpr std::string_view database = "/zoneinfo/";
  if (const std::size_t at = name.rfind(database); at != std::string::npos) name.erase(0, at + database.size());
  cctz::time_zone zone;
  return load_zone(name, zone) ? name : "UTC";
}

Month parse_month(const std::string& text) {
  cctz::time_point<cctz::seconds> start;
  if (text.size() > 7 || !cctz::parse("%E4Y-%m", text, cctz::utc_time_zone(), &start) ||
      start.time_since_epoch() < 0s) {
    throw tools::Error(tools::in_quotes(text) + " is not a month such as 2031-05");
  }
  return Zone{"UTC"}.month_at(start);
}

std::string month_text(Month month) { return format_date("%Y-%m", month / 1); }

std::string date_text(Date date) { return format_date("%Y-%m-%d", date); }

std::string format_date(const char* format, Date date) {
  return cctz::format(format, cctz::time_point<cctz::seconds>{date}, cctz::utc_time_zone());
}

}  // namespace meshcrypt::scpd
