// Standard input as lines of text. Failures throw Error.
#pragma once

#include <functional>
#include <string>

namespace meshcrypt::tws {

// Calls take() with each line that is not blank as soon as it has come, and returns at the end. Of a file, it takes
// only the last. A line of more than `limit` bytes is skipped, with a notice.
void follow_lines(std::size_t limit, const std::function<void(const std::string&)>& take);

}  // namespace meshcrypt::tws
