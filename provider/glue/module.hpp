// What OpenSSL sees of a module: its loading, and the provider-wide queries.
#pragma once

#include <openssl/core_names.h>
#include <openssl/params.h>
#include <strings.h>

#include <cstdio>
#include <optional>

#include "provider/glue/family.hpp"
#include "provider/glue/memory.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt {

// The provider context. Algorithms see only its base.
//
// Contents is made from a Provider that has started, and holds the module's families. It has the module's `name`, and
// shows(operation, no_cache), which tells whether to answer a query for algorithms now.
template <class Contents>
class Module : public Provider {
 public:
  using Provider::Provider;

  // It is OSSL_provider_init().
  static int load(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in, const OSSL_DISPATCH** out, void** context) {
    Owned<Module> loaded{create<Module>(Provider{handle, in}, handle, in)};
    if (!loaded || !loaded->fill()) return 0;
    *out = table.get();
    *context = static_cast<Provider*>(loaded.release());
    return 1;
  }

 private:
  static Module& at(void* context) { return static_cast<Module&>(as<Provider>(context)); }

  bool fill() {
    if (!start()) return false;
    std::snprintf(build_info_.data(), build_info_.size(), "%s, backend %s", MESHCRYPT_VERSION, name_of(backend()));
    contents_.emplace(*this);
    for (Family* each = families; each != nullptr; each = each->next_family()) {
      if (!each->offer(algorithms_)) return false;
    }
    return !algorithms_.overflowed || fail(Reason::limit_exceeded, "too many algorithms");
  }

  static const OSSL_PARAM* gettable_params(void* /*context*/) {
    static const OSSL_PARAM list[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, nullptr, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, nullptr, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, nullptr, 0),
        OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, nullptr),
        OSSL_PARAM_utf8_ptr("backend", nullptr, 0),
        OSSL_PARAM_END,
    };
    return list;
  }

  static int get_params(void* context, OSSL_PARAM params[]) {
    const auto answer = [&](const char* key, const char* text) {
      OSSL_PARAM* param = OSSL_PARAM_locate(params, key);
      return param == nullptr || OSSL_PARAM_set_utf8_ptr(param, text) != 0;
    };
    OSSL_PARAM* status = OSSL_PARAM_locate(params, OSSL_PROV_PARAM_STATUS);
    return answer(OSSL_PROV_PARAM_NAME, Contents::name) && answer(OSSL_PROV_PARAM_VERSION, MESHCRYPT_VERSION) &&
           answer(OSSL_PROV_PARAM_BUILDINFO, at(context).build_info_.data()) &&
           answer("backend", name_of(at(context).backend())) &&
           (status == nullptr || OSSL_PARAM_set_int(status, 1) != 0);
  }

  static const OSSL_ALGORITHM* query_operation(void* context, int operation, int* no_cache) {
    Module& self = at(context);
    return self.contents_->shows(operation, *no_cache = 0) ? self.algorithms_.of(operation) : nullptr;
  }

  static int get_capabilities(void* context, const char* capability, OSSL_CALLBACK* callback, void* argument) {
    // libssl gives up on a provider that fails any query, so having nothing to say is a success.
    if (strcasecmp(capability, "TLS-GROUP") != 0) return 1;
    for (Family* each = at(context).families; each != nullptr; each = each->next_family()) {
      if (!each->describe_tls_groups(callback, argument)) return 0;
    }
    return 1;
  }

  static const OSSL_ITEM* get_reason_strings(void* /*context*/) { return reason_strings; }

  static void teardown(void* context) { destroy<Module>(&at(context)); }

  static inline const DispatchTable<ProviderFunctions> table{{
      .teardown = teardown,
      .gettable_params = gettable_params,
      .get_params = get_params,
      .query_operation = query_operation,
      .get_capabilities = get_capabilities,
      .get_reason_strings = get_reason_strings,
  }};

  std::optional<Contents> contents_;
  AlgorithmLists algorithms_;
  std::array<char, 64> build_info_{};
};

}  // namespace meshcrypt
