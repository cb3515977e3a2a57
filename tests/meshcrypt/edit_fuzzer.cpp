// Whatever the text, undoing an edit gives it back.
#include <cstdint>
#include <cstdlib>

#include "tools/meshcrypt/edit.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::setup;
  const std::string text = without_fragment(without_edit({reinterpret_cast<const char*>(data), size}));
  // Removing lines can bring a byte-order mark to the front, and so uncover more.
  if (without_edit(text) != text) return 0;

  Edit edit{{"a::b = c"}, {}, std::nullopt};
  if (size % 2 == 0) edit.tail = {"d::e = f"};
  if (without_edit(with_edit(text, edit)) != text) std::abort();
  for (const std::size_t offset : property_values(text)) {
    edit.value_offset = offset;
    if (without_edit(with_edit(text, edit)) != text) std::abort();
  }
  return 0;
}
