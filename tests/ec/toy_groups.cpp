#include "tests/ec/toy_groups.hpp"

#include "asm/portable/gf2m.hpp"
#include "provider/ec/binary/field_group.hpp"

namespace meshcrypt::ec::binary {

std::unique_ptr<Group> make_toy_group(const CurveParameters& curve, const Scalars& scalars) {
  // Narrow tables, so that these short scalars still span several rows.
  constexpr TableShapes tables{.comb_width = 3, .fresh_width = 5, .earned_width = 4, .earned_rows = 2};
  const auto make = curve.field.degree == gf11.degree
                        ? FieldGroup<portable::Gf2m, FieldPlan{gf11, tables}>::make
                        : FieldGroup<portable::Gf2m, FieldPlan{gf13, tables, true, false}>::make;
  return std::unique_ptr<Group>{make(curve, scalars)};
}

}  // namespace meshcrypt::ec::binary
