// What must hold before a config is changed. Each throws Error, with the reason, if it does not.
#pragma once

#include <string>

#include "tools/meshcrypt/plan.hpp"
#include "tools/meshcrypt/survey.hpp"

namespace meshcrypt::setup {

// The config and the system leave room for meshcrypt.
void require_suitable(const Survey& before);

// With the plan, meshcrypt answers and all else is as before.
void require_only_change(const Survey& before, const Plan& plan, const Survey& after);

// Nothing was in force only thanks to an include of meshcrypt/openssl.cnf.
void require_nothing_rests_on_fragment(const Survey& with_fragment, const Survey& after);

// Every program, root's too, loads what the system's config names. So only root and that file's owner and group may be
// able to replace the module. The config and the module's folder are named without symbolic links.
void require_trusted_module(const std::string& config, const std::string& module);

}  // namespace meshcrypt::setup
