#include "provider/ecdsa/evp/numbers.hpp"

#include "provider/glue/nonce.hpp"

namespace meshcrypt::ecdsa {
namespace {

struct Refusal {
  Reason reason;
  const char* text;
};

constexpr Refusal at_infinity{Reason::point_at_infinity, "the point is at infinity, where anybody can sign for it"};

Refusal refusal_of(PointFault fault) {
  switch (fault) {
    case PointFault::empty:
      return {Reason::point_is_empty, "the point is empty"};
    case PointFault::infinity:
      return at_infinity;
    case PointFault::unknown_form:
      return {Reason::point_is_malformed, "the point's first byte names no form"};
    case PointFault::wrong_length:
      return {Reason::point_is_malformed, "the point has the wrong length"};
    case PointFault::too_large:
      return {Reason::point_is_malformed, "a coordinate is too large for the field"};
    case PointFault::wrong_bit:
      return {Reason::point_is_malformed, "the hybrid point's bit contradicts its y"};
    case PointFault::no_y:
      return {Reason::point_has_no_y, "the point is not on the curve"};
    default:
      return {Reason::point_off_curve, "the point is not on the curve"};
  }
}

}  // namespace

bool is_finite(const Provider& provider, Bytes point) {
  return point.empty() || point[0] != 0 || provider.fail(at_infinity.reason, "%s", at_infinity.text);
}

std::optional<AffinePoint> read_point(const Provider& provider, const Curve& curve, Bytes encoded, const char* name) {
  AffinePoint point{};
  const PointFault fault = curve.decode_point(encoded, point);
  if (fault == PointFault::none) return point;
  const auto [reason, text] = refusal_of(fault);
  provider.fail(reason, "%s: %s", name, text);
  return std::nullopt;
}

std::optional<AffinePoint> read_valid_point(const Provider& provider, const Curve& curve, Bytes encoded,
                                            const char* name) {
  const auto point = read_point(provider, curve, encoded, name);
  if (!point || curve.group().is_in_subgroup(*point)) return point;
  provider.fail(Reason::point_of_wrong_order, "%s: the point is not in the prime-order subgroup of %s", name,
                curve.parameters().name);
  return std::nullopt;
}

std::optional<Digits> Digits::of(const OSSL_PARAM& param) {
  const bool is_signed = param.data_type == OSSL_PARAM_INTEGER;
  if ((!is_signed && param.data_type != OSSL_PARAM_UNSIGNED_INTEGER) || param.data == nullptr) return std::nullopt;
  return Digits{{static_cast<const std::uint8_t*>(param.data), param.data_size},
                std::endian::native == std::endian::little,
                is_signed};
}

bool Digits::read(std::size_t width, Scalar& out) const {
  out = {};
  Limb excess = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const Limb byte = bytes[least_first ? i : bytes.size() - 1 - i];
    (i < width ? out.limb[i / sizeof(Limb)] : excess) |= byte << (i % sizeof(Limb) * 8);
    if (is_signed && i + 1 == bytes.size()) excess |= byte >> 7;
  }
  return ct::Mask::if_zero(excess).declassify();
}

bool read_scalar(const Provider& provider, const Curve& curve, const OSSL_PARAM& param, Limb least, Scalar& out) {
  const Scalars& scalars = curve.scalars();
  auto digits = Digits::of(param);
  if (!digits) {
    std::optional<Bytes> string;
    if (!ParamReader{provider, &param}.read(param.key, string)) return false;
    if (string->size() != scalars.bytes()) {
      return provider.fail(Reason::bad_scalar, "'%s' has %zu bytes, not %zu", param.key, string->size(),
                           scalars.bytes());
    }
    digits = {*string};
  }
  return (digits->read(scalars.bytes(), out) &&  // both are true of every scalar that is used
          (less(out, scalars.order()) & ~less(out, Scalar::from_limb(least))).declassify()) ||
         provider.fail(Reason::bad_scalar, "'%s' is out of range for %s", param.key, curve.parameters().name);
}

bool random_scalar(const Provider& provider, const Curve& curve, Scalar& out) {
  ct::Secret<std::array<std::uint8_t, max_bytes + HedgedNonce::extra_bytes>> buffer;
  const auto random = std::span{buffer}.first(curve.scalars().bytes() + HedgedNonce::extra_bytes);
  if (!random_secret(provider, random)) return false;
  curve.scalar_from_random(random, out);
  return true;
}

}  // namespace meshcrypt::ecdsa
