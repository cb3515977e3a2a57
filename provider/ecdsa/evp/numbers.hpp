// Points and scalars as callers give them. A function that returns false or nothing has raised an error.
#pragma once

#include <optional>

#include "provider/ecdsa/curve.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {

// Refuses the encoding of the point at infinity.
[[nodiscard]] bool is_finite(const Provider& provider, Bytes point);

// A point on the curve, and one that also has order n. `name` is for the error.
[[nodiscard]] std::optional<AffinePoint> read_point(const Provider& provider, const Curve& curve, Bytes encoded,
                                                    const char* name);
[[nodiscard]] std::optional<AffinePoint> read_valid_point(const Provider& provider, const Curve& curve, Bytes encoded,
                                                          const char* name);

// A number of any length, which may be secret.
struct Digits {
  // Nothing, and no error, if the parameter is no integer.
  static std::optional<Digits> of(const OSSL_PARAM& param);

  // Returns whether it is not negative and fits so many bytes, which is true of every number that is used. It raises no
  // error.
  [[nodiscard]] bool read(std::size_t width, Scalar& out) const;

  Bytes bytes;
  bool least_first = false;
  bool is_signed = false;
};

// A scalar in [least, n): an integer, or a big-endian string as long as the order.
[[nodiscard]] bool read_scalar(const Provider& provider, const Curve& curve, const OSSL_PARAM& param, Limb least,
                               Scalar& out);

// A fresh one in (0, n).
[[nodiscard]] bool random_scalar(const Provider& provider, const Curve& curve, Scalar& out);

}  // namespace meshcrypt::ecdsa
