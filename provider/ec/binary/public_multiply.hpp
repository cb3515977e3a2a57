// u P + v Q for public scalars, from their width-w non-adjacent forms. The base of the digits is tau on a Koblitz curve
// and 2 on the others.
#pragma once

#include <utility>

#include "provider/ec/binary/curves.hpp"
#include "provider/ec/binary/table.hpp"
#include "provider/ec/group.hpp"

namespace meshcrypt::ec::binary {

template <class F, FieldPlan Plan>
class PublicSum {
 public:
  // `tau` is null unless the curve is a Koblitz curve.
  PublicSum(const Scalars& scalars, const TauRecoder* tau, const Equation<F>& curve)
      : scalars_(scalars), tau_(tau), curve_(curve) {}

  [[nodiscard]] Point<F> sum_vartime(const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q) const {
    std::array<Term, 2> terms;
    prepare(terms[0], u, p);
    prepare(terms[1], v, q);
    Point<F> sum = horner(terms);
    if constexpr (Plan.has_koblitz_curve) {
      for (const Term& term : terms) {
        if (term.table == nullptr) sum.add(by_buckets(term), curve_);
      }
    }
    return sum;
  }

 private:
  // A point that has not earned a table gets one short row or, on a Koblitz curve, as many buckets.
  static constexpr NafShape earned{Plan.tables.earned_width, Plan.tables.earned_rows};
  static constexpr NafShape fresh{Plan.tables.fresh_width, 1};

  struct Term {
    std::array<Digit, F::degree + naf_excess + earned.rows> digits;
    std::array<TableEntry<F>, fresh.row_size()> own_row;
    const TableEntry<F>* table;  // null if the term goes by buckets
    const AffinePoint* point;
    NafShape shape;
    std::size_t stretch;  // 0 without a table
  };

  // A sum whose first term costs nothing.
  struct Sum {
    Point<F> point = Point<F>::infinity();
    bool empty = true;

    void add(const NormalPoint<F>& p, const Equation<F>& curve) {
      if (std::exchange(empty, false)) {
        point = Point<F>::from(p);
      } else {
        point.add(p, curve);
      }
    }
  };

  [[nodiscard]] bool in_base_tau() const {
    return Plan.has_koblitz_curve && (!Plan.has_other_curve || tau_ != nullptr);
  }

  [[nodiscard]] std::size_t stretch(NafShape shape) const { return ceil_div(scalars_.bits() + naf_excess, shape.rows); }

  // Multiplies by the base to the power `count`.
  void shift(Point<F>& p, std::size_t count) const {
    if (in_base_tau()) return p.frobenius(static_cast<int>(count));
    for (; count > 0; --count) p.twice(curve_);
  }

  [[gnu::noinline]] void fill(const AffinePoint& p, NafShape shape, std::span<Point<F>> scratch,
                              std::span<TableEntry<F>> table) const {
    auto base = Point<F>::from(curve_.from_affine(p));
    for (std::size_t i = 0; i < shape.rows; ++i) {
      if (i > 0) shift(base, stretch(shape));
      const auto row = scratch.subspan(i * shape.row_size(), shape.row_size());
      if (in_base_tau()) {
        tau_multiples<F>({base.x, base.l}, tau_digits(tau_->mu(), shape.width), curve_, row);  // tau leaves Z = 1
      } else {
        odd_multiples(base, curve_, row);
      }
    }
    normalise<F>(scratch, table);
  }

  void prepare(Term& term, const Scalar& k, const BasePoint& p) const {
    term.point = &p.point;
    term.table = p.window.use<TableEntry<F>>(earned.rows * earned.row_size(), [&](std::span<TableEntry<F>> table) {
      const auto scratch = allocate_array<Point<F>>(table.size());
      if (scratch) fill(p.point, earned, {scratch.get(), table.size()}, table);
      return scratch != nullptr;
    });
    term.shape = term.table != nullptr ? earned : fresh;
    if (term.table == nullptr && !in_base_tau()) {
      std::array<Point<F>, fresh.row_size()> scratch;
      fill(p.point, fresh, scratch, term.own_row);
      term.table = term.own_row.data();
    }
    term.stretch = term.table != nullptr ? stretch(term.shape) : 0;
    term.digits.fill(0);
    if (in_base_tau()) {
      tau_->non_adjacent_form_vartime(k, term.shape.width, term.digits);
    } else {
      scalars_.non_adjacent_form_vartime(k, term.shape.width, term.digits);
    }
  }

  // The terms that have tables, interleaved.
  [[nodiscard, gnu::noinline]] Point<F> horner(const std::array<Term, 2>& terms) const {
    Sum sum;
    interleave<Term>(
        terms, [&](std::size_t count) { shift(sum.point, count); },
        [&](const Term& term, std::size_t row, int digit) {
          sum.add(look_up_vartime(term.table + row * term.shape.row_size(), digit), curve_);
        });
    return sum.point;
  }

  // Yao's method. Bucket u collects the tau^i P whose digit is u, and the steps that would have made a table, run
  // backwards, then multiply it by alpha_u. There is no table to normalise, and tau acts on two coordinates, not three.
  [[nodiscard, gnu::noinline]] Point<F> by_buckets(const Term& term) const {
    std::array<Sum, fresh.row_size()> buckets;
    NormalPoint<F> power = curve_.from_affine(*term.point);
    std::size_t exponent = 0;
    for (std::size_t position = 0; position < term.digits.size(); ++position) {
      const int digit = term.digits[position];
      if (digit == 0) continue;
      const auto [x, l] = F::squares(power.x, power.l, static_cast<int>(position - std::exchange(exponent, position)));
      power = {x, l};
      buckets[std::abs(digit) / 2].add(power.negated_if(ct::Mask::from_bit(digit < 0 ? 1 : 0)), curve_);
    }
    const auto& steps = tau_digits(tau_->mu(), fresh.width).steps;
    for (std::size_t i = buckets.size() - 1; i-- > 0;) {
      const TauDigits::Step& step = steps[i];
      Point<F>& bucket = buckets[step.target].point;
      if (step.negate_one) bucket = bucket.negated();
      buckets[0].point.add(bucket, curve_);
      bucket.frobenius(step.shift);
      buckets[step.source].point.add(step.negate_source != step.negate_one ? bucket.negated() : bucket, curve_);
    }
    return buckets[0].point;
  }

  const Scalars& scalars_;
  const TauRecoder* tau_;
  const Equation<F>& curve_;
};

}  // namespace meshcrypt::ec::binary
