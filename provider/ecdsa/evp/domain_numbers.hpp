// A curve's domain parameters as the big-endian strings that files, text and parameter lists hold.
#pragma once

#include "provider/ecdsa/evp/key.hpp"

namespace meshcrypt::ecdsa {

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
      : modulus(curve.parameters().modulus()),
        polynomial(polynomial_of(modulus)),
        a(Coordinate::from_hex(curve.parameters().a)),
        b(Coordinate::from_hex(curve.parameters().b)),
        order(curve.scalars().order()),
        cofactor(Coordinate::from_limb(curve.parameters().cofactor)),
        seed(settings.seed_of(curve.parameters())),
        generator_size_(curve.encode_point(curve.generator(), generator_, settings.generator_form).size()) {}

  [[nodiscard]] Bytes generator() const { return Bytes{generator_}.first(generator_size_); }
  [[nodiscard]] const char* basis_name() const { return modulus.is_trinomial() ? "tpBasis" : "ppBasis"; }

  static constexpr const char* field_type = "characteristic-two-field";
  const gf2x::Modulus& modulus;
  const Number polynomial, a, b, order, cofactor;
  const Seed seed;

 private:
  static Coordinate polynomial_of(const gf2x::Modulus& modulus) {
    Coordinate sum{};
    for (const int power : {modulus.degree, modulus.taps[0], modulus.taps[1], modulus.taps[2], 0}) {
      sum.limb[static_cast<std::size_t>(power) / limb_bits] |= Limb{1} << (static_cast<std::size_t>(power) % limb_bits);
    }
    return sum;
  }

  Curve::PointBuffer generator_{};
  std::size_t generator_size_;
};

}  // namespace meshcrypt::ecdsa
