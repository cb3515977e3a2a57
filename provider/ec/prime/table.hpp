// Tables of a public point's odd multiples: making them, and reading them by secret or public digits. An entry is x and
// y, end to end in the field's own limbs.
#pragma once

#include "provider/ec/digits.hpp"
#include "provider/ec/prime/law.hpp"

namespace meshcrypt::ec::prime {

inline constexpr std::size_t max_row_size = 64;

// Room for a row that is made afresh for one operation.
template <std::size_t Size>
struct alignas(cache_line) FreshRow {
  std::array<Limb, Size * sizeof(NormalPoint) / sizeof(Limb)> limbs;
};

// By a public index.
void read_entry(const Law& law, const Limb* row, std::size_t index, NormalPoint& out);

// A view of some rows, each of `row_size` entries.
class Table {
 public:
  Table(const Law& law, const Limb* limbs, std::size_t row_size) : law_(law), limbs_(limbs), row_size_(row_size) {}

  [[nodiscard]] static std::size_t limbs_in(const Law& law, std::size_t entries) {
    return 2 * law.field.kernel().limbs * entries;
  }

  // Writes a row for the finite point P, one for 2^spacing P, and so on.
  static void fill(const Law& law, Point base, std::size_t row_size, std::size_t spacing, std::span<Limb> out);

  // Writes the first row again, with each x times beta.
  void map(const Element& beta, Limb* out) const;

  // By a secret digit.
  void look_up(NormalPoint& out, std::size_t row, int digit) const;

 private:
  const Law& law_;
  const Limb* limbs_;
  std::size_t row_size_;
};

}  // namespace meshcrypt::ec::prime
