// Twins for the keys that we do not read ourselves. A null one comes with no error.
#pragma once

#include "provider/ecdsa/evp/key_der.hpp"
#include "provider/glue/decoding.hpp"

namespace meshcrypt::ecdsa {

// For a public key on one of the curves that most certificates have, and null for any other. It copies a twin that has
// the curve already, which makes up for much of what our being loaded adds to OpenSSL's search for a decoder.
Twin common_public_twin(const Provider& provider, const NextProvider& next, const KeyPieces& pieces);

// What the next provider's decoder of that structure makes of the input, or null. It is null for the SM2 curve too,
// whose keys have a type of their own.
Twin decoded_twin(const NextProvider& next, std::string_view structure, const KeyInput& input, int selection);

// Whether the twin's public point, if it has one, is finite. If not, it raises an error.
[[nodiscard]] bool has_finite_point(const Provider& provider, const NextProvider& next, void* twin);

}  // namespace meshcrypt::ecdsa
