#include "provider/ec/naf.hpp"

#include <cstdlib>

namespace meshcrypt::ec {

Naf Naf::of_vartime(const Scalar& k, int width) {
  Naf form;
  Limb carry = 0;  // what negative digits have borrowed from the bits above them
  for (std::size_t position = 0, bits = k.bit_length_vartime(); position <= bits;) {
    const auto window = static_cast<std::uint32_t>(k.limb_at(position) + carry);
    const int zeros = std::countr_zero(window | 1U << 16);
    position += static_cast<std::size_t>(zeros);
    if (zeros == 16) continue;
    const int digit = signed_residue(window >> zeros, width);
    form.append(position, digit);
    carry = digit < 0 ? 1 : 0;
    position += static_cast<std::size_t>(width);
  }
  return form;
}

void Interleaving::include(const Naf& form, bool negative, const void* table, NafShape shape, std::size_t entry_size) {
  const std::size_t stretch = shape.stretch(scalars_);
  const auto* row = static_cast<const std::byte*>(table);
  std::size_t start = 0;
  std::size_t top = top_;
  std::uint8_t used = used_;
  for (const auto [at, digit] : form.terms()) {
    for (; at >= start + stretch; start += stretch) row += shape.row_size() * entry_size;
    const std::byte* entry = row + static_cast<std::size_t>(std::abs(digit)) / 2 * entry_size;
    __builtin_prefetch(entry);
    __builtin_prefetch(entry + entry_size - 1);
    links_[++used] = {entry, (digit < 0) != negative, first_[at - start]};
    first_[at - start] = used;
    top = std::max(top, at - start);
  }
  top_ = top;
  used_ = used;
}

}  // namespace meshcrypt::ec
