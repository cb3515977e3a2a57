// Each command prints its result and returns the exit status. If enable or disable throws, the file is as it was.
#pragma once

#include <string>

namespace meshcrypt::setup {

int enable(const std::string& path);
int disable(const std::string& path);
int status(const std::string& path, bool as_json);

}  // namespace meshcrypt::setup
