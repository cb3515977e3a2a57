// A key on one of our curves as parameter lists, with the names and values that the default provider gives. A function
// that returns false has raised an error.
#pragma once

#include "provider/ecdsa/evp/key.hpp"

namespace meshcrypt::ecdsa {

// Answers those of the questions that apply to the key.
[[nodiscard]] bool answer_params(const Key& key, OSSL_PARAM params[]);

[[nodiscard]] bool export_params(const Key& key, int selection, OSSL_CALLBACK* callback, void* argument);

// By the steps of NIST SP 800-57.
int security_bits(const Curve& curve);

}  // namespace meshcrypt::ecdsa
