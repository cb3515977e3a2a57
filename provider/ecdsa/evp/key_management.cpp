// Key management: what OpenSSL asks about a key, and making new ones. See key.hpp for who answers.
#include <openssl/core_names.h>

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/decoding.hpp"

namespace meshcrypt::ecdsa {
namespace {

// OpenSSL 3.2's name for the secret from which HPKE derives a key pair.
constexpr const char* dhkem_ikm = "dhkem-ikm";

void* new_key(void* context) { return create<Key>(as<Provider>(context), as<Provider>(context)); }

void* duplicate(const void* source, int selection) {
  const Key& key = as<Key>(source);
  Owned<Key> copy{create<Key>(key.provider(), key.provider())};
  return copy && copy->copy_from(key, selection) ? copy.release() : nullptr;
}

int has(const void* data, int selection) {
  if (data == nullptr) return 0;
  const Key& key = as<Key>(data);
  if (key.twin() != nullptr) return key.next().key.has(key.twin(), selection);
  return (!selects_domain(selection) || key.curve() != nullptr) &&
         (!selects_public_key(selection) || key.public_part()) &&
         (!selects_private_key(selection) || key.private_part());
}

int match(const void* first, const void* second, int selection) {
  const Key& a = as<Key>(first);
  const Key& b = as<Key>(second);
  if (a.twin() != nullptr && b.twin() != nullptr) return a.next().key.match(a.twin(), b.twin(), selection);
  if (a.curve() == nullptr || a.curve() != b.curve()) return 0;
  if (selects_public_key(selection) && a.public_part() && b.public_part()) {
    return a.public_part()->point().equals_vartime(b.public_part()->point());
  }
  if (selects_private_key(selection) && a.private_part() && b.private_part()) {
    return equal<Scalar::bits / limb_bits>(*a.private_part(), *b.private_part()).declassify();  // it is the answer
  }
  return !selects_either_key(selection);
}

// The quick check is the full one: the subgroup test was done on import.
int validate(const void* data, int selection, int type) {
  const Key& key = as<Key>(data);
  if (!key.require_domain()) return 0;
  if (key.twin() != nullptr) return key.next().key.validate(key.twin(), selection, type);

  const bool check_public = selects_public_key(selection);
  const bool check_private = selects_private_key(selection);
  if (check_public && key.validated_public() == nullptr) return 0;
  if (check_private && key.validated_private() == nullptr) return 0;
  return !check_public || !check_private ||
         key.curve()->public_point(*key.private_part()).equals_vartime(key.public_part()->point()) ||
         key.provider().fail(Reason::bad_scalar, "the public point does not belong to the private scalar");
}

int import_key(void* key, int selection, const OSSL_PARAM params[]) {
  return as<Key>(key).import_from(selection, params);
}

// OpenSSL asks for these with no provider context, so they cannot be the next provider's.
const OSSL_PARAM* transferable_params(int selection) {
  static const OSSL_PARAM list[] = {
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_ENCODING, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_EC_FIELD_TYPE, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_P, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_A, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_B, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_GENERATOR, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_ORDER, nullptr, 0),
      OSSL_PARAM_BN(OSSL_PKEY_PARAM_EC_COFACTOR, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_SEED, nullptr, 0),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, nullptr),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, nullptr),
      OSSL_PARAM_int(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, nullptr),
      OSSL_PARAM_END,
  };
  if (selects_private_key(selection)) return list;
  if (selects_public_key(selection)) return list + 1;
  return selects_domain(selection) || selects_settings(selection) ? list + 2 : nullptr;
}

int set_params(void* key, const OSSL_PARAM params[]) { return key != nullptr && as<Key>(key).set_params(params); }

const OSSL_PARAM* gettable_params(void* context) {
  const NextProvider* next = family<EcFamily>(as<Provider>(context)).next();
  return next == nullptr ? nullptr : next->key.gettable_params(next->context);
}

const OSSL_PARAM* settable_params(void* context) {
  const NextProvider* next = family<EcFamily>(as<Provider>(context)).next();
  return next == nullptr ? nullptr : next->key.settable_params(next->context);
}

const char* operation_name(int operation) {
  if (operation == OSSL_OP_KEYEXCH) return "ECDH";
  return operation == OSSL_OP_SIGNATURE ? "ECDSA" : nullptr;
}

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

// Key and parameter generation. The next provider sees every setting too: it checks their types as it always has,
// resolves explicit parameters, and makes the keys on curves that are not ours, and those that HPKE derives.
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
    if (key.twin() != nullptr) return next_.key.gen_set_template(theirs_, key.twin()) == 1;
    const OSSL_PARAM name[] = {OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME,
                                                                const_cast<char*>(key.curve()->parameters().name), 0),
                               OSSL_PARAM_END};
    return next_.key.gen_set_params(theirs_, name) == 1;
  }

  bool set_params(const OSSL_PARAM params[]) {
    if (params == nullptr) return true;
    const ParamReader in{provider_, params};
    const char* name = nullptr;
    if (next_.key.gen_set_params(theirs_, params) != 1 || !in.read(OSSL_PKEY_PARAM_GROUP_NAME, name)) return false;
    if (name != nullptr) named_ = family<EcFamily>(provider_).find_curve(name);
    if (const OSSL_PARAM* secret = OSSL_PARAM_locate_const(params, dhkem_ikm)) is_derived_ = secret->data_size != 0;
    return in.read(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, cofactor_flag_) && encoding_.read(provider_, params) &&
           generator_form_.read(provider_, params) && group_check_.read(provider_, params);
  }

  Key* run(OSSL_CALLBACK* progress, void* argument) const {
    Owned<Key> key{create<Key>(provider_, provider_)};
    if (!key) return nullptr;
    // A template overrides a name. With neither, there may be explicit parameters.
    auto known = named_;
    if (template_) known = template_->curve() == nullptr ? nullptr : &template_->curve()->parameters();
    if (!known || is_derived_) {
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
    return group_check_.apply(provider_, key.settings) && (!wants_pair_ || is_derived_ || key.generate_pair());
  }

  const Provider& provider_;
  const NextProvider& next_;
  bool wants_pair_;
  bool is_derived_ = false;
  void* theirs_;  // the next provider's generator
  KeyReference template_;
  std::optional<const CurveParameters*> named_;  // null for a name that is not ours
  int cofactor_flag_ = 0;
  Deferred encoding_{OSSL_PKEY_PARAM_EC_ENCODING};
  Deferred generator_form_{OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT};
  Deferred group_check_{OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE};
};

void* start_generator(void* context, int selection, const OSSL_PARAM params[]) {
  const auto& provider = as<Provider>(context);
  const NextProvider* next = family<EcFamily>(provider).next();
  Owned<Generator> generator{next == nullptr ? nullptr : create<Generator>(provider, provider, *next, selection)};
  return generator && generator->started() && generator->set_params(params) ? generator.release() : nullptr;
}

int set_generator_template(void* generator, void* key) {
  return key != nullptr && as<Generator>(generator).set_template(as<Key>(key));
}

int set_generator_params(void* generator, const OSSL_PARAM params[]) {
  return as<Generator>(generator).set_params(params);
}

const OSSL_PARAM* settable_generator_params(void* /*generator*/, void* context) {
  const NextProvider* next = family<EcFamily>(as<Provider>(context)).next();
  return next == nullptr ? nullptr : next->key.gen_settable_params(nullptr, next->context);
}

void* run_generator(void* generator, OSSL_CALLBACK* progress, void* argument) {
  return as<Generator>(generator).run(progress, argument);
}

}  // namespace

void free_key(void* key) { release(static_cast<Key*>(key)); }

const DispatchTable<KeyFunctions> key_table{{
    .create = new_key,
    .free = free_key,
    .load = load_key,
    .dup = duplicate,
    .has = has,
    .match = match,
    .validate = validate,
    .import_from = import_key,
    .import_types = transferable_params,
    .export_to = export_key,
    .export_types = transferable_params,
    .get_params = get_key_params,
    .gettable_params = gettable_params,
    .set_params = set_params,
    .settable_params = settable_params,
    .query_operation_name = operation_name,
    .gen_init = start_generator,
    .gen_set_template = set_generator_template,
    .gen_set_params = set_generator_params,
    .gen_settable_params = settable_generator_params,
    .gen = run_generator,
    .gen_cleanup = destroy<Generator>,
}};

}  // namespace meshcrypt::ecdsa
