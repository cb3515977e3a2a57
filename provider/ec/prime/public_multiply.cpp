#include "provider/ec/prime/multiply.hpp"
#include "provider/ec/prime/table.hpp"

namespace meshcrypt::ec::prime {
namespace {

constexpr NafShape earned{8, 8};
constexpr NafShape fresh{5, 1};
static_assert(earned.row_size() <= max_row_size);

class PublicSum {
 public:
  explicit PublicSum(const Model& curve) : curve_(curve), law_(curve.law) {}

  // At most twice.
  void include(const Scalar& k, const BasePoint& p) {
    const std::size_t stretch = ceil_div(curve_.scalars.bits() + 1, earned.rows);
    const Limb* table =
        p.window.use<Limb>(Table::limbs_in(law_, earned.rows * earned.row_size()), [&](std::span<Limb> limbs) {
          Table::fill(law_, curve_.from_affine(p.point), earned.row_size(), stretch, limbs);
          return true;
        });
    if (table != nullptr) return add_term(k, false, table, earned, stretch);

    const auto row = std::span{rows_[count_].limbs}.first(Table::limbs_in(law_, fresh.row_size()));
    Table::fill(law_, curve_.from_affine(p.point), fresh.row_size(), 0, row);
    if (!curve_.splitter) return add_term(k, false, row.data(), fresh, curve_.scalars.bits() + 1);

    Table{law_, row.data(), fresh.row_size()}.map(curve_.beta, rows_[count_ + 1].limbs.data());
    for (const auto& [size, negative] : curve_.splitter->split(k)) {
      add_term(size, negative.declassify(), rows_[count_].limbs.data(), fresh, curve_.splitter->bits() + 1);
    }
  }

  [[nodiscard]] Point total() const {
    Point sum{};
    NormalPoint entry{};
    interleave<Term>(
        std::span{terms_}.first(count_), [&](std::size_t count) { law_.twice(sum, count); },
        [&](const Term& term, std::size_t row, int digit) {
          term.table.look_up_vartime(entry, row, term.negative ? -digit : digit);
          law_.add_vartime(sum, entry);
        });
    return sum;
  }

 private:
  struct Term {
    std::array<Digit, Element::bits + earned.rows> digits;
    bool negative;
    Table table;
    NafShape shape;
    std::size_t stretch;
  };

  void add_term(const Scalar& k, bool negative, const Limb* table, NafShape shape, std::size_t stretch) {
    Term& term = terms_[count_++];
    term = {{}, negative, {law_, table, shape.row_size()}, shape, stretch};
    curve_.scalars.non_adjacent_form_vartime(k, shape.width, term.digits);
  }

  const Model& curve_;
  const Law& law_;
  std::array<FreshRow<fresh.row_size()>, 4> rows_;
  std::array<Term, 4> terms_;
  std::size_t count_ = 0;
};

}  // namespace

Point public_sum_vartime(const Model& curve, const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q) {
  PublicSum sum{curve};
  sum.include(u, p);
  sum.include(v, q);
  return sum.total();
}

}  // namespace meshcrypt::ec::prime
