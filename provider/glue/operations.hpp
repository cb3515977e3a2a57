// The functions of each operation that we serve or hand on. provider(7) and its kin describe them.
#pragma once

#include "provider/glue/dispatch.hpp"

namespace meshcrypt {

// OSSL_KEYMGMT_SELECT_... masks, which name the parts of a key that a call is about.
constexpr bool selects_private_key(int selection) { return (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0; }
constexpr bool selects_public_key(int selection) { return (selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 0; }
constexpr bool selects_either_key(int selection) { return (selection & OSSL_KEYMGMT_SELECT_KEYPAIR) != 0; }
constexpr bool selects_domain(int selection) { return (selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) != 0; }
constexpr bool selects_settings(int selection) { return (selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS) != 0; }

// Whether an encoder or decoder of `parts` is the one to ask. A selection asks for its most private part, and an empty
// one for whatever is there.
constexpr bool codec_serves(int parts, int selection) {
  if (selection == 0) return true;
  if (selects_private_key(selection)) return selects_private_key(parts);
  return selects_public_key(selection) ? selects_public_key(parts) : selects_domain(parts);
}

struct KeyFunctions {
  Slot<OSSL_FUNC_KEYMGMT_NEW, OSSL_FUNC_keymgmt_new_fn> create{};
  Slot<OSSL_FUNC_KEYMGMT_FREE, OSSL_FUNC_keymgmt_free_fn> free{};
  Slot<OSSL_FUNC_KEYMGMT_LOAD, OSSL_FUNC_keymgmt_load_fn> load{};
  Slot<OSSL_FUNC_KEYMGMT_DUP, OSSL_FUNC_keymgmt_dup_fn> dup{};
  Slot<OSSL_FUNC_KEYMGMT_HAS, OSSL_FUNC_keymgmt_has_fn> has{};
  Slot<OSSL_FUNC_KEYMGMT_MATCH, OSSL_FUNC_keymgmt_match_fn> match{};
  Slot<OSSL_FUNC_KEYMGMT_VALIDATE, OSSL_FUNC_keymgmt_validate_fn> validate{};
  Slot<OSSL_FUNC_KEYMGMT_IMPORT, OSSL_FUNC_keymgmt_import_fn> import_from{};
  Slot<OSSL_FUNC_KEYMGMT_IMPORT_TYPES, OSSL_FUNC_keymgmt_import_types_fn> import_types{};
  Slot<OSSL_FUNC_KEYMGMT_EXPORT, OSSL_FUNC_keymgmt_export_fn> export_to{};
  Slot<OSSL_FUNC_KEYMGMT_EXPORT_TYPES, OSSL_FUNC_keymgmt_export_types_fn> export_types{};
  Slot<OSSL_FUNC_KEYMGMT_GET_PARAMS, OSSL_FUNC_keymgmt_get_params_fn> get_params{};
  Slot<OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS, OSSL_FUNC_keymgmt_gettable_params_fn> gettable_params{};
  Slot<OSSL_FUNC_KEYMGMT_SET_PARAMS, OSSL_FUNC_keymgmt_set_params_fn> set_params{};
  Slot<OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS, OSSL_FUNC_keymgmt_settable_params_fn> settable_params{};
  Slot<OSSL_FUNC_KEYMGMT_QUERY_OPERATION_NAME, OSSL_FUNC_keymgmt_query_operation_name_fn> query_operation_name{};
  Slot<OSSL_FUNC_KEYMGMT_GEN_INIT, OSSL_FUNC_keymgmt_gen_init_fn> gen_init{};
  Slot<OSSL_FUNC_KEYMGMT_GEN_SET_TEMPLATE, OSSL_FUNC_keymgmt_gen_set_template_fn> gen_set_template{};
  Slot<OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS, OSSL_FUNC_keymgmt_gen_set_params_fn> gen_set_params{};
  Slot<OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS, OSSL_FUNC_keymgmt_gen_settable_params_fn> gen_settable_params{};
  Slot<OSSL_FUNC_KEYMGMT_GEN, OSSL_FUNC_keymgmt_gen_fn> gen{};
  Slot<OSSL_FUNC_KEYMGMT_GEN_CLEANUP, OSSL_FUNC_keymgmt_gen_cleanup_fn> gen_cleanup{};
};

struct SignatureFunctions {
  Slot<OSSL_FUNC_SIGNATURE_NEWCTX, OSSL_FUNC_signature_newctx_fn> create{};
  Slot<OSSL_FUNC_SIGNATURE_FREECTX, OSSL_FUNC_signature_freectx_fn> free{};
  Slot<OSSL_FUNC_SIGNATURE_DUPCTX, OSSL_FUNC_signature_dupctx_fn> dup{};
  Slot<OSSL_FUNC_SIGNATURE_SIGN_INIT, OSSL_FUNC_signature_sign_init_fn> sign_init{};
  Slot<OSSL_FUNC_SIGNATURE_SIGN, OSSL_FUNC_signature_sign_fn> sign{};
  Slot<OSSL_FUNC_SIGNATURE_VERIFY_INIT, OSSL_FUNC_signature_verify_init_fn> verify_init{};
  Slot<OSSL_FUNC_SIGNATURE_VERIFY, OSSL_FUNC_signature_verify_fn> verify{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT, OSSL_FUNC_signature_digest_sign_init_fn> digest_sign_init{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_SIGN_UPDATE, OSSL_FUNC_signature_digest_sign_update_fn> digest_sign_update{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL, OSSL_FUNC_signature_digest_sign_final_fn> digest_sign_final{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_SIGN, OSSL_FUNC_signature_digest_sign_fn> digest_sign{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT, OSSL_FUNC_signature_digest_verify_init_fn> digest_verify_init{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_UPDATE, OSSL_FUNC_signature_digest_verify_update_fn> digest_verify_update{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_FINAL, OSSL_FUNC_signature_digest_verify_final_fn> digest_verify_final{};
  Slot<OSSL_FUNC_SIGNATURE_DIGEST_VERIFY, OSSL_FUNC_signature_digest_verify_fn> digest_verify{};
  Slot<OSSL_FUNC_SIGNATURE_GET_CTX_PARAMS, OSSL_FUNC_signature_get_ctx_params_fn> get_params{};
  Slot<OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS, OSSL_FUNC_signature_set_ctx_params_fn> set_params{};
  Slot<OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS, OSSL_FUNC_signature_gettable_ctx_params_fn> gettable_params{};
  Slot<OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS, OSSL_FUNC_signature_settable_ctx_params_fn> settable_params{};
  Slot<OSSL_FUNC_SIGNATURE_GET_CTX_MD_PARAMS, OSSL_FUNC_signature_get_ctx_md_params_fn> get_digest_params{};
  Slot<OSSL_FUNC_SIGNATURE_SET_CTX_MD_PARAMS, OSSL_FUNC_signature_set_ctx_md_params_fn> set_digest_params{};
  Slot<OSSL_FUNC_SIGNATURE_GETTABLE_CTX_MD_PARAMS, OSSL_FUNC_signature_gettable_ctx_md_params_fn>
      gettable_digest_params{};
  Slot<OSSL_FUNC_SIGNATURE_SETTABLE_CTX_MD_PARAMS, OSSL_FUNC_signature_settable_ctx_md_params_fn>
      settable_digest_params{};
};

struct ExchangeFunctions {
  Slot<OSSL_FUNC_KEYEXCH_NEWCTX, OSSL_FUNC_keyexch_newctx_fn> create{};
  Slot<OSSL_FUNC_KEYEXCH_FREECTX, OSSL_FUNC_keyexch_freectx_fn> free{};
  Slot<OSSL_FUNC_KEYEXCH_DUPCTX, OSSL_FUNC_keyexch_dupctx_fn> dup{};
  Slot<OSSL_FUNC_KEYEXCH_INIT, OSSL_FUNC_keyexch_init_fn> init{};
  Slot<OSSL_FUNC_KEYEXCH_SET_PEER, OSSL_FUNC_keyexch_set_peer_fn> set_peer{};
  Slot<OSSL_FUNC_KEYEXCH_DERIVE, OSSL_FUNC_keyexch_derive_fn> derive{};
  Slot<OSSL_FUNC_KEYEXCH_GET_CTX_PARAMS, OSSL_FUNC_keyexch_get_ctx_params_fn> get_params{};
  Slot<OSSL_FUNC_KEYEXCH_SET_CTX_PARAMS, OSSL_FUNC_keyexch_set_ctx_params_fn> set_params{};
  Slot<OSSL_FUNC_KEYEXCH_GETTABLE_CTX_PARAMS, OSSL_FUNC_keyexch_gettable_ctx_params_fn> gettable_params{};
  Slot<OSSL_FUNC_KEYEXCH_SETTABLE_CTX_PARAMS, OSSL_FUNC_keyexch_settable_ctx_params_fn> settable_params{};
};

struct KdfFunctions {
  Slot<OSSL_FUNC_KDF_NEWCTX, OSSL_FUNC_kdf_newctx_fn> create{};
  Slot<OSSL_FUNC_KDF_FREECTX, OSSL_FUNC_kdf_freectx_fn> free{};
  Slot<OSSL_FUNC_KDF_DUPCTX, OSSL_FUNC_kdf_dupctx_fn> dup{};
  Slot<OSSL_FUNC_KDF_RESET, OSSL_FUNC_kdf_reset_fn> reset{};
  Slot<OSSL_FUNC_KDF_DERIVE, OSSL_FUNC_kdf_derive_fn> derive{};
  Slot<OSSL_FUNC_KDF_SET_CTX_PARAMS, OSSL_FUNC_kdf_set_ctx_params_fn> set_params{};
  Slot<OSSL_FUNC_KDF_SETTABLE_CTX_PARAMS, OSSL_FUNC_kdf_settable_ctx_params_fn> settable_params{};
};

struct CipherFunctions {
  Slot<OSSL_FUNC_CIPHER_NEWCTX, OSSL_FUNC_cipher_newctx_fn> create{};
  Slot<OSSL_FUNC_CIPHER_FREECTX, OSSL_FUNC_cipher_freectx_fn> free{};
  Slot<OSSL_FUNC_CIPHER_DUPCTX, OSSL_FUNC_cipher_dupctx_fn> dup{};
  Slot<OSSL_FUNC_CIPHER_ENCRYPT_INIT, OSSL_FUNC_cipher_encrypt_init_fn> encrypt_init{};
  Slot<OSSL_FUNC_CIPHER_DECRYPT_INIT, OSSL_FUNC_cipher_decrypt_init_fn> decrypt_init{};
  Slot<OSSL_FUNC_CIPHER_UPDATE, OSSL_FUNC_cipher_update_fn> update{};
  Slot<OSSL_FUNC_CIPHER_FINAL, OSSL_FUNC_cipher_final_fn> finish{};
  Slot<OSSL_FUNC_CIPHER_CIPHER, OSSL_FUNC_cipher_cipher_fn> cipher{};
  Slot<OSSL_FUNC_CIPHER_GET_PARAMS, OSSL_FUNC_cipher_get_params_fn> get_params{};
  Slot<OSSL_FUNC_CIPHER_GETTABLE_PARAMS, OSSL_FUNC_cipher_gettable_params_fn> gettable_params{};
  Slot<OSSL_FUNC_CIPHER_GET_CTX_PARAMS, OSSL_FUNC_cipher_get_ctx_params_fn> get_ctx_params{};
  Slot<OSSL_FUNC_CIPHER_SET_CTX_PARAMS, OSSL_FUNC_cipher_set_ctx_params_fn> set_ctx_params{};
  Slot<OSSL_FUNC_CIPHER_GETTABLE_CTX_PARAMS, OSSL_FUNC_cipher_gettable_ctx_params_fn> gettable_ctx_params{};
  Slot<OSSL_FUNC_CIPHER_SETTABLE_CTX_PARAMS, OSSL_FUNC_cipher_settable_ctx_params_fn> settable_ctx_params{};
};

struct DigestFunctions {
  Slot<OSSL_FUNC_DIGEST_NEWCTX, OSSL_FUNC_digest_newctx_fn> create{};
  Slot<OSSL_FUNC_DIGEST_FREECTX, OSSL_FUNC_digest_freectx_fn> free{};
  Slot<OSSL_FUNC_DIGEST_DUPCTX, OSSL_FUNC_digest_dupctx_fn> dup{};
  Slot<OSSL_FUNC_DIGEST_INIT, OSSL_FUNC_digest_init_fn> init{};
  Slot<OSSL_FUNC_DIGEST_UPDATE, OSSL_FUNC_digest_update_fn> update{};
  Slot<OSSL_FUNC_DIGEST_FINAL, OSSL_FUNC_digest_final_fn> finish{};
  Slot<OSSL_FUNC_DIGEST_GET_PARAMS, OSSL_FUNC_digest_get_params_fn> get_params{};
  Slot<OSSL_FUNC_DIGEST_GETTABLE_PARAMS, OSSL_FUNC_digest_gettable_params_fn> gettable_params{};
};

struct EncoderFunctions {
  Slot<OSSL_FUNC_ENCODER_NEWCTX, OSSL_FUNC_encoder_newctx_fn> create{};
  Slot<OSSL_FUNC_ENCODER_FREECTX, OSSL_FUNC_encoder_freectx_fn> free{};
  Slot<OSSL_FUNC_ENCODER_SET_CTX_PARAMS, OSSL_FUNC_encoder_set_ctx_params_fn> set_params{};
  Slot<OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS, OSSL_FUNC_encoder_settable_ctx_params_fn> settable_params{};
  Slot<OSSL_FUNC_ENCODER_DOES_SELECTION, OSSL_FUNC_encoder_does_selection_fn> does_selection{};
  Slot<OSSL_FUNC_ENCODER_ENCODE, OSSL_FUNC_encoder_encode_fn> encode{};
};

struct DecoderFunctions {
  Slot<OSSL_FUNC_DECODER_NEWCTX, OSSL_FUNC_decoder_newctx_fn> create{};
  Slot<OSSL_FUNC_DECODER_FREECTX, OSSL_FUNC_decoder_freectx_fn> free{};
  Slot<OSSL_FUNC_DECODER_DOES_SELECTION, OSSL_FUNC_decoder_does_selection_fn> does_selection{};
  Slot<OSSL_FUNC_DECODER_DECODE, OSSL_FUNC_decoder_decode_fn> decode{};
  Slot<OSSL_FUNC_DECODER_EXPORT_OBJECT, OSSL_FUNC_decoder_export_object_fn> export_object{};
};

struct ProviderFunctions {
  Slot<OSSL_FUNC_PROVIDER_TEARDOWN, OSSL_FUNC_provider_teardown_fn> teardown{};
  Slot<OSSL_FUNC_PROVIDER_GETTABLE_PARAMS, OSSL_FUNC_provider_gettable_params_fn> gettable_params{};
  Slot<OSSL_FUNC_PROVIDER_GET_PARAMS, OSSL_FUNC_provider_get_params_fn> get_params{};
  Slot<OSSL_FUNC_PROVIDER_QUERY_OPERATION, OSSL_FUNC_provider_query_operation_fn> query_operation{};
  Slot<OSSL_FUNC_PROVIDER_GET_CAPABILITIES, OSSL_FUNC_provider_get_capabilities_fn> get_capabilities{};
  Slot<OSSL_FUNC_PROVIDER_GET_REASON_STRINGS, OSSL_FUNC_provider_get_reason_strings_fn> get_reason_strings{};
};

}  // namespace meshcrypt
