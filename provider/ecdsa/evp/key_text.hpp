// A key on one of our curves as text, in the layout of the OpenSSL that we are built for.
#pragma once

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/encoding.hpp"

namespace meshcrypt::ecdsa {

// Raises an error and returns false if the key lacks a part that is selected.
[[nodiscard]] bool print_key(const Key& key, int selection, Draft& out);

}  // namespace meshcrypt::ecdsa
