// The module's entry point, its list of algorithms, and the provider-wide queries.
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <strings.h>

#include <cstdio>
#include <optional>

#include "provider/backends/selector.hpp"
#include "provider/ecdsa/evp/ec_family.hpp"
#include "provider/gcm/evp/gcm_family.hpp"
#include "provider/glue/decoder_order.hpp"
#include "provider/mmo/evp/mmo_family.hpp"
#include "provider/ntrusign/evp/ntrusign_type.hpp"
#include "provider/rawkey/catalogue.hpp"
#include "provider/xtr/evp/xtr_type.hpp"

namespace meshcrypt {
namespace {

// Every algorithm and key type. Each joins the provider as it is made.
struct Families {
  Families(Provider& owner, const Kernels& chosen) : provider(owner), kernels(chosen) {}

  Provider& provider;
  const Kernels& kernels;

  ecdsa::EcFamily ec{provider, {&kernels.binary_curves, &kernels.prime_curves}};
  gcm::GcmFamily aes_gcm{provider, kernels.gcm};
  mmo::MmoFamily aes_mmo{provider, kernels.aes};
  xtr::XtrType<xtr::Xtr170> xtr170{provider, kernels.xtr};
  xtr::XtrType<xtr::Xtr512> xtr512{provider, kernels.xtr};
  ntrusign::NtrusignType<ntrusign::Ntrusign127> ntrusign127{provider, kernels.convolutions};
  ntrusign::NtrusignType<ntrusign::Ntrusign439> ntrusign439{provider, kernels.convolutions};
  rawkey::Catalogue raw_keys{provider};
};

// The provider context. Algorithms see only its base.
struct Instance : Provider {
  using Provider::Provider;

  bool load() {
    if (!start()) return false;
    std::snprintf(build_info.data(), build_info.size(), "%s, backend %s", MESHCRYPT_VERSION, name_of(backend()));
    all.emplace(*this, kernels_of(backend(), machine()));
    for (Family* each = families; each != nullptr; each = each->next_family()) {
      if (!each->offer(algorithms)) return false;
    }
    return !algorithms.overflowed || fail(Reason::limit_exceeded, "too many algorithms");
  }

  std::optional<Families> all;
  AlgorithmLists algorithms;
  DecoderOrder decoder_order;
  std::array<char, 64> build_info{};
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
         answer(OSSL_PROV_PARAM_BUILDINFO, instance(context).build_info.data()) &&
         answer("backend", name_of(instance(context).backend())) &&
         (status == nullptr || OSSL_PARAM_set_int(status, 1) != 0);
}

const OSSL_ALGORITHM* query_operation(void* context, int operation, int* no_cache) {
  using enum DecoderOrder::Answer;
  Instance& self = instance(context);
  const auto answer = operation == OSSL_OP_DECODER ? self.decoder_order.answer(self) : for_good;
  *no_cache = answer == for_good ? 0 : 1;
  return answer == nothing ? nullptr : self.algorithms.of(operation);
}

int get_capabilities(void* context, const char* capability, OSSL_CALLBACK* callback, void* argument) {
  // libssl gives up on a provider that fails any query, so having nothing to say is a success.
  if (strcasecmp(capability, "TLS-GROUP") != 0) return 1;
  for (Family* each = instance(context).families; each != nullptr; each = each->next_family()) {
    if (!each->describe_tls_groups(callback, argument)) return 0;
  }
  return 1;
}

const OSSL_ITEM* get_reason_strings(void* /*context*/) { return reason_strings; }

void teardown(void* context) { destroy<Instance>(&instance(context)); }

const DispatchTable<ProviderFunctions> provider_table{{
    .teardown = teardown,
    .gettable_params = gettable_params,
    .get_params = get_params,
    .query_operation = query_operation,
    .get_capabilities = get_capabilities,
    .get_reason_strings = get_reason_strings,
}};

}  // namespace
}  // namespace meshcrypt

extern "C" [[gnu::visibility("default")]] int OSSL_provider_init(const OSSL_CORE_HANDLE* handle,
                                                                 const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
                                                                 void** provctx) {
  using namespace meshcrypt;
  Owned<Instance> loaded{create<Instance>(Provider{handle, in}, handle, in)};
  if (!loaded || !loaded->load()) return 0;
  *out = provider_table.get();
  *provctx = static_cast<Provider*>(loaded.release());
  return 1;
}
