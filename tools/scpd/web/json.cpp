#include "tools/scpd/web/json.hpp"

#include <nlohmann/json.hpp>

#include "tools/common/text/time.hpp"

namespace meshcrypt::scpd {

std::string dump(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json parse_json(std::string_view text) { return Json::parse(text, nullptr, /*allow_exceptions=*/false); }

std::string time_text(Time time) { return tools::format_time(floor<tools::Duration>(time)); }

Json identity_json(const Principal& identity, const std::string& algorithm, const std::string& provider) {
  return {{"name", identity.name},
          {"account", identity.paying_account()},
          {"address", to_string(identity.address)},
          {"access_point", identity.access_point},
          {"algorithm", algorithm},
          {"provider", provider}};
}

Json drops_json(const Counters& counters) {
  Json drops;
  for (std::size_t i = 0; i < drop_names.size(); ++i) drops[std::string{drop_names[i]}] = counters.drops[i];
  return drops;
}

}  // namespace meshcrypt::scpd
