// Key and parameter generation. The next provider sees every setting too: it checks them as it always has, resolves
// explicit parameters, and makes the keys on curves that are not ours.
#include <openssl/core_names.h>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/dispatch.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa::generation {
namespace {

class Generator {
 public:
  Generator(const Provider& provider, const NextProvider& next, int selection)
      : provider_(provider),
        next_(next),
        wants_pair_((selection & OSSL_KEYMGMT_SELECT_KEYPAIR) != 0),
        whole_(next.generation.init(next.context, selection, nullptr)),
        domain_(next.generation.init(next.context, OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, nullptr)) {}
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;
  ~Generator() {
    for (void* context : {whole_, domain_}) {
      if (context != nullptr) next_.generation.cleanup(context);
    }
  }

  [[nodiscard]] bool started() const { return whole_ != nullptr && domain_ != nullptr; }

  void set_template(const Key& key) { template_ = key.retain(); }

  bool set_params(const OSSL_PARAM params[]) {
    if (params == nullptr) return true;
    const ParamReader in{provider_, params};
    const char* name = nullptr;
    if (next_.generation.set_params(whole_, params) != 1 || next_.generation.set_params(domain_, params) != 1 ||
        !in.read(OSSL_PKEY_PARAM_GROUP_NAME, name) || !in.read(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, cofactor_flag_)) {
      return false;
    }
    if (name != nullptr) named_ = find_curve(name);
    plain_ = plain_ && has_default_settings(params);
    return true;
  }

  Key* run(OSSL_CALLBACK* progress, void* argument) const {
    // A template overrides a name. With neither, there may be explicit parameters.
    auto known = named_;
    if (template_) known = template_->curve() == nullptr ? nullptr : &template_->curve()->parameters();
    const bool use_cofactor = cofactor_flag_ == 1;

    Owned<Key> key{create<Key>(provider_, provider_)};
    if (!key) return nullptr;
    if (known && *known != nullptr && plain_ && (!template_ || template_->is_plain())) {
      if (!key->set_curve(*known, use_cofactor)) return nullptr;
    } else {
      const bool may_be_ours = !known || *known != nullptr;
      if (!key->adopt(run_next(may_be_ours ? domain_ : whole_, progress, argument), may_be_ours, use_cofactor)) {
        return nullptr;
      }
      if (may_be_ours && key->curve() == nullptr) {
        key.reset(create<Key>(provider_, provider_));
        if (!key || !key->adopt(run_next(whole_, progress, argument), false, false)) return nullptr;
      }
    }
    return key->curve() == nullptr || !wants_pair_ || key->generate_pair() ? key.release() : nullptr;
  }

 private:
  void* run_next(void* context, OSSL_CALLBACK* progress, void* argument) const {
    if (template_) {
      void* twin = template_->twin();
      if (twin == nullptr || next_.generation.set_template(context, twin) != 1) return nullptr;
    }
    return next_.generation.run(context, progress, argument);
  }

  const Provider& provider_;
  const NextProvider& next_;
  bool wants_pair_;
  void* whole_;   // the next provider's generator for what was asked
  void* domain_;  // and for the domain parameters alone
  KeyReference template_;
  std::optional<const CurveParameters*> named_;  // null for a name that is not ours
  int cofactor_flag_ = 0;
  bool plain_ = true;
};

}  // namespace

void* init(void* context, int selection, const OSSL_PARAM params[]) {
  const auto& provider = as<Provider>(context);
  const NextProvider* next = provider.ec_state->next();
  Owned<Generator> generator{next == nullptr ? nullptr : create<Generator>(provider, provider, *next, selection)};
  return generator && generator->started() && generator->set_params(params) ? generator.release() : nullptr;
}

int set_template(void* generator, void* key) {
  if (key != nullptr) as<Generator>(generator).set_template(as<Key>(key));
  return key != nullptr;
}

int set_params(void* generator, const OSSL_PARAM params[]) { return as<Generator>(generator).set_params(params); }

const OSSL_PARAM* settable_params(void* /*generator*/, void* context) {
  const NextProvider* next = as<Provider>(context).ec_state->next();
  return next == nullptr ? nullptr : next->generation.settable_params(nullptr, next->context);
}

void* run(void* generator, OSSL_CALLBACK* progress, void* argument) {
  return as<Generator>(generator).run(progress, argument);
}

void cleanup(void* generator) { destroy<Generator>(generator); }

}  // namespace meshcrypt::ecdsa::generation
