// A curve's domain parameters as the big-endian strings that files, text and parameter lists hold.
#pragma once

#include "provider/ecdsa/evp/ec_family.hpp"
#include "provider/ecdsa/evp/settings.hpp"
#include "provider/glue/der.hpp"

namespace meshcrypt::ecdsa {

// The contents of the OID id-ecPublicKey, 1.2.840.10045.2.1.
inline constexpr std::array<std::uint8_t, 7> ec_public_key_oid{0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01};

// By the steps of NIST SP 800-57.
inline int security_bits(const Curve& curve) {
  const int half = static_cast<int>(curve.scalars().bits() / 2);
  for (const int step : {256, 192, 128, 112, 80}) {
    if (half >= step) return step;
  }
  return half;
}

// The curve that a list spells out, if it is one of ours that has no OID: the next provider knows the others. Null,
// with no error, if it is not.
const CurveParameters* curve_with_numbers(EcFamily& ec, const OSSL_PARAM params[]);

// Public.
class Number {
 public:
  explicit Number(const Coordinate& value) : size_(ceil_div(value.bit_length_vartime(), 8)) { value.to_bytes(bytes_); }

  [[nodiscard]] Bytes digits() const { return padded(size_); }  // none for zero
  [[nodiscard]] Bytes padded(std::size_t size) const { return Bytes{bytes_}.last(size); }

 private:
  std::array<std::uint8_t, max_bytes> bytes_{};
  std::size_t size_;
};

class DomainNumbers {
 public:
  DomainNumbers(const Curve& curve, const DomainSettings& settings)
      : field(curve.parameters().field),
        modulus(field.modulus),
        a(Coordinate::from_hex(curve.parameters().a)),
        b(Coordinate::from_hex(curve.parameters().b)),
        order(curve.scalars().order()),
        cofactor(Coordinate::from_limb(curve.parameters().cofactor)),
        seed(settings.seed_of(curve.parameters())),
        generator_size_(curve.encode_point(curve.generator().point, generator_, settings.generator_form).size()) {}

  [[nodiscard]] Bytes generator() const { return Bytes{generator_}.first(generator_size_); }

  // As the explicit ECParameters of SEC 1, C.2.
  void write(der::Writer& out) const {
    const std::size_t width = ceil_div(static_cast<std::size_t>(field.degree), 8);
    const std::size_t end = out.size();
    out.number(cofactor.digits());
    out.number(order.digits());
    out.element(der::octet_string, generator());

    const std::size_t end_of_equation = out.size();
    if (!seed.bytes().empty()) out.element(der::bit_string, seed.bytes());
    out.element(der::octet_string, b.padded(width));
    out.element(der::octet_string, a.padded(width));
    out.enclose(der::sequence, end_of_equation);

    out.element(der::sequence, field.id.bytes());
    out.number(1);
    out.enclose(der::sequence, end);
  }

  const FieldParameters& field;
  const Number modulus, a, b, order, cofactor;
  const Seed seed;

 private:
  Curve::PointBuffer generator_{};
  std::size_t generator_size_;
};

}  // namespace meshcrypt::ecdsa
