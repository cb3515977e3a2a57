#pragma once

#include <functional>
#include <string>

namespace meshcrypt::setup {

// Runs `work` in a child process, and returns its reply. If it throws, crashes or passes a limit, this throws Error.
//
// A config can load any code and cannot be unloaded, so each is tried in a process of its own.
std::string in_child_process(const std::function<std::string()>& work);

}  // namespace meshcrypt::setup
