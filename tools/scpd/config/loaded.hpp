// A config with everything that it names, read and checked as a whole, so that a reload takes all of it or none.
#pragma once

#include "tools/scpd/config/membership.hpp"

namespace meshcrypt::scpd {

struct LoadedConfig {
  explicit LoadedConfig(Config read)
      : config(std::move(read)), membership(config), key(read_own_key(config, membership)) {}

  // Reads the same file again. Throws if anything is wrong, or has changed that a running daemon cannot change.
  [[nodiscard]] std::shared_ptr<const LoadedConfig> reread() const;

  Config config;
  Membership membership;
  tools::Key key;
};

}  // namespace meshcrypt::scpd
