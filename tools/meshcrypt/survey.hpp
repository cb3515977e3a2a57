// What OpenSSL makes of a config.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/common/pki/properties.hpp"
#include "tools/meshcrypt/parsed_config.hpp"

namespace meshcrypt::setup {

// An included folder counts as one more level.
inline constexpr int max_include_depth = 32;

struct Survey {
  ParsedConfig settings;
  std::string error;                   // why OpenSSL stopped partway through the root section, if it did
  bool error_is_fatal = false;         // without config_diagnostics, programs carry on
  std::vector<std::string> providers;  // the active ones, in the order in which OpenSSL asks them
  tools::Properties properties;
  bool requires_fips = false;

  // Who answers a program that asks for no provider. Empty if none does.
  std::string ec;
  std::string gcm;

  std::string backend;  // empty unless meshcrypt is loaded
  std::string fault;    // why meshcrypt did not load, or how it failed a trial of sect283k1 and P-256

  [[nodiscard]] bool is_on() const { return !error_is_fatal && ec == MESHCRYPT_PROVIDER_NAME && fault.empty(); }
};

// Loads the text in a child process, as a program would load a file. Throws Error if it cannot be parsed, or if a file
// that it includes is there but cannot be read.
//
// The text needs no path: OpenSSL looks for a relative include in the working folder, not beside the config.
Survey survey(std::string_view text);

}  // namespace meshcrypt::setup
