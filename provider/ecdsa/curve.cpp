#include "provider/ecdsa/curve.hpp"

namespace meshcrypt::ecdsa {

std::unique_ptr<Curve> Curve::make(const CurveSet& set, const CurveParameters& parameters) {
  auto scalars = set.make_scalars(Scalar::from_hex(parameters.order), parameters.field.degree);
  auto group = scalars ? set.make_group(parameters, *scalars) : nullptr;
  return group ? std::make_unique<Curve>(parameters, std::move(scalars), std::move(group)) : nullptr;
}

Curve::Curve(const CurveParameters& parameters, std::unique_ptr<Scalars> scalars, std::unique_ptr<Group> group)
    : parameters_(parameters),
      scalars_(std::move(scalars)),
      group_(std::move(group)),
      generator_{{Coordinate::from_hex(parameters.x), Coordinate::from_hex(parameters.y)},
                 {generator_table_price, budget_},
                 {generator_table_price, budget_},
                 true} {}

PointFault Curve::decode_point(Bytes encoded, AffinePoint& point) const {
  using enum PointForm;
  if (encoded.empty()) return PointFault::empty;
  if (encoded[0] == 0) return PointFault::infinity;
  const PointForm form = form_of(encoded);
  const bool bit = (encoded[0] & 1) != 0;
  if (form != compressed && form != hybrid && (form != uncompressed || bit)) return PointFault::unknown_form;
  const std::size_t size = field_bytes();
  if (encoded.size() != 1 + (form == compressed ? 1 : 2) * size) return PointFault::wrong_length;

  point = {Coordinate::from_bytes(encoded.subspan(1, size)), Coordinate::from_bytes(encoded.subspan(1 + size))};
  if (!group_->is_in_field(point.x) || !group_->is_in_field(point.y)) return PointFault::too_large;
  if (form == compressed) {
    const auto whole = group_->decompress(point.x, bit);
    if (!whole) return PointFault::no_y;
    point = *whole;
    return PointFault::none;
  }
  if (!group_->is_on_curve(point)) return PointFault::off_curve;
  return form == hybrid && group_->compression_bit(point) != bit ? PointFault::wrong_bit : PointFault::none;
}

Bytes Curve::encode_point(const AffinePoint& point, PointBuffer& buffer, PointForm form) const {
  const std::size_t size = field_bytes();
  buffer[0] = static_cast<std::uint8_t>(form);
  if (form != PointForm::uncompressed && group_->compression_bit(point)) buffer[0] |= 1;
  point.x.to_bytes(std::span{buffer}.subspan(1, size));
  point.y.to_bytes(std::span{buffer}.subspan(1 + size, size));
  return std::span{buffer}.first(1 + (form == PointForm::compressed ? 1 : 2) * size);
}

void Curve::scalar_from_random(Bytes random, Scalar& k) const {
  ct::then_wipe_stack<2 << 10>([&] {
    k = scalars_->reduce(random);
    k.limb[0] |= k.is_zero().bits() & 1;
  });
}

bool Curve::scalar_from_candidate(Bytes candidate, Scalar& k) const {
  return then_wipe_stack([&] {
    k = scalars_->leftmost_bits(candidate);
    return scalars_->in_range(k).declassify();  // a candidate that is refused says nothing about the next
  });
}

AffinePoint Curve::public_point(const Scalar& key) const {
  AffinePoint point = then_wipe_stack([&] { return group_->multiply(key, generator_); });
  ct::declassify(point);  // it is the public key
  return point;
}

Scalar Curve::digest_scalar(Bytes digest) const { return scalars_->reduce(scalars_->leftmost_bits(digest)); }

std::optional<Signature> Curve::sign(const Scalar& key, const Scalar& digest, const Scalar& nonce) const {
  Signature signature = then_wipe_stack([&] {
    const Scalars& mod_n = *scalars_;
    const Scalar r = mod_n.reduce(group_->multiply(nonce, generator_).x);
    return Signature{r, mod_n.divide(mod_n.multiply_add(r, key, digest), nonce)};
  });
  ct::declassify(signature);  // it is published, or else dropped together with its nonce
  if ((signature.r.is_zero() | signature.s.is_zero()).declassify()) return std::nullopt;
  return signature;
}

bool Curve::in_range_vartime(const Signature& signature) const {
  return (scalars_->in_range(signature.r) & scalars_->in_range(signature.s)).declassify();
}

bool Curve::verify_vartime(const BasePoint& key, const Scalar& digest, const Signature& signature) const {
  const auto [u, v] = scalars_->divide_both_vartime(digest, signature.r, signature.s);
  return group_->sum_matches_vartime(u, generator_, v, key, signature.r);
}

void Curve::agree(const Scalar& key, const BasePoint& peer, bool times_cofactor, MutableBytes secret) const {
  then_wipe_stack([&] {
    // The peer has order n, so the cofactor can go into the scalar, and the result is never infinity.
    const Scalar k = times_cofactor ? scalars_->multiply_add(key, Scalar::from_limb(parameters_.cofactor), {}) : key;
    group_->multiply(k, peer).x.to_bytes(secret);
  });
}

}  // namespace meshcrypt::ecdsa
