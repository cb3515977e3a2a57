#include <openssl/core_names.h>
#include <openssl/provider.h>

#include <cstring>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/state.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {

bool start(Provider& provider) {
  provider.ec_state = create<State>(provider, provider);
  return provider.ec_state != nullptr;
}

void stop(Provider& provider) { destroy<State>(std::exchange(provider.ec_state, nullptr)); }

Algorithms algorithms(const Provider& /*provider*/, int operation) {
  static constexpr OSSL_ALGORITHM key_management{"EC:id-ecPublicKey:1.2.840.10045.2.1", our_property,
                                                 key_management_functions, "meshcrypt EC"};
  static constexpr OSSL_ALGORITHM signature{"ECDSA", our_property, signature_functions, "meshcrypt ECDSA"};
  static constexpr OSSL_ALGORITHM exchange{"ECDH", our_property, exchange_functions, "meshcrypt ECDH"};
  switch (operation) {
    case OSSL_OP_KEYMGMT:
      return {&key_management, 1};
    case OSSL_OP_SIGNATURE:
      return {&signature, 1};
    case OSSL_OP_KEYEXCH:
      return {&exchange, 1};
    case OSSL_OP_ENCODER:
      return encoders();
    case OSSL_OP_DECODER:
      return decoders();
    default:
      return {};
  }
}

// libssl 3.0 keeps a group only if the provider that lists it also manages its keys, so we list all of the next
// provider's EC groups again. Otherwise P-256 would vanish.
bool describe_tls_groups(const Provider& provider, OSSL_CALLBACK* callback, void* argument) {
  const NextProvider* next = provider.ec_state->next_if_any();
  if (next == nullptr) return true;

  auto listener = std::pair{callback, argument};
  const auto pass_on_ec = [](const OSSL_PARAM group[], void* data) {
    const auto [report, its_argument] = *static_cast<decltype(listener)*>(data);
    const OSSL_PARAM* algorithm = OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ALG);
    const char* name = algorithm == nullptr ? nullptr : text_of(*algorithm);
    return name != nullptr && std::strcmp(name, "EC") == 0 ? report(group, its_argument) : 1;
  };
  return OSSL_PROVIDER_get_capabilities(next->provider(), "TLS-GROUP", pass_on_ec, &listener) == 1;
}

}  // namespace meshcrypt::ecdsa
