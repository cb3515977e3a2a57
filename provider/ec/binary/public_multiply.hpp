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
    const std::array<std::pair<const Scalar&, const BasePoint&>, 2> terms{{{u, p}, {v, q}}};
    std::array<std::array<TableEntry<F>, fresh.row_size()>, 2> own_rows;
    std::array<bool, 2> by_buckets{};
    Interleaving entries{scalars_};
    for (std::size_t i = 0; i < terms.size(); ++i) {
      by_buckets[i] = !include(terms[i].first, terms[i].second, own_rows[i], entries);
    }
    Point<F> sum = horner(entries);
    if constexpr (Plan.has_koblitz_curve) {
      for (std::size_t i = 0; i < terms.size(); ++i) {
        if (by_buckets[i]) sum.add(bucket_sum(terms[i].first, terms[i].second.point), curve_);
      }
    }
    return sum;
  }

 private:
  // A point that has not earned a table gets one short row or, on a Koblitz curve, as many buckets.
  static constexpr NafShape fresh{Plan.tables.fresh_width, 1};

  // A sum whose first term costs nothing, and its second less. Frobenius maps leave Z at 1.
  struct Sum {
    Point<F> point = Point<F>::infinity();
    int terms = 0;

    void add(const NormalPoint<F>& p, const Equation<F>& curve) {
      if (++terms == 1) {
        point = Point<F>::from(p);
      } else if (Plan.has_koblitz_curve && terms == 2 && curve.b_is_one) {
        point.add_to_normal(p, curve);
      } else {
        point.add(p, curve);
      }
    }
  };

  [[nodiscard]] bool in_base_tau() const {
    return Plan.has_koblitz_curve && (!Plan.has_other_curve || tau_ != nullptr);
  }

  // Multiplies by the base to the power `count`.
  void shift(Point<F>& p, std::size_t count) const {
    if (in_base_tau()) return p.frobenius(static_cast<int>(count));
    for (; count > 0; --count) p.twice(curve_);
  }

  [[gnu::noinline]] void fill(const AffinePoint& p, NafShape shape, std::span<Point<F>> scratch,
                              std::span<TableEntry<F>> table) const {
    auto base = Point<F>::from(curve_.from_affine(p));
    for (std::size_t i = 0; i < shape.rows; ++i) {
      if (i > 0) shift(base, shape.stretch(scalars_));
      const auto row = scratch.subspan(i * shape.row_size(), shape.row_size());
      if (in_base_tau()) {
        tau_multiples<F>({base.x, base.l}, tau_digits(tau_->mu(), shape.width), curve_, row);  // tau leaves Z = 1
      } else {
        odd_multiples(base, curve_, row);
      }
    }
    normalise<F>(scratch, table);
  }

  // Returns false if the term is to go by buckets.
  [[gnu::noinline]] bool include(const Scalar& k, const BasePoint& p, std::span<TableEntry<F>> own_row,
                                 Interleaving& entries) const {
    const NafShape earned{p.is_generator ? Plan.tables.generator_width : Plan.tables.earned_width,
                          Plan.tables.earned_rows};
    const auto* table = p.window.use<TableEntry<F>>(earned.rows * earned.row_size(), [&](std::span<TableEntry<F>> out) {
      const auto scratch = allocate_array<Point<F>>(out.size());
      if (scratch) fill(p.point, earned, {scratch.get(), out.size()}, out);
      return scratch != nullptr;
    });
    const NafShape shape = table != nullptr ? earned : fresh;
    if (table == nullptr) {
      if (in_base_tau()) return false;
      std::array<Point<F>, fresh.row_size()> scratch;
      fill(p.point, fresh, scratch, own_row);
      table = own_row.data();
    }
    entries.include(in_base_tau() ? tau_->non_adjacent_form_vartime(k, shape.width) : Naf::of_vartime(k, shape.width),
                    false, table, shape, sizeof *table);
    return true;
  }

  [[nodiscard, gnu::noinline]] Point<F> horner(const Interleaving& entries) const {
    Sum sum;
    entries.run([&](std::size_t count) { shift(sum.point, count); },
                [&](const void* entry, bool negative) {
                  sum.add(static_cast<const TableEntry<F>*>(entry)->point().negated_if(ct::Mask::from_bit(negative)),
                          curve_);
                });
    return sum.point;
  }

  // Yao's method. Bucket u collects the tau^i P whose digit is u, and the steps that would have made a table, run
  // backwards, then multiply it by alpha_u. There is no table to normalise, and tau acts on two coordinates, not three.
  [[nodiscard, gnu::noinline]] Point<F> bucket_sum(const Scalar& k, const AffinePoint& p) const {
    const Naf form = tau_->non_adjacent_form_vartime(k, fresh.width);
    std::array<Sum, fresh.row_size()> buckets;
    NormalPoint<F> power = curve_.from_affine(p);
    int exponent = 0;
    for (const auto [position, digit] : form.terms()) {
      F::square_two(power.x, power.l, position - std::exchange(exponent, position));
      buckets[std::abs(digit) / 2].add(power.negated_if(ct::Mask::from_bit(digit < 0 ? 1 : 0)), curve_);
    }
    const auto& steps = tau_digits(tau_->mu(), fresh.width).steps;
    for (std::size_t i = buckets.size() - 1; i-- > 0;) {
      const TauDigits::Step& step = steps[i];
      Point<F>& bucket = buckets[step.target].point;
      buckets[0].point.add(bucket, curve_, step.negate_one);
      bucket.frobenius(step.shift);
      buckets[step.source].point.add(bucket, curve_, step.negate_source);
    }
    return buckets[0].point;
  }

  const Scalars& scalars_;
  const TauRecoder* tau_;
  const Equation<F>& curve_;
};

}  // namespace meshcrypt::ec::binary
