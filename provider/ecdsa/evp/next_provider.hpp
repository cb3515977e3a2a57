// The provider that would serve EC keys if we were not loaded. We call its functions directly, with no EVP layer
// between, so a curve that we hand on behaves exactly as before and costs one more indirect call.
#pragma once

#include <openssl/evp.h>

#include "provider/glue/memory.hpp"

namespace meshcrypt::ecdsa {

struct FreeTwin {
  OSSL_FUNC_keymgmt_free_fn* free;
  void operator()(void* twin) const { free(twin); }
};

// A key of the next provider.
using Twin = std::unique_ptr<void, FreeTwin>;

class NextProvider {
 public:
  // The first that is whole: a provider for a token or a TPM offers EC keys too, with only some of the functions below.
  // Null, with an error raised, if there is none.
  static Owned<NextProvider> find(const Provider& ours);

  [[nodiscard]] Twin own(void* twin) const { return {twin, FreeTwin{key.free}}; }

  [[nodiscard]] const OSSL_PROVIDER* provider() const { return EVP_KEYMGMT_get0_provider(reference_.get()); }

  // Its implementation whose first name is `name` and whose properties end with `properties`, or null.
  [[nodiscard]] const OSSL_DISPATCH* implementation(int operation, std::string_view name,
                                                    std::string_view properties = {}) const;

  void* context = nullptr;

  struct {
    OSSL_FUNC_keymgmt_new_fn* create;
    OSSL_FUNC_keymgmt_free_fn* free;
    OSSL_FUNC_keymgmt_load_fn* load;
    OSSL_FUNC_keymgmt_dup_fn* dup;
    OSSL_FUNC_keymgmt_has_fn* has;
    OSSL_FUNC_keymgmt_match_fn* match;
    OSSL_FUNC_keymgmt_validate_fn* validate;
    OSSL_FUNC_keymgmt_import_fn* import_from;
    OSSL_FUNC_keymgmt_export_fn* export_to;
    OSSL_FUNC_keymgmt_get_params_fn* get_params;
    OSSL_FUNC_keymgmt_set_params_fn* set_params;
    OSSL_FUNC_keymgmt_gettable_params_fn* gettable_params;
    OSSL_FUNC_keymgmt_settable_params_fn* settable_params;
  } key{};

  struct {
    OSSL_FUNC_keymgmt_gen_init_fn* init;
    OSSL_FUNC_keymgmt_gen_set_template_fn* set_template;
    OSSL_FUNC_keymgmt_gen_set_params_fn* set_params;
    OSSL_FUNC_keymgmt_gen_settable_params_fn* settable_params;
    OSSL_FUNC_keymgmt_gen_fn* run;
    OSSL_FUNC_keymgmt_gen_cleanup_fn* cleanup;
  } generation{};

  // What signature and key-exchange contexts have in common.
  struct ContextFunctions {
    OSSL_FUNC_signature_freectx_fn* free;
    OSSL_FUNC_signature_dupctx_fn* dup;
    OSSL_FUNC_signature_get_ctx_params_fn* get_params;
    OSSL_FUNC_signature_set_ctx_params_fn* set_params;
    OSSL_FUNC_signature_gettable_ctx_params_fn* gettable_params;
    OSSL_FUNC_signature_settable_ctx_params_fn* settable_params;
  };

  struct SignatureFunctions : ContextFunctions {
    OSSL_FUNC_signature_newctx_fn* create;
    OSSL_FUNC_signature_sign_init_fn* sign_init;
    OSSL_FUNC_signature_sign_fn* sign;
    OSSL_FUNC_signature_verify_init_fn* verify_init;
    OSSL_FUNC_signature_verify_fn* verify;
    OSSL_FUNC_signature_digest_sign_init_fn* digest_sign_init;
    OSSL_FUNC_signature_digest_sign_update_fn* digest_sign_update;
    OSSL_FUNC_signature_digest_sign_final_fn* digest_sign_final;
    OSSL_FUNC_signature_digest_verify_init_fn* digest_verify_init;
    OSSL_FUNC_signature_digest_verify_update_fn* digest_verify_update;
    OSSL_FUNC_signature_digest_verify_final_fn* digest_verify_final;
    OSSL_FUNC_signature_get_ctx_md_params_fn* get_digest_params;
    OSSL_FUNC_signature_set_ctx_md_params_fn* set_digest_params;
    OSSL_FUNC_signature_gettable_ctx_md_params_fn* gettable_digest_params;
    OSSL_FUNC_signature_settable_ctx_md_params_fn* settable_digest_params;
  } signature{};

  struct ExchangeFunctions : ContextFunctions {
    OSSL_FUNC_keyexch_newctx_fn* create;
    OSSL_FUNC_keyexch_init_fn* init;
    OSSL_FUNC_keyexch_set_peer_fn* set_peer;
    OSSL_FUNC_keyexch_derive_fn* derive;
  } exchange{};

 private:
  bool choose(EVP_KEYMGMT* candidate);
  bool bind_key_management();
  bool bind_signature();
  bool bind_exchange();

  Handle<EVP_KEYMGMT, EVP_KEYMGMT_free> reference_;  // keeps the provider in memory
};

// A signature or key-exchange context of the next provider, or none.
template <class Functions>
class NextContext {
 public:
  NextContext() = default;
  NextContext(const NextContext&) = delete;
  NextContext& operator=(const NextContext&) = delete;
  ~NextContext() { reset(); }

  explicit operator bool() const { return context_ != nullptr; }
  [[nodiscard]] void* get() const { return context_; }
  [[nodiscard]] const Functions& functions() const { return *functions_; }
  const Functions* operator->() const { return functions_; }

  // Takes ownership, and returns whether there is a context.
  bool reset(const Functions* functions = nullptr, void* context = nullptr) {
    if (context_ != nullptr) functions_->free(context_);
    functions_ = functions;
    context_ = context;
    return context != nullptr;
  }

  [[nodiscard]] bool copy_from(const NextContext& other) {
    return !other || reset(other.functions_, other->dup(other.get()));
  }

 private:
  const Functions* functions_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace meshcrypt::ecdsa
