#include "provider/ec/prime/model.hpp"

namespace meshcrypt::ec::prime {

Model::Model(const CurveParameters& curve, const Scalars& order, Field field)
    : scalars(order), law{std::move(field), curve.a == "0"} {
  const Field& f = law.field;
  const auto constant = [&](std::string_view hex) { return f.element(Coordinate::from_hex(hex)); };
  const Element r_squared = f.element(f.raw(f.one()));
  const auto unit = Element::from_limb(1);
  in_ = {r_squared, r_squared};
  out_ = {unit, unit};
  b_ = constant(curve.b);
  if (law.a_is_zero) {
    splitter.emplace(curve.endomorphism, scalars.order());
    beta = constant(curve.endomorphism.beta);
    return;
  }
  f.negate(a_, constant("3"));
  const Element a = constant(curve.a);
  if (f.equal_vartime(a, a_)) return;
  const Element z = *f.square_root_vartime(*f.square_root_vartime(f.product(a_, f.inverse_vartime(a))));
  const Element zzz = f.product(z, f.product(z, z));
  b_ = f.product(b_, f.product(zzz, zzz));
  law.scale(in_, z);
  law.scale(out_, f.inverse_vartime(z));
}

NormalPoint Model::from_affine(const AffinePoint& p) const {
  NormalPoint result{};
  law.field.products(result.x, Field::raw(p.x), in_.x, result.y, Field::raw(p.y), in_.y);
  return result;
}

AffinePoint Model::to_affine(const NormalPoint& p) const {
  NormalPoint result;
  law.field.products(result.x, p.x, out_.x, result.y, p.y, out_.y);
  return {law.field.raw(result.x), law.field.raw(result.y)};
}

AffinePoint Model::to_affine(const Point& finite, const Element& inverse_z) const {
  NormalPoint normal{finite.x, finite.y};
  law.scale(normal, inverse_z);
  return to_affine(normal);
}

Element Model::y_squared(const Element& x) const {
  const Field& f = law.field;
  return f.sum(f.product(f.sum(f.product(x, x), a_), x), b_);
}

}  // namespace meshcrypt::ec::prime
