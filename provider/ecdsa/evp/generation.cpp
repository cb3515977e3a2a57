// Key and parameter generation. The next provider sees every setting too: it checks their types as it always has,
// resolves explicit parameters, and makes the keys on curves that are not ours.
#include <openssl/core_names.h>

#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa::generation {
namespace {

// A setting whose text is judged only when a key is made, as the default provider does.
class Deferred {
 public:
  explicit Deferred(const char* key) : key_(key) {}

  bool read(const Provider& provider, const OSSL_PARAM params[]) {
    const char* text = nullptr;
    return ParamReader{provider, params}.read(key_, text) && (text == nullptr || copy_text(provider, text, text_));
  }

  template <class Settings>
  bool apply(const Provider& provider, Settings& settings) const {
    if (!text_) return true;
    const OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(key_, text_.get(), 0), OSSL_PARAM_END};
    return settings.read(provider, params);
  }

 private:
  const char* key_;
  OwnedText text_;
};

class Generator {
 public:
  Generator(const Provider& provider, const NextProvider& next, int selection)
      : provider_(provider),
        next_(next),
        wants_pair_(selects_either_key(selection)),
        theirs_(next.key.gen_init(next.context, selection, nullptr)) {}
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;
  ~Generator() {
    if (theirs_ != nullptr) next_.key.gen_cleanup(theirs_);
  }

  [[nodiscard]] bool started() const { return theirs_ != nullptr; }

  bool set_template(const Key& key) {
    if (!key.require_domain()) return false;
    template_ = key.retain();
    return key.twin() == nullptr || next_.key.gen_set_template(theirs_, key.twin()) == 1;
  }

  bool set_params(const OSSL_PARAM params[]) {
    if (params == nullptr) return true;
    const ParamReader in{provider_, params};
    const char* name = nullptr;
    if (next_.key.gen_set_params(theirs_, params) != 1 || !in.read(OSSL_PKEY_PARAM_GROUP_NAME, name)) return false;
    if (name != nullptr) named_ = family<EcFamily>(provider_).find_curve(name);
    return in.read(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, cofactor_flag_) && encoding_.read(provider_, params) &&
           generator_form_.read(provider_, params) && group_check_.read(provider_, params);
  }

  Key* run(OSSL_CALLBACK* progress, void* argument) const {
    Owned<Key> key{create<Key>(provider_, provider_)};
    if (!key) return nullptr;
    // A template overrides a name. With neither, there may be explicit parameters.
    auto known = named_;
    if (template_) known = template_->curve() == nullptr ? nullptr : &template_->curve()->parameters();
    if (!known) {
      if (!key->take_over(next_.key.gen(theirs_, progress, argument))) return nullptr;
    } else if (*known == nullptr) {
      if (!key->adopt(next_.key.gen(theirs_, progress, argument))) return nullptr;
    } else {
      if (template_) key->domain = template_->domain;
      if (!key->set_curve(**known) || !encoding_.apply(provider_, key->domain) ||
          !generator_form_.apply(provider_, key->domain)) {
        return nullptr;
      }
    }
    return key->curve() == nullptr || complete(*key) ? key.release() : nullptr;
  }

 private:
  // This replaces any pair that came with explicit parameters.
  bool complete(Key& key) const {
    if (cofactor_flag_ < -1 || cofactor_flag_ > 1) {
      return provider_.fail(Reason::bad_parameter, "the cofactor flag must be -1, 0 or 1");
    }
    key.settings = {.use_cofactor = cofactor_flag_ == 1};
    return group_check_.apply(provider_, key.settings) && (!wants_pair_ || key.generate_pair());
  }

  const Provider& provider_;
  const NextProvider& next_;
  bool wants_pair_;
  void* theirs_;  // the next provider's generator
  KeyReference template_;
  std::optional<const CurveParameters*> named_;  // null for a name that is not ours
  int cofactor_flag_ = 0;
  Deferred encoding_{OSSL_PKEY_PARAM_EC_ENCODING};
  Deferred generator_form_{OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT};
  Deferred group_check_{OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE};
};

}  // namespace

void* init(void* context, int selection, const OSSL_PARAM params[]) {
  const auto& provider = as<Provider>(context);
  const NextProvider* next = family<EcFamily>(provider).next();
  Owned<Generator> generator{next == nullptr ? nullptr : create<Generator>(provider, provider, *next, selection)};
  return generator && generator->started() && generator->set_params(params) ? generator.release() : nullptr;
}

int set_template(void* generator, void* key) {
  return key != nullptr && as<Generator>(generator).set_template(as<Key>(key));
}

int set_params(void* generator, const OSSL_PARAM params[]) { return as<Generator>(generator).set_params(params); }

const OSSL_PARAM* settable_params(void* /*generator*/, void* context) {
  const NextProvider* next = family<EcFamily>(as<Provider>(context)).next();
  return next == nullptr ? nullptr : next->key.gen_settable_params(nullptr, next->context);
}

void* run(void* generator, OSSL_CALLBACK* progress, void* argument) {
  return as<Generator>(generator).run(progress, argument);
}

void cleanup(void* generator) { destroy<Generator>(generator); }

}  // namespace meshcrypt::ecdsa::generation
