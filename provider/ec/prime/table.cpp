#include "provider/ec/prime/table.hpp"

#include "provider/ec/prime/windows.hpp"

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

}  // namespace

void Table::fill(const Law& law, Point base, std::size_t row_size, std::size_t spacing, std::span<Limb> out) {
  for (std::size_t start = 0; start < out.size(); start += limbs_in(law, row_size)) {
    if (start > 0) law.twice(base, spacing - 1);
    Limb* row = &out[start];
    base = odd_multiples<max_row_size>(
        law, base, row_size, [&](std::size_t i, NormalPoint& entry) { read_entry(law, row, i, entry); },
        [&](std::size_t i, const NormalPoint& entry) { write_entry(law, row, i, entry); });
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
  law_.field.kernel().scan(out.x, out.y, limbs_ + limbs_in(law_, row * row_size_), row_size_, index_of(digit));
  law_.negate_if(is_negative(digit), out.y);
}

}  // namespace meshcrypt::ec::prime
