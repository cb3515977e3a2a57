#include "provider/ecdsa/evp/ec_family.hpp"

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/provider.h>

#include "provider/ecdsa/offer.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {

EcFamily::EcFamily(Provider& provider, std::initializer_list<const CurveSet*> sets) : Family(provider, this) {
  for (const CurveSet* set : sets) {
    for (const CurveParameters& parameters : set->curves) {
      if (!provider.backend_is_forced() && !worth_serving(parameters, provider.backend(), provider.machine())) continue;
      if (count_++ >= max_curves) return;  // offer() refuses it
      parameters_[count_ - 1] = &parameters;
      sets_[count_ - 1] = set;
    }
  }
}

EcFamily::~EcFamily() {
  for (auto& made : curves_) delete made.load();
  for (auto& twin : blank_twins_) {
    if (twin.load() != nullptr) next_.load()->key.free(twin.load());
  }
  destroy<NextProvider>(next_.load());
}

bool EcFamily::offer(AlgorithmLists& lists) {
  lists.add(OSSL_OP_KEYMGMT, {"EC:id-ecPublicKey:1.2.840.10045.2.1", our_property, key_table.get(), "meshcrypt EC"});
  lists.add(OSSL_OP_SIGNATURE, {"ECDSA", our_property, signature_table.get(), "meshcrypt ECDSA"});
  lists.add(OSSL_OP_KEYEXCH, {"ECDH", our_property, exchange_table.get(), "meshcrypt ECDH"});
  offer_encoders(lists);
  offer_decoders(lists);
  return count_ <= max_curves || provider().fail(Reason::limit_exceeded, "more than %zu curves", max_curves);
}

std::size_t EcFamily::index_of(const CurveParameters& parameters) const {
  return static_cast<std::size_t>(std::ranges::find(parameters_, &parameters) - parameters_.begin());
}

const CurveParameters* EcFamily::find_curve(const char* name) const {
  for (const CurveParameters* parameters : curves()) {
    if (parameters->is_named(name)) return parameters;
  }
  return nullptr;
}

const Curve* EcFamily::curve(const CurveParameters& parameters) {
  const std::size_t i = index_of(parameters);
  const Curve* made = once(curves_[i], [&] { return Curve::make(*sets_[i], parameters); });
  if (made == nullptr) provider().fail(Reason::out_of_memory, "setting up %s", parameters.name);
  return made;
}

const NextProvider* EcFamily::next() {
  return once(next_, [&] { return NextProvider::find(provider()); });
}

const NextProvider* EcFamily::next_if_any() {
  if (const NextProvider* found = next_.load(std::memory_order_acquire)) return found;
  ERR_set_mark();
  const NextProvider* found = next();
  ERR_pop_to_mark();
  return found;
}

// libssl 3.0 keeps a group only if the provider that lists it also manages its keys, so we list all of the next
// provider's EC groups again. Otherwise P-256 would vanish.
bool EcFamily::describe_tls_groups(OSSL_CALLBACK* callback, void* argument) {
  const NextProvider* other = next_if_any();
  if (other == nullptr) return true;

  auto listener = std::pair{callback, argument};
  const auto pass_on_ec = [](const OSSL_PARAM group[], void* data) {
    const auto [report, its_argument] = *static_cast<decltype(listener)*>(data);
    const OSSL_PARAM* algorithm = OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ALG);
    const char* name = algorithm == nullptr ? nullptr : text_of(*algorithm);
    return name != nullptr && std::strcmp(name, "EC") == 0 ? report(group, its_argument) : 1;
  };
  return OSSL_PROVIDER_get_capabilities(other->provider(), "TLS-GROUP", pass_on_ec, &listener) == 1;
}

}  // namespace meshcrypt::ecdsa
