#include "provider/ecdsa/evp/next_provider.hpp"

#include <openssl/provider.h>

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

// Keeps the candidate if its provider is whole, and is not meshcrypt. We hand on all functions but those named here.
bool NextProvider::choose(EVP_KEYMGMT* candidate) {
  if (EVP_KEYMGMT_up_ref(candidate) != 1) return false;
  reference_.reset(candidate);
  context = OSSL_PROVIDER_get0_provider_ctx(provider());
  const bool is_usable = implementation(OSSL_OP_KEYMGMT, "EC", our_property) == nullptr &&
                         take_functions(key, implementation(OSSL_OP_KEYMGMT, "EC"),
                                        {OSSL_FUNC_KEYMGMT_IMPORT_TYPES, OSSL_FUNC_KEYMGMT_EXPORT_TYPES,
                                         OSSL_FUNC_KEYMGMT_QUERY_OPERATION_NAME}) &&
                         take_functions(signature, implementation(OSSL_OP_SIGNATURE, "ECDSA"),
                                        {OSSL_FUNC_SIGNATURE_DIGEST_SIGN, OSSL_FUNC_SIGNATURE_DIGEST_VERIFY}) &&
                         take_functions(exchange, implementation(OSSL_OP_KEYEXCH, "ECDH"));
  if (!is_usable) reference_.reset();
  return is_usable;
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

}  // namespace meshcrypt::ecdsa
