// NTRUSign as OpenSSL sees it.
#pragma once

#include "provider/ntrusign/parameters.hpp"
#include "provider/rawkey/key_type.hpp"

namespace meshcrypt::ntrusign {

extern const rawkey::KeyFunctions key_functions_127;
extern const rawkey::KeyFunctions key_functions_439;
extern const rawkey::SignatureFunctions signature_functions_127;
extern const rawkey::SignatureFunctions signature_functions_439;

template <class Set>
constexpr rawkey::KeyType key_type(rawkey::Identifier identifier, const rawkey::KeyFunctions& keys,
                                   const rawkey::SignatureFunctions& signatures) {
  return {.name = Set::name,
          .key_identifier = identifier,
          .digest = nullptr,
          .signature_name = Set::name,
          .signature_identifier = identifier,
          .public_key_size = Set::public_key_size,
          .private_key_size = Set::private_key_size,
          .max_signature_size = Set::signature_size,
          .bits = Set::n * Set::log_q,
          .security_bits = 0,
          .strength = "NTRUSign is broken: its signatures reveal the private key. For study only.",
          .key_functions = keys,
          .signature_functions = signatures};
}

inline constexpr rawkey::KeyType ntrusign127 =
    key_type<Ntrusign127>(MESHCRYPT_OID("2.1"), key_functions_127, signature_functions_127);
inline constexpr rawkey::KeyType ntrusign439 =
    key_type<Ntrusign439>(MESHCRYPT_OID("2.2"), key_functions_439, signature_functions_439);

}  // namespace meshcrypt::ntrusign
