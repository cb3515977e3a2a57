// u P + v Q for public scalars, by interleaving width-w non-adjacent forms. The base of the digits is tau on a Koblitz
// curve and 2 on the others.
#pragma once

#include "provider/ecdsa/group.hpp"
#include "provider/ecdsa/table.hpp"

namespace meshcrypt::ecdsa {

template <class F>
class Interleaving {
 public:
  Interleaving(const CurveParameters& curve, const Scalars& scalars, const CoefficientA<F>& a)
      : scalars_(scalars), a_(a), mu_(curve.is_koblitz() ? curve.mu() : 0) {}

  [[nodiscard]] Point<F> sum_vartime(const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q) const {
    std::array<Term, 2> terms;
    prepare(terms[0], u, p);
    prepare(terms[1], v, q);
    // An exceptional addition, which only contrived scalars meet, leaves Z = 0 to the end.
    const Point<F> quick = horner(terms, false);
    return quick.z.is_zero().declassify() ? horner(terms, true) : quick;
  }

 private:
  // A point that has earned a table has a row for each of several stretches of the digits, which cuts the number of
  // doublings or Frobenius maps. Any other gets one short row.
  struct Shape {
    int width;
    std::size_t rows;
    [[nodiscard]] constexpr std::size_t row_size() const { return std::size_t{1} << (width - 2); }
  };
  static constexpr Shape earned = F::degree < 100 ? Shape{4, 2} : Shape{8, 8};
  static constexpr Shape fresh{F::degree < 400 ? 5 : 6, 1};

  struct Term {
    std::array<Digit, F::degree + naf_excess + earned.rows> digits;
    std::array<TableEntry<F>, fresh.row_size()> own_row;
    const TableEntry<F>* table;
    Shape shape;
    std::size_t stretch;
  };

  [[nodiscard]] std::size_t stretch(Shape shape) const { return ceil_div(scalars_.bits() + naf_excess, shape.rows); }

  // Multiplies by the base to the power `count`.
  void shift(Point<F>& p, std::size_t count) const {
    if (mu_ != 0) return p.frobenius(static_cast<int>(count));
    for (; count > 0; --count) p.twice(a_);
  }

  void fill(const AffinePoint& p, Shape shape, std::span<Point<F>> scratch, std::span<TableEntry<F>> table) const {
    auto base = Point<F>::from(p);
    for (std::size_t i = 0; i < shape.rows; ++i) {
      if (i > 0) shift(base, stretch(shape));
      const auto row = scratch.subspan(i * shape.row_size(), shape.row_size());
      if (mu_ != 0) {
        tau_multiples(base, tau_digits(mu_, shape.width), row);
      } else {
        odd_multiples(base, a_, row);
      }
    }
    normalise<F>(scratch, table);
  }

  void prepare(Term& term, const Scalar& k, const BasePoint& p) const {
    term.table = p.window.use<TableEntry<F>>(earned.rows * earned.row_size(), [&](std::span<TableEntry<F>> table) {
      const auto scratch = allocate_array<Point<F>>(table.size());
      if (scratch) fill(p.point, earned, {scratch.get(), table.size()}, table);
      return scratch != nullptr;
    });
    term.shape = term.table != nullptr ? earned : fresh;
    if (term.table == nullptr) {
      std::array<Point<F>, fresh.row_size()> scratch;
      fill(p.point, fresh, scratch, term.own_row);
      term.table = term.own_row.data();
    }
    term.stretch = stretch(term.shape);
    term.digits.fill(0);
    scalars_.non_adjacent_form_vartime(k, term.shape.width, term.digits);
  }

  [[nodiscard, gnu::noinline]] Point<F> horner(const std::array<Term, 2>& terms, bool complete) const {
    Point<F> sum{};
    bool started = false;
    std::size_t sum_position = 0;  // the sum has yet to be shifted this far
    for (std::size_t position = std::max(terms[0].stretch, terms[1].stretch); position-- > 0;) {
      for (const Term& term : terms) {
        for (std::size_t row = 0; position < term.stretch && row < term.shape.rows; ++row) {
          const int digit = term.digits[row * term.stretch + position];
          if (digit == 0) continue;
          const auto entry = look_up_vartime(term.table + row * term.shape.row_size(), digit);
          if (sum_position > position) shift(sum, sum_position - position);
          sum_position = position;
          if (!std::exchange(started, true)) {
            sum = Point<F>::from(entry);
          } else if (complete) {
            sum.add(entry, a_);
          } else {
            sum.add_distinct(entry);
          }
        }
      }
    }
    shift(sum, sum_position);
    return sum;
  }

  const Scalars& scalars_;
  const CoefficientA<F>& a_;
  int mu_;  // 0 unless the curve is a Koblitz curve
};

}  // namespace meshcrypt::ecdsa
