#include "provider/ecdsa/evp/next_provider.hpp"

#include <openssl/provider.h>

#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {

Owned<NextProvider> NextProvider::find(const Provider& ours) {
  Owned<NextProvider> next{create<NextProvider>(ours)};
  if (!next) return nullptr;
  // The application's default properties have the first say.
  const Handle<EVP_KEYMGMT, EVP_KEYMGMT_free> preferred{EVP_KEYMGMT_fetch(ours.library(), "EC", not_our_property)};
  if (preferred && !next->choose(preferred.get())) {
    const auto consider = [](EVP_KEYMGMT* candidate, void* self) {
      auto& found = as<NextProvider>(self);
      if (!found.reference_ && EVP_KEYMGMT_is_a(candidate, "EC") == 1) found.choose(candidate);
    };
    EVP_KEYMGMT_do_all_provided(ours.library(), consider, next.get());
  }
  if (next->reference_) return next;
  ours.fail(Reason::missing_algorithm, "meshcrypt needs a whole provider of EC keys: load the default provider too");
  return nullptr;
}

// Keeps the candidate if its provider is whole, and is not meshcrypt.
bool NextProvider::choose(EVP_KEYMGMT* candidate) {
  if (EVP_KEYMGMT_up_ref(candidate) != 1) return false;
  reference_.reset(candidate);
  context = OSSL_PROVIDER_get0_provider_ctx(provider());
  if (implementation(OSSL_OP_KEYMGMT, "EC", our_property) != nullptr || !bind_key_management() || !bind_signature() ||
      !bind_exchange()) {
    reference_.reset();
  }
  return reference_ != nullptr;
}

const OSSL_DISPATCH* NextProvider::implementation(int operation, std::string_view name,
                                                  std::string_view properties) const {
  int no_cache = 0;
  const OSSL_ALGORITHM* algorithm = OSSL_PROVIDER_query_operation(provider(), operation, &no_cache);
  for (; algorithm != nullptr && algorithm->algorithm_names != nullptr; ++algorithm) {
    const std::string_view names = algorithm->algorithm_names;
    const char* defined = algorithm->property_definition;
    if (names.starts_with(name) && (names.size() == name.size() || names[name.size()] == ':') &&
        std::string_view{defined == nullptr ? "" : defined}.ends_with(properties)) {
      return algorithm->implementation;
    }
  }
  return nullptr;
}

bool NextProvider::bind_key_management() {
  const Binder bind{implementation(OSSL_OP_KEYMGMT, "EC")};
  return bind(key.create, OSSL_FUNC_KEYMGMT_NEW) && bind(key.free, OSSL_FUNC_KEYMGMT_FREE) &&
         bind(key.load, OSSL_FUNC_KEYMGMT_LOAD) && bind(key.dup, OSSL_FUNC_KEYMGMT_DUP) &&
         bind(key.has, OSSL_FUNC_KEYMGMT_HAS) && bind(key.match, OSSL_FUNC_KEYMGMT_MATCH) &&
         bind(key.validate, OSSL_FUNC_KEYMGMT_VALIDATE) && bind(key.import_from, OSSL_FUNC_KEYMGMT_IMPORT) &&
         bind(key.export_to, OSSL_FUNC_KEYMGMT_EXPORT) && bind(key.get_params, OSSL_FUNC_KEYMGMT_GET_PARAMS) &&
         bind(key.set_params, OSSL_FUNC_KEYMGMT_SET_PARAMS) &&
         bind(key.gettable_params, OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS) &&
         bind(key.settable_params, OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS) &&
         bind(generation.init, OSSL_FUNC_KEYMGMT_GEN_INIT) &&
         bind(generation.set_template, OSSL_FUNC_KEYMGMT_GEN_SET_TEMPLATE) &&
         bind(generation.set_params, OSSL_FUNC_KEYMGMT_GEN_SET_PARAMS) &&
         bind(generation.settable_params, OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS) &&
         bind(generation.run, OSSL_FUNC_KEYMGMT_GEN) && bind(generation.cleanup, OSSL_FUNC_KEYMGMT_GEN_CLEANUP);
}

bool NextProvider::bind_signature() {
  const Binder bind{implementation(OSSL_OP_SIGNATURE, "ECDSA")};
  auto& s = signature;
  return bind(s.create, OSSL_FUNC_SIGNATURE_NEWCTX) && bind(s.free, OSSL_FUNC_SIGNATURE_FREECTX) &&
         bind(s.dup, OSSL_FUNC_SIGNATURE_DUPCTX) && bind(s.get_params, OSSL_FUNC_SIGNATURE_GET_CTX_PARAMS) &&
         bind(s.set_params, OSSL_FUNC_SIGNATURE_SET_CTX_PARAMS) &&
         bind(s.gettable_params, OSSL_FUNC_SIGNATURE_GETTABLE_CTX_PARAMS) &&
         bind(s.settable_params, OSSL_FUNC_SIGNATURE_SETTABLE_CTX_PARAMS) &&
         bind(s.sign_init, OSSL_FUNC_SIGNATURE_SIGN_INIT) && bind(s.sign, OSSL_FUNC_SIGNATURE_SIGN) &&
         bind(s.verify_init, OSSL_FUNC_SIGNATURE_VERIFY_INIT) && bind(s.verify, OSSL_FUNC_SIGNATURE_VERIFY) &&
         bind(s.digest_sign_init, OSSL_FUNC_SIGNATURE_DIGEST_SIGN_INIT) &&
         bind(s.digest_sign_update, OSSL_FUNC_SIGNATURE_DIGEST_SIGN_UPDATE) &&
         bind(s.digest_sign_final, OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL) &&
         bind(s.digest_verify_init, OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_INIT) &&
         bind(s.digest_verify_update, OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_UPDATE) &&
         bind(s.digest_verify_final, OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_FINAL) &&
         bind(s.get_digest_params, OSSL_FUNC_SIGNATURE_GET_CTX_MD_PARAMS) &&
         bind(s.set_digest_params, OSSL_FUNC_SIGNATURE_SET_CTX_MD_PARAMS) &&
         bind(s.gettable_digest_params, OSSL_FUNC_SIGNATURE_GETTABLE_CTX_MD_PARAMS) &&
         bind(s.settable_digest_params, OSSL_FUNC_SIGNATURE_SETTABLE_CTX_MD_PARAMS);
}

bool NextProvider::bind_exchange() {
  const Binder bind{implementation(OSSL_OP_KEYEXCH, "ECDH")};
  auto& e = exchange;
  return bind(e.create, OSSL_FUNC_KEYEXCH_NEWCTX) && bind(e.free, OSSL_FUNC_KEYEXCH_FREECTX) &&
         bind(e.dup, OSSL_FUNC_KEYEXCH_DUPCTX) && bind(e.get_params, OSSL_FUNC_KEYEXCH_GET_CTX_PARAMS) &&
         bind(e.set_params, OSSL_FUNC_KEYEXCH_SET_CTX_PARAMS) &&
         bind(e.gettable_params, OSSL_FUNC_KEYEXCH_GETTABLE_CTX_PARAMS) &&
         bind(e.settable_params, OSSL_FUNC_KEYEXCH_SETTABLE_CTX_PARAMS) && bind(e.init, OSSL_FUNC_KEYEXCH_INIT) &&
         bind(e.set_peer, OSSL_FUNC_KEYEXCH_SET_PEER) && bind(e.derive, OSSL_FUNC_KEYEXCH_DERIVE);
}

}  // namespace meshcrypt::ecdsa
