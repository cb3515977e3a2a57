// Which settings turn meshcrypt on in a given config.
//
// OpenSSL runs the modules of the root section in order, and runs one again under a name with a suffix. So ours go in
// as `providers.meshcrypt` and `alg_section.meshcrypt`, ahead of the file's own, with sections of their own. They copy
// nothing and override nothing: whatever the file says, now or after an edit, runs later and has the last word. They
// are written as `section::name`, which does not change the section that the lines after them are in.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/meshcrypt/survey.hpp"

namespace meshcrypt::setup {

inline constexpr std::size_t max_property_lines = 8;

struct Plan {
  std::string text;
  std::vector<std::string> keys;  // of the settings that it adds
  std::string extended_key;       // of the default_properties that gains a clause, if one does
};

// The ways to turn it on in `text`, which `before` describes, best first. Only loading one shows whether it is right.
// `module` is the module's path, unless OpenSSL finds it by name. Throws Error if there is no way.
std::vector<Plan> plans(std::string_view text, const Survey& before, const std::optional<std::string>& module);

}  // namespace meshcrypt::setup
