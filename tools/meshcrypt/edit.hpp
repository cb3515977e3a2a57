// Adding our lines to the text of a config, and taking them out again. This knows nothing of what the text means.
//
// Each added line ends in a mark. So no other line is ever removed, wherever it is put and whatever else is edited.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace meshcrypt::setup {

struct Edit {
  std::vector<std::string> head;  // lines for the start of the file
  std::vector<std::string> tail;  // and for its end
  // One of property_values(), to be given the preference for meshcrypt as its first clause.
  std::optional<std::size_t> value_offset;
  bool value_is_empty = false;
};

std::string with_edit(std::string_view text, const Edit& edit);

// Undoes with_edit(), and keeps all later changes.
std::string without_edit(std::string_view text);

// Where the value starts in each line that seems to set default_properties.
std::vector<std::size_t> property_values(std::string_view text);

// Without any line that includes .../meshcrypt/openssl.cnf, which overrides settings of the file that includes it.
std::string without_fragment(std::string_view text);

}  // namespace meshcrypt::setup
