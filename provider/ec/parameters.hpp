// A named curve as data, in the terms of SEC 1 and X9.62, over any field.
#pragma once

#include <strings.h>

#include "asm/base/uint.hpp"

namespace meshcrypt::ec {

// Between the layers, scalars and coordinates have one size that fits every curve.
inline constexpr std::size_t max_bits = 576;
inline constexpr std::size_t max_bytes = max_bits / 8;
using Scalar = Uint<limbs_for(max_bits)>;
using Coordinate = Uint<limbs_for(max_bits)>;

struct AffinePoint {
  Coordinate x, y;

  [[nodiscard]] bool equals_vartime(const AffinePoint& other) const {
    return x.limb == other.x.limb && y.limb == other.y.limb;
  }
};

// The contents of a DER element, put together at compile time.
struct DerConstant {
  constexpr void append(std::initializer_list<int> more) {
    for (const int byte : more) data[size++] = static_cast<std::uint8_t>(byte);
  }
  [[nodiscard]] constexpr Bytes bytes() const { return {data.data(), size}; }

  std::array<std::uint8_t, max_bytes + 16> data{};
  std::size_t size = 0;
};

// 1.3.132.0.arc, for the curves of SEC 2.
constexpr DerConstant secg(std::uint8_t arc) { return {{0x2b, 0x81, 0x04, 0x00, arc}, 5}; }

// A field, as files, text and parameter lists describe it.
struct FieldParameters {
  // A fact that only some types of field have: a number, or else a text, which a key's text form shows under `label`.
  struct Trait {
    const char* name = nullptr;  // OpenSSL's, for the parameter; null past the last
    int number = 0;
    const char* text = nullptr;
    const char* label = nullptr;
  };

  int degree = 0;  // the bits in an element
  const char* type = nullptr;
  Coordinate modulus{};
  const char* modulus_label = nullptr;
  DerConstant id{};  // the FieldID
  std::array<Trait, 5> traits{};
};

// On y^2 = x^3 + b, the map (x, y) -> (beta x, y), for a cube root of unity. It acts on the points as w does on the
// Eisenstein integers modulo a + b w, where a^2 - a b + b^2 is the order and a > b > 0. All three are hex.
struct Endomorphism {
  std::string_view beta, a, b;
};

struct CurveParameters {
  const char* name;
  const char* nist_name = "";
  DerConstant oid{};        // empty if it has none, and so is always written by its numbers
  std::string_view seed{};  // hex, if the curve was drawn from one
  const FieldParameters& field;
  unsigned cofactor;
  std::string_view a, b, x, y, order;  // hex; (x, y) is the generator
  Endomorphism endomorphism{};

  [[nodiscard]] bool has_oid() const { return oid.size != 0; }

  // By either name, in any letter case.
  [[nodiscard]] bool is_named(const char* text) const {
    return *text != '\0' && (strcasecmp(text, name) == 0 || strcasecmp(text, nist_name) == 0);
  }
};

}  // namespace meshcrypt::ec
