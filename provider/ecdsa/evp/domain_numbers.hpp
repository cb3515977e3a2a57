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
      : field(curve.parameters().field),
        modulus(field.modulus),
        a(Coordinate::from_hex(curve.parameters().a)),
        b(Coordinate::from_hex(curve.parameters().b)),
        order(curve.scalars().order()),
        cofactor(Coordinate::from_limb(curve.parameters().cofactor)),
        seed(settings.seed_of(curve.parameters())),
        generator_size_(curve.encode_point(curve.generator(), generator_, settings.generator_form).size()) {}

  [[nodiscard]] Bytes generator() const { return Bytes{generator_}.first(generator_size_); }

  const FieldParameters& field;
  const Number modulus, a, b, order, cofactor;
  const Seed seed;

 private:
  Curve::PointBuffer generator_{};
  std::size_t generator_size_;
};

}  // namespace meshcrypt::ecdsa
