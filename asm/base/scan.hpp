// Reading a table by a secret index.
//
// A Unit is a register, with load, splat_index, equal_indices and pick(sum, mask, entry), which adds `entry` to a sum
// of at most one.
#pragma once

#include "asm/base/gfp_kernel.hpp"
#include "asm/base/polynomial.hpp"

namespace meshcrypt {

// Reads `count` entries of Size units each, and keeps one.
template <class Unit, int Size>
[[gnu::always_inline]] inline void scan(typename Unit::Type (&found)[Size], const void* row, std::size_t count,
                                        std::uint32_t wanted) {
  const auto* entry = static_cast<const typename Unit::Type*>(row);
  const auto target = Unit::splat_index(wanted);
  auto index = Unit::splat_index(0);
  gf2x::unrolled<Size>([&]<int I>() { found[I] = typename Unit::Type{}; });
#pragma GCC unroll 4
  for (; count > 0; --count, entry += Size) {
    const auto mask = Unit::equal_indices(index, target);
    gf2x::unrolled<Size>([&]<int I>() { found[I] = Unit::pick(found[I], mask, Unit::load(entry + I)); });
    index += Unit::splat_index(1);
  }
}

namespace gfp {

template <class Unit, std::size_t Bytes>
[[gnu::flatten]] void scan_pairs(Element& x, Element& y, const Limb* row, std::size_t count, std::uint32_t wanted) {
  typename Unit::Type found[2 * Bytes / sizeof(typename Unit::Type)];
  scan<Unit>(found, row, count, wanted);
  std::memcpy(&x, found, Bytes);
  std::memcpy(&y, reinterpret_cast<const std::byte*>(found) + Bytes, Bytes);
}

// Sets Kernel::scan. It takes the Wide unit where a whole number of those make a pair.
template <class Unit, class Wide = Unit>
void fit_scan(Kernel& kernel) {
  kernel.scan = for_size(kernel, []<std::size_t Bytes> {
    return scan_pairs<std::conditional_t<2 * Bytes % sizeof(typename Wide::Type) == 0, Wide, Unit>, Bytes>;
  });
}

}  // namespace gfp
}  // namespace meshcrypt
