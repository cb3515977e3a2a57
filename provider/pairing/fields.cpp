#include "provider/pairing/fields.hpp"

namespace meshcrypt::pairing {

void QuadraticField::product_less_square(Fp2& out, const Fp2& a, const Fp2& b, const Fp2& c) const {
  Wide ab, cc;
  multiply(ab, a, b);
  square(cc, c);
  subtract(ab, ab, cc);
  reduce(out, ab);
}

void QuadraticField::assign_if(ct::Mask condition, Fp2& out, const Fp2& a) {
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = select(condition, a[i], out[i]);
}

Fp QuadraticField::norm(const Fp2& a) const {
  Fp2 squared;
  base.squares(squared[0], a[0], squared[1], a[1]);
  return base.sum(squared[0], squared[1]);
}

Fp2 QuadraticField::inverse_by(const Fp& inverse_of_norm, Fp2 a) const {
  conjugate(a);
  scale(a, a, inverse_of_norm);
  return a;
}

Fp number_of(const Field& f, const Fp& element) { return f.product(element, Fp::from_limb(1)); }
Fp element_of(const Field& f, const Fp& number) { return f.element(f.raw(number)); }

Fp constant(const Field& f, const Literal& literal) {
  std::string_view hex = literal[0];
  const bool is_negative = hex.starts_with('-');
  if (is_negative) hex.remove_prefix(1);
  const Fp size = element_of(f, Fp::from_hex(hex));
  return is_negative ? f.difference({}, size) : size;
}

Fp2 constant(const QuadraticField& f, const Literal& literal) {
  return {constant(f.base, {literal[0]}), constant(f.base, {literal[1]})};
}

}  // namespace meshcrypt::pairing
