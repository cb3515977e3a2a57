#include "tools/scpd/config/loaded.hpp"

namespace meshcrypt::scpd {

std::shared_ptr<const LoadedConfig> LoadedConfig::reread() const {
  auto next = std::make_shared<const LoadedConfig>(read_config(config.path));
  const Config& then = next->config;
  const Principal& was = membership.identity;
  const Principal& is = next->membership.identity;
  const std::pair<const char*, bool> fixed[]{
      {"'state_dir'", then.state_dir == config.state_dir},
      {"'ledger'", then.ledger == config.ledger},
      {"'port'", then.port == config.port},
      {"'tun'", then.tun == config.tun},
      {"'default_route'", then.default_route == config.default_route},
      {"'provider'", then.provider == config.provider},
      {"'metrics_port'", then.metrics_port == config.metrics_port},
      {"'metrics_address'", then.metrics_address == config.metrics_address},
      {"the certificate's address", is.address == was.address},
      {"the certificate's role", is.access_point == was.access_point},
      {"the CA's network", is.network == was.network},
  };
  for (const auto& [what, same] : fixed) {
    if (!same) throw tools::Error(std::string{"a change of "} + what + " needs a restart");
  }
  return next;
}

}  // namespace meshcrypt::scpd
