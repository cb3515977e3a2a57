#include "provider/ec/prime/table.hpp"

namespace meshcrypt::ec::prime {

void read_entry(const Law& law, const Limb* row, std::size_t index, NormalPoint& out) {
  for_size(law.field.kernel(), [&]<std::size_t Bytes> {
    constexpr std::size_t limbs = Bytes / sizeof(Limb);
    const Limb* entry = row + index * 2 * limbs;
    std::memcpy(&out.x, entry, Bytes);
    std::memcpy(&out.y, entry + limbs, Bytes);
  });
}

namespace {

void write_entry(const Law& law, Limb* row, std::size_t index, const NormalPoint& p) {
  for_size(law.field.kernel(), [&]<std::size_t Bytes> {
    constexpr std::size_t limbs = Bytes / sizeof(Limb);
    Limb* entry = row + index * 2 * limbs;
    std::memcpy(entry, &p.x, Bytes);
    std::memcpy(entry + limbs, &p.y, Bytes);
  });
}

// Each multiple's z is that of the one before times a ratio, so one inversion serves the row. Returns 2P.
Point fill_row(const Law& law, const Point& p, std::size_t size, Limb* row) {
  const Field& f = law.field;
  Point doubled = p;
  law.twice(doubled);
  NormalPoint step{doubled.x, doubled.y};
  NormalPoint multiple{p.x, p.y};
  law.scale(multiple, p.y);  // as doubling scaled z

  std::array<Element, max_row_size> ratios;
  Element z = doubled.z;
  for (std::size_t i = 1; i < size; ++i) {
    write_entry(law, row, i - 1, multiple);
    law.add_with_same_z(step, multiple, ratios[i]);
    f.multiply(z, z, ratios[i]);
  }
  Element inverse = f.inverse_vartime(z);
  for (std::size_t i = size; i-- > 0;) {
    if (i + 1 < size) {
      read_entry(law, row, i, multiple);
      f.multiply(inverse, inverse, ratios[i + 1]);
    }
    law.scale(multiple, inverse);
    write_entry(law, row, i, multiple);
  }
  return doubled;
}

}  // namespace

void Table::fill(const Law& law, const NormalPoint& p, std::size_t row_size, std::size_t spacing, std::span<Limb> out) {
  Point base = law.lift(p);
  for (std::size_t start = 0; start < out.size(); start += limbs_in(law, row_size)) {
    if (start > 0) law.twice(base, spacing - 1);
    base = fill_row(law, base, row_size, &out[start]);
  }
}

void Table::map(const Element& beta, Limb* out) const {
  NormalPoint even;
  NormalPoint odd;
  for (std::size_t i = 0; i < row_size_; i += 2) {
    read_entry(law_, limbs_, i, even);
    read_entry(law_, limbs_, i + 1, odd);
    law_.field.products(even.x, even.x, beta, odd.x, odd.x, beta);
    write_entry(law_, out, i, even);
    write_entry(law_, out, i + 1, odd);
  }
}

void Table::look_up(NormalPoint& out, std::size_t row, int digit) const {
  const Field& f = law_.field;
  f.kernel().scan(out.x, out.y, limbs_ + limbs_in(law_, row * row_size_), row_size_, index_of(digit));
  Element minus_y;
  f.negate(minus_y, out.y);
  f.assign_if(is_negative(digit), out.y, minus_y);
}

}  // namespace meshcrypt::ec::prime
