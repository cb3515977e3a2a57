// Public scalars in width-w non-adjacent form, in base 2 or tau, and Horner's rule over several at once.
#pragma once

#include "provider/ec/digits.hpp"

namespace meshcrypt::ec {

// A form is at most this much longer than the order.
inline constexpr std::size_t naf_excess = 7;

// The digits that are not zero, from the lowest up. They lie at least `width` apart, which is 5 or more unless the
// scalar is short.
class Naf {
 public:
  struct Term {
    std::uint16_t position;
    Digit digit;
  };

  static constexpr std::size_t max_terms = ceil_div(max_bits + naf_excess, 5);

  // In base 2.
  static Naf of_vartime(const Scalar& k, int width);

  void append(std::size_t position, int digit) {
    terms_[size_++] = {static_cast<std::uint16_t>(position), static_cast<Digit>(digit)};
  }
  [[nodiscard]] std::span<const Term> terms() const { return {terms_.data(), size_}; }

 private:
  std::size_t size_ = 0;
  std::array<Term, max_terms> terms_;
};

// A table for such forms. It has a row for each of several stretches of the positions, which cuts the number of
// doublings or Frobenius maps.
struct NafShape {
  int width;
  std::size_t rows;

  [[nodiscard]] constexpr std::size_t row_size() const { return std::size_t{1} << (width - 2); }
  [[nodiscard]] std::size_t stretch(const Scalars& scalars) const {
    return ceil_div(scalars.bits() + naf_excess, rows);
  }
};

// The table entries that some forms call for, sorted by their positions within a stretch. The forms together are no
// longer than two whole scalars.
class Interleaving {
 public:
  explicit Interleaving(const Scalars& scalars) : scalars_(scalars) {}

  // The table's entries have `entry_size` bytes each. With `negative`, the form counts against the sum.
  void include(const Naf& form, bool negative, const void* table, NafShape shape, std::size_t entry_size);

  // shift(count) multiplies the sum by that power of the base, and add(entry, negative) adds to it.
  template <class Shift, class Add>
  void run(Shift shift, Add add) const {
    for (std::size_t position = top_, shifted_to = top_;; --position) {
      if (first_[position] == 0 && position > 0) continue;
      if (shifted_to > position) shift(shifted_to - position);
      shifted_to = position;
      for (std::size_t i = first_[position]; i != 0; i = links_[i].next) add(links_[i].entry, links_[i].negative);
      if (position == 0) return;
    }
  }

 private:
  struct Link {
    const void* entry;
    bool negative;
    std::uint8_t next;
  };
  static_assert(2 * Naf::max_terms + 4 < 256);

  const Scalars& scalars_;
  std::size_t top_ = 0;
  std::uint8_t used_ = 0;
  std::array<std::uint8_t, max_bits + naf_excess> first_{};  // link 0 ends a list
  std::array<Link, 256> links_;
};

}  // namespace meshcrypt::ec
