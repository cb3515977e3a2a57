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
          {"certificate_expires", time_text(identity.not_after)},
          {"ca_expires", time_text(identity.ca_not_after)},
          {"algorithm", algorithm},
          {"provider", provider}};
}

Json household_json(const Household& household, const std::string& host) {
  Json subnets = Json::array();
  for (const Block& subnet : household.subnets) subnets.push_back(subnet.prefix().to_string());
  return {{"host_name", host.empty() ? Json{} : Json(host + std::string{mesh_domain})},
          {"second_address", household.second_address ? Json(to_string(*household.second_address)) : Json{}},
          {"subnets", std::move(subnets)}};
}

Json drops_json(const Counters& counters) {
  Json drops;
  for (std::size_t i = 0; i < drop_names.size(); ++i) drops[std::string{drop_names[i]}] = counters.drops[i];
  return drops;
}

}  // namespace meshcrypt::scpd
