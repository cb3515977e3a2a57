#include <algorithm>
#include <cstdlib>

#include "tools/common/text/printable.hpp"
#include "tools/scpd/config/config.hpp"
#include "tools/scpd/link/cost.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt;
  try {
    const scpd::Config config = scpd::parse_config(scpd::as_text({data, size}), "fuzz.toml");
    if (config.interfaces.empty() || config.policy.tariff.relay_percent > 100) std::abort();
    for (const auto& [interface, cost] : config.link_costs) {
      if (cost < 1 || cost > scpd::max_link_cost || std::ranges::count(config.interfaces, interface) == 0) std::abort();
    }
    if (config.exits && config.operator_key.empty()) std::abort();
  } catch (const tools::Error& error) {
    if (error.what() != tools::printable(error.what())) std::abort();
  }
  return 0;
}
