// What OpenSSL makes of a config.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "tools/common/pki/properties.hpp"

namespace meshcrypt::setup {

using namespace tools;

// An included folder counts as one more level.
inline constexpr int max_include_depth = 32;

// Our provider's own section. Administrators may add to it.
inline constexpr const char* provider_section = "meshcrypt_provider";

struct Setting {
  std::string section;
  std::string name;
  std::string value;

  bool operator==(const Setting&) const = default;
  [[nodiscard]] std::string key() const { return section + "::" + name; }
};

// A config's settings, as OpenSSL's parser gives them: with the includes read and the variables expanded.
struct ParsedConfig {
  std::vector<Setting> all;  // by section, and within one in the order in which OpenSSL acts on them

  [[nodiscard]] const Setting* find(std::string_view section, std::string_view name) const {
    const auto found =
        std::ranges::find_if(all, [&](const Setting& one) { return one.section == section && one.name == name; });
    return found == all.end() ? nullptr : &*found;
  }

  [[nodiscard]] std::vector<Setting> in(std::string_view section) const {
    std::vector<Setting> some;
    for (const Setting& one : all) {
      if (one.section == section) some.push_back(one);
    }
    return some;
  }

  // The setting that names the root section, which lists the modules to run. Null if there is none.
  [[nodiscard]] const Setting* root() const { return find("default", "openssl_conf"); }

  [[nodiscard]] std::vector<Setting> modules() const { return root() ? in(root()->value) : std::vector<Setting>{}; }

  // What a module is given. It may run several times, as NAME and as NAME.SUFFIX.
  [[nodiscard]] std::vector<Setting> for_module(std::string_view name) const {
    std::vector<Setting> given;
    for (const Setting& module : modules()) {
      if (module.name.substr(0, module.name.rfind('.')) != name) continue;
      for (const Setting& one : in(module.value)) given.push_back(one);
    }
    return given;
  }
};

struct Survey {
  ParsedConfig settings;
  std::string error;                   // why OpenSSL stopped partway through the root section, if it did
  bool error_is_fatal = false;         // without config_diagnostics, programs carry on
  std::vector<std::string> providers;  // the active ones, in the order in which OpenSSL asks them
  Properties properties;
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
