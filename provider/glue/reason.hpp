// Reason codes on the error stack. Programs test them, so a fault that the default provider can meet too has the
// library and reason that it gives. The detail that follows the reason is ours, and names the cause.
#pragma once

#include <openssl/core.h>
#include <openssl/ecerr.h>
#include <openssl/err.h>
#include <openssl/proverr.h>

namespace meshcrypt {

// The core takes a code with no library for one of the provider's own.
constexpr unsigned stock_reason(unsigned library, unsigned reason) { return ERR_PACK(library, 0, reason); }

enum class Reason : unsigned {
  bad_backend = 2,
  missing_algorithm = 3,
  random_failure = 4,
  wrong_state = 7,
  limit_exceeded = 18,
  libcrypto_failure = 19,

  out_of_memory = stock_reason(ERR_LIB_PROV, ERR_R_MALLOC_FAILURE),
  bad_parameter = stock_reason(ERR_LIB_PROV, PROV_R_FAILED_TO_GET_PARAMETER),
  bad_request = stock_reason(ERR_LIB_PROV, PROV_R_FAILED_TO_SET_PARAMETER),  // no room for the answer, or wrong type
  buffer_too_small = stock_reason(ERR_LIB_PROV, PROV_R_OUTPUT_BUFFER_TOO_SMALL),
  missing_key = stock_reason(ERR_LIB_PROV, PROV_R_MISSING_KEY),
  missing_cipher = stock_reason(ERR_LIB_PROV, PROV_R_MISSING_CIPHER),
  missing_passphrase = stock_reason(ERR_LIB_PROV, PROV_R_UNABLE_TO_GET_PASSPHRASE),
  no_key_set = stock_reason(ERR_LIB_PROV, PROV_R_NO_KEY_SET),
  no_parameters_set = stock_reason(ERR_LIB_PROV, PROV_R_NO_PARAMETERS_SET),
  not_a_public_key = stock_reason(ERR_LIB_PROV, PROV_R_NOT_A_PUBLIC_KEY),
  not_a_private_key = stock_reason(ERR_LIB_PROV, PROV_R_NOT_A_PRIVATE_KEY),
  bad_key = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_KEY),
  bad_key_length = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_KEY_LENGTH),
  bad_encoding = stock_reason(ERR_LIB_PROV, PROV_R_BAD_ENCODING),
  other_domain = stock_reason(ERR_LIB_PROV, PROV_R_MISMATCHING_DOMAIN_PARAMETERS),
  bad_digest = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_DIGEST),
  digest_not_allowed = stock_reason(ERR_LIB_PROV, PROV_R_DIGEST_NOT_ALLOWED),

  bad_iv = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_IV_LENGTH),
  bad_tag = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_TAG),
  bad_tag_size = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_TAG_LENGTH),
  no_tag = stock_reason(ERR_LIB_PROV, PROV_R_TAG_NOT_SET),
  unwanted_tag = stock_reason(ERR_LIB_PROV, ERR_R_PASSED_INVALID_ARGUMENT),
  unwanted_ccm_tag = stock_reason(ERR_LIB_PROV, PROV_R_TAG_NOT_NEEDED),
  bad_gcm_header = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_AAD),
  bad_ccm_header = stock_reason(ERR_LIB_PROV, PROV_R_INVALID_DATA),
  too_many_records = stock_reason(ERR_LIB_PROV, PROV_R_TOO_MANY_RECORDS),
  cipher_failed = stock_reason(ERR_LIB_PROV, PROV_R_CIPHER_OPERATION_FAILED),

  point_is_empty = stock_reason(ERR_LIB_EC, EC_R_BUFFER_TOO_SMALL),
  point_is_malformed = stock_reason(ERR_LIB_EC, EC_R_INVALID_ENCODING),
  point_has_no_y = stock_reason(ERR_LIB_EC, EC_R_INVALID_COMPRESSED_POINT),
  point_off_curve = stock_reason(ERR_LIB_EC, EC_R_POINT_IS_NOT_ON_CURVE),
  point_at_infinity = stock_reason(ERR_LIB_EC, EC_R_POINT_AT_INFINITY),
  point_of_wrong_order = stock_reason(ERR_LIB_EC, EC_R_WRONG_ORDER),
  bad_scalar = stock_reason(ERR_LIB_EC, EC_R_INVALID_PRIVATE_KEY),
  missing_scalar = stock_reason(ERR_LIB_EC, EC_R_MISSING_PRIVATE_KEY),
  missing_point = stock_reason(ERR_LIB_EC, EC_R_MISSING_PARAMETERS),
  bad_form = stock_reason(ERR_LIB_EC, EC_R_INVALID_FORM),
  bad_seed = stock_reason(ERR_LIB_EC, EC_R_INVALID_SEED),
  malformed_signature = stock_reason(ERR_LIB_EC, EC_R_BAD_SIGNATURE),
};

constexpr OSSL_ITEM reason_text(Reason reason, const char* text) {
  return {static_cast<unsigned>(reason), const_cast<char*>(text)};
}

// The texts of our own reasons.
inline constexpr OSSL_ITEM reason_strings[] = {
    reason_text(Reason::bad_backend, "unusable back end"),
    reason_text(Reason::missing_algorithm, "a needed algorithm is not available"),
    reason_text(Reason::random_failure, "the random generator failed"),
    reason_text(Reason::wrong_state, "call out of order"),
    reason_text(Reason::limit_exceeded, "limit exceeded"),
    reason_text(Reason::libcrypto_failure, "a libcrypto call failed"),
    {0, nullptr},
};

}  // namespace meshcrypt
