// Days and months in the operator's time zone. Failures throw tools::Error.
#pragma once

#include <cctz/time_zone.h>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

// A day of the calendar, in no zone.
using Date = std::chrono::sys_days;
using Month = std::chrono::year_month;

class Zone {
 public:
  // By its name in the tz database, such as "Africa/Nairobi".
  explicit Zone(const std::string& name);

  [[nodiscard]] Date date_at(Time time) const;
  [[nodiscard]] Month month_at(Time time) const;
  [[nodiscard]] Time end_of(Month month) const;
  // "2031-05-01 14:30"
  [[nodiscard]] std::string text_at(Time time) const;

 private:
  cctz::time_zone zone_;
};

// As TZ or /etc/localtime names it, and otherwise "UTC".
std::string system_zone();

// "2031-05"
Month parse_month(const std::string& text);
std::string month_text(Month month);
// "2031-05-01"
std::string date_text(Date date);
// By strftime()'s format.
std::string format_date(const char* format, Date date);

}  // namespace meshcrypt::scpd
