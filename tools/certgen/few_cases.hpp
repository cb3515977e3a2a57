// Keeps a message short however many cases it has: the first few, and a count of the rest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/common/text/words.hpp"

namespace meshcrypt::certgen {

class FewCases {
 public:
  void add(const std::string& text) {
    if (++count_ <= max_shown) shown_.push_back(text);
  }

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] const std::vector<std::string>& shown() const { return shown_; }
  [[nodiscard]] std::size_t not_shown() const { return count_ - shown_.size(); }

  // "a, b, c, d, e, and 7 more"
  [[nodiscard]] std::string joined(std::string_view separator) const {
    std::string text = tools::join(shown_, separator);
    if (not_shown() != 0) text.append(separator).append("and " + std::to_string(not_shown()) + " more");
    return text;
  }

 private:
  static constexpr std::size_t max_shown = 5;

  std::vector<std::string> shown_;
  std::size_t count_ = 0;
};

}  // namespace meshcrypt::certgen
