#pragma once

#include <stdexcept>

namespace meshcrypt::tools {

// A failure whose message names the cause and is fit to show to the user as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace meshcrypt::tools
