// Keys from implicit certificates. A function that returns nothing has raised an error.
#pragma once

#include "provider/ecdsa/evp/numbers.hpp"

namespace meshcrypt::ecdsa {

inline constexpr std::size_t max_certificate_size = 64 << 10;

// The point that a certificate, or the draft of one, holds at that offset. It is valid.
[[nodiscard]] std::optional<AffinePoint> point_in_certificate(const Provider& provider, const Curve& curve,
                                                              Bytes certificate, std::size_t offset);

// Whether a list for importing a key has a certificate.
[[nodiscard]] bool holds_certificate(const OSSL_PARAM params[]);

// The public key from such a list. If it also has the request's key and the CA's reply, they give `key`, unless that
// is null.
[[nodiscard]] std::optional<AffinePoint> reconstruct_key(const Provider& provider, const Curve& curve,
                                                         const OSSL_PARAM params[],
                                                         std::optional<ct::Secret<Scalar>>* key);

}  // namespace meshcrypt::ecdsa
