#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace meshcrypt::setup {

inline constexpr unsigned max_child_seconds = 20;
inline constexpr std::size_t max_reply_size = std::size_t{16} << 20;

// Runs `work` in a child process, and returns its strings, which must hold no NUL. If it throws, crashes or passes a
// limit, this throws Error.
//
// A config can load any code and cannot be unloaded, so each is tried in a process of its own.
std::vector<std::string> in_child_process(const std::function<std::vector<std::string>()>& work);

}  // namespace meshcrypt::setup
