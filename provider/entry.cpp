// The module's entry point, and the provider-wide queries.
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <strings.h>

#include <array>
#include <cstdio>

#include "provider/algorithms.hpp"
#include "provider/glue/decoder_order.hpp"
#include "provider/glue/dispatch.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/catalogue.hpp"

namespace meshcrypt {
namespace {

constexpr std::array operations{OSSL_OP_CIPHER,    OSSL_OP_KEYMGMT, OSSL_OP_KEYEXCH,
                                OSSL_OP_SIGNATURE, OSSL_OP_ENCODER, OSSL_OP_DECODER};
constexpr std::size_t max_algorithms = 128;

// The provider context. Algorithms see only its base.
class Instance : public Provider {
 public:
  using Provider::Provider;
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance() { ecdsa::stop(*this); }

  // Joins the families' lists into one terminated list for each operation.
  bool collect_algorithms() {
    std::size_t used = 0;
    for (std::size_t i = 0; i < operations.size(); ++i) {
      lists_[i] = &algorithms_[used];
      for (const Algorithms more : {ecdsa::algorithms(*this, operations[i]), gcm::algorithms(*this, operations[i]),
                                    raw_keys.algorithms(operations[i])}) {
        if (used + more.size() > max_algorithms) return fail(Reason::limit_exceeded, "too many algorithms");
        for (const OSSL_ALGORITHM& algorithm : more) algorithms_[used++] = algorithm;
      }
      ++used;
    }
    return true;
  }

  [[nodiscard]] const OSSL_ALGORITHM* algorithms_for(int operation) const {
    for (std::size_t i = 0; i < operations.size(); ++i) {
      if (operations[i] == operation && lists_[i]->algorithm_names != nullptr) return lists_[i];
    }
    return nullptr;
  }

  const char* build_info() {
    if (build_info_[0] == '\0') {
      std::snprintf(build_info_.data(), build_info_.size(), "%s, backend %s", MESHCRYPT_VERSION, name_of(backend()));
    }
    return build_info_.data();
  }

  rawkey::Catalogue raw_keys;
  DecoderOrder decoder_order;

 private:
  std::array<OSSL_ALGORITHM, max_algorithms + 1> algorithms_{};
  std::array<const OSSL_ALGORITHM*, operations.size()> lists_{};
  std::array<char, 64> build_info_{};
};

Instance& instance(void* context) { return static_cast<Instance&>(as<Provider>(context)); }

const OSSL_PARAM* gettable_params(void* /*context*/) {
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

int get_params(void* context, OSSL_PARAM params[]) {
  const auto answer = [&](const char* key, const char* text) {
    OSSL_PARAM* param = OSSL_PARAM_locate(params, key);
    return param == nullptr || OSSL_PARAM_set_utf8_ptr(param, text) != 0;
  };
  OSSL_PARAM* status = OSSL_PARAM_locate(params, OSSL_PROV_PARAM_STATUS);
  return answer(OSSL_PROV_PARAM_NAME, "meshcrypt") && answer(OSSL_PROV_PARAM_VERSION, MESHCRYPT_VERSION) &&
         answer(OSSL_PROV_PARAM_BUILDINFO, instance(context).build_info()) &&
         answer("backend", name_of(instance(context).backend())) &&
         (status == nullptr || OSSL_PARAM_set_int(status, 1) != 0);
}

const OSSL_ALGORITHM* query_operation(void* context, int operation, int* no_cache) {
  using enum DecoderOrder::Answer;
  Instance& self = instance(context);
  const auto answer = operation == OSSL_OP_DECODER ? self.decoder_order.answer(self) : for_good;
  *no_cache = answer == for_good ? 0 : 1;
  return answer == nothing ? nullptr : self.algorithms_for(operation);
}

int get_capabilities(void* context, const char* capability, OSSL_CALLBACK* callback, void* argument) {
  // libssl gives up on a provider that fails any query, so having nothing to say is a success.
  return strcasecmp(capability, "TLS-GROUP") != 0 || ecdsa::describe_tls_groups(instance(context), callback, argument);
}

const OSSL_ITEM* get_reason_strings(void* /*context*/) { return reason_strings(); }

void teardown(void* context) { destroy<Instance>(&instance(context)); }

const OSSL_DISPATCH provider_functions[] = {
    entry<OSSL_FUNC_provider_teardown_fn>(OSSL_FUNC_PROVIDER_TEARDOWN, teardown),
    entry<OSSL_FUNC_provider_gettable_params_fn>(OSSL_FUNC_PROVIDER_GETTABLE_PARAMS, gettable_params),
    entry<OSSL_FUNC_provider_get_params_fn>(OSSL_FUNC_PROVIDER_GET_PARAMS, get_params),
    entry<OSSL_FUNC_provider_query_operation_fn>(OSSL_FUNC_PROVIDER_QUERY_OPERATION, query_operation),
    entry<OSSL_FUNC_provider_get_capabilities_fn>(OSSL_FUNC_PROVIDER_GET_CAPABILITIES, get_capabilities),
    entry<OSSL_FUNC_provider_get_reason_strings_fn>(OSSL_FUNC_PROVIDER_GET_REASON_STRINGS, get_reason_strings),
    end_of_dispatch,
};

}  // namespace
}  // namespace meshcrypt

extern "C" [[gnu::visibility("default")]] int OSSL_provider_init(const OSSL_CORE_HANDLE* handle,
                                                                 const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
                                                                 void** provctx) {
  using namespace meshcrypt;
  Owned<Instance> loaded{create<Instance>(Provider{handle, in}, handle, in)};
  if (!loaded || !loaded->start() || !ecdsa::start(*loaded) || !loaded->raw_keys.start(*loaded) ||
      !loaded->collect_algorithms())
    return 0;
  loaded->build_info();
  *out = provider_functions;
  *provctx = static_cast<Provider*>(loaded.release());
  return 1;
}
