#include "provider/ec/naf.hpp"
#include "provider/ec/prime/multiply.hpp"
#include "provider/ec/prime/table.hpp"

namespace meshcrypt::ec::prime {
namespace {

constexpr NafShape earned{8, 8};
constexpr NafShape fresh{5, 1};
static_assert(earned.row_size() <= max_row_size);

class PublicSum {
 public:
  explicit PublicSum(const Model& curve) : curve_(curve), law_(curve.law), entries_(curve.scalars) {}

  // At most twice.
  void include(const Scalar& k, const BasePoint& p) {
    const auto fill = [&](NafShape shape, std::span<Limb> limbs) {
      Table::fill(law_, law_.lift(curve_.from_affine(p.point)), shape.row_size(), shape.stretch(curve_.scalars), limbs);
      return true;
    };
    const Limb* table = p.window.use<Limb>(Table::limbs_in(law_, earned.rows * earned.row_size()),
                                           [&](std::span<Limb> limbs) { return fill(earned, limbs); });
    if (table != nullptr) return include(k, false, table, earned);

    Limb* row = rows_[rows_used_++].limbs.data();
    fill(fresh, {row, Table::limbs_in(law_, fresh.row_size())});
    if (!curve_.splitter) return include(k, false, row, fresh);

    Limb* mapped = rows_[rows_used_++].limbs.data();
    Table{law_, row, fresh.row_size()}.map(curve_.beta, mapped);
    const auto [k0, k1] = curve_.splitter->split(k);
    include(k0.size, k0.negative.declassify(), row, fresh);
    include(k1.size, k1.negative.declassify(), mapped, fresh);
  }

  [[nodiscard]] Point total() const {
    Point sum{};
    NormalPoint term{};
    entries_.run([&](std::size_t count) { law_.twice(sum, count); },
                 [&](const void* entry, bool negative) {
                   read_entry(law_, static_cast<const Limb*>(entry), 0, term);
                   if (negative) law_.field.negate(term.y, term.y);
                   law_.add_vartime(sum, term);
                 });
    return sum;
  }

 private:
  void include(const Scalar& k, bool negative, const Limb* table, NafShape shape) {
    entries_.include(Naf::of_vartime(k, shape.width), negative, table, shape, Table::limbs_in(law_, 1) * sizeof(Limb));
  }

  const Model& curve_;
  const Law& law_;
  Interleaving entries_;
  std::size_t rows_used_ = 0;
  std::array<FreshRow<fresh.row_size()>, 4> rows_;
};

}  // namespace

Point public_multiple_vartime(const Model& curve, const Scalar& k, const BasePoint& p) {
  PublicSum sum{curve};
  sum.include(k, p);
  return sum.total();
}

Point public_sum_vartime(const Model& curve, const Scalar& u, const BasePoint& p, const Scalar& v, const BasePoint& q) {
  PublicSum sum{curve};
  sum.include(u, p);
  sum.include(v, q);
  return sum.total();
}

}  // namespace meshcrypt::ec::prime
