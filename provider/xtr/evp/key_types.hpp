// XTR-DSA as OpenSSL sees it.
#pragma once

#include "provider/glue/der_signature.hpp"
#include "provider/rawkey/key_type.hpp"
#include "provider/xtr/parameters.hpp"

namespace meshcrypt::xtr {

extern const rawkey::KeyFunctions key_functions_170;
extern const rawkey::KeyFunctions key_functions_512;
extern const rawkey::SignatureFunctions signature_functions_170;
extern const rawkey::SignatureFunctions signature_functions_512;

inline constexpr rawkey::KeyType xtr170{
    .name = Xtr170::name,
    .key_identifier = MESHCRYPT_OID("1.1"),
    .digest = "SHA256",
    .signature_name = "xtr170-with-SHA256",
    .signature_identifier = MESHCRYPT_OID("1.1.1"),
    .public_key_size = Xtr170::public_key_size,
    .private_key_size = Xtr170::scalar_size,
    .max_signature_size = max_der_signature_size(Xtr170::q_bits),
    .bits = 6 * Xtr170::p_bits,
    .security_bits = 64,
    .strength = "XTR-DSA in a 1020-bit field is too weak for use. For historical comparison only.",
    .key_functions = key_functions_170,
    .signature_functions = signature_functions_170,
};

inline constexpr rawkey::KeyType xtr512{
    .name = Xtr512::name,
    .key_identifier = MESHCRYPT_OID("1.2"),
    .digest = "SHA256",
    .signature_name = "xtr512-with-SHA256",
    .signature_identifier = MESHCRYPT_OID("1.2.1"),
    .public_key_size = Xtr512::public_key_size,
    .private_key_size = Xtr512::scalar_size,
    .max_signature_size = max_der_signature_size(Xtr512::q_bits),
    .bits = 6 * Xtr512::p_bits,
    .security_bits = 112,
    .strength = "XTR-DSA in a 3072-bit field. Its strength is an estimate, and no standard covers it.",
    .key_functions = key_functions_512,
    .signature_functions = signature_functions_512,
};

}  // namespace meshcrypt::xtr
