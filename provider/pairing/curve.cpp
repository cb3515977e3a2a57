#include "provider/pairing/curve.hpp"

namespace meshcrypt::pairing {

std::unique_ptr<Curve> Curve::make(const Arithmetic& arithmetic) {
  auto order = arithmetic.make_scalars(Scalar::from_hex(base_curve.order), 0);
  auto residues = arithmetic.make_scalars(base_field.modulus, 0);
  if (!order || !residues) return nullptr;
  return std::make_unique<Curve>(std::move(order), Field{std::move(residues), arithmetic.fit}, arithmetic.quadratic);
}

Curve::Curve(std::unique_ptr<ec::Scalars> order, Field field, const fp2::Routines& quadratic)
    : scalars_(std::move(order)),
      model_(base_curve, *scalars_, std::move(field)),
      twist_{{model_.law.field, quadratic}, true} {}

void Curve::reduce(Bytes number, MutableBytes key) const {
  then_wipe_stack([&] { scalars.reduce(number).to_bytes(key); });
}

ct::Mask Curve::is_private_key(Bytes key) const {
  return then_wipe_stack([&] { return scalars.in_range(Scalar::from_bytes(key)); });
}

}  // namespace meshcrypt::pairing
