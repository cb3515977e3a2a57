// A config's settings, as OpenSSL's parser gives them: with the includes read and the variables expanded.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace meshcrypt::setup {

// Our provider's own section. Administrators may add to it.
inline constexpr const char* provider_section = "meshcrypt_provider";

struct Setting {
  std::string section;
  std::string name;
  std::string value;

  bool operator==(const Setting&) const = default;
  [[nodiscard]] std::string key() const { return section + "::" + name; }
};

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

}  // namespace meshcrypt::setup
