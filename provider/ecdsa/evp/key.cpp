#include "provider/ecdsa/evp/key.hpp"

#include <openssl/core_names.h>
#include <openssl/err.h>

#include "provider/ecdsa/evp/domain_numbers.hpp"
#include "provider/ecdsa/evp/implicit_key.hpp"
#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {
namespace {

// Leaves every other fault of the parameter to the next provider.
bool names_finite_point(const Provider& provider, const OSSL_PARAM params[], const char* key) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, key);
  return param == nullptr || param->data_type != OSSL_PARAM_OCTET_STRING || param->data == nullptr ||
         is_finite(provider, {static_cast<const std::uint8_t*>(param->data), param->data_size});
}

// The next provider has already matched any explicit parameters against the curves that it has names for.
bool is_on_our_curve(EcFamily& ec, void* twin) {
  std::array<char, 64> name{};
  OSSL_PARAM request[] = {OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, name.data(), name.size() - 1),
                          OSSL_PARAM_END};
  const auto has_our_numbers = [](const OSSL_PARAM params[], void* family) -> int {
    return curve_with_numbers(as<EcFamily>(family), params) != nullptr;
  };
  ERR_set_mark();
  ec.next()->key.get_params(twin, request);
  const bool ours = name[0] != '\0' ? ec.find_curve(name.data()) != nullptr
                                    : ec.next()->key.export_to(twin, OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS,
                                                               has_our_numbers, &ec) == 1;
  ERR_pop_to_mark();
  return ours;
}

}  // namespace

Key::~Key() {
  if (twin_ != nullptr) next().key.free(twin_);
}

KeyReference Key::retain() const {
  references_.fetch_add(1, std::memory_order_relaxed);
  return KeyReference{this};
}

void release(const Key* key) {
  if (key != nullptr && key->references_.fetch_sub(1, std::memory_order_acq_rel) == 1)
    destroy<Key>(const_cast<Key*>(key));
}

bool Key::require_domain() const {
  return curve_ != nullptr || twin_ != nullptr || provider_.fail(Reason::no_parameters_set, "the key has no curve");
}

const BasePoint* Key::validated_public() const {
  if (!public_) {
    provider_.fail(Reason::missing_point, "the key has no public part");
  } else if (!public_->in_subgroup()) {
    provider_.fail(Reason::point_of_wrong_order, "the point is not in the prime-order subgroup of %s",
                   curve_->parameters().name);
  }
  return public_ ? public_->validated() : nullptr;
}

const Scalar* Key::validated_private() const {
  if (!private_) {
    provider_.fail(Reason::missing_scalar, "the key has no private part");
  } else if (!curve_->scalars().in_range(*private_).declassify()) {  // true of every key that is used
    provider_.fail(Reason::bad_scalar, "the scalar is out of range for %s", curve_->parameters().name);
  } else {
    return &*private_;
  }
  return nullptr;
}

Bytes Key::encoded_public(Curve::PointBuffer& buffer) const {
  return curve_->encode_point(public_->point(), buffer, settings.form);
}

Bytes Key::encoded_private(ScalarBuffer& buffer) const {
  const auto scalar = MutableBytes{buffer}.first(curve_->scalars().bytes());
  private_->to_bytes(scalar);
  return scalar;
}

bool Key::set_curve(const CurveParameters& parameters) {
  curve_ = family<EcFamily>(provider_).curve(parameters);
  domain.has_oid = parameters.has_oid();
  domain.is_explicit |= !domain.has_oid;
  return curve_ != nullptr;
}

bool Key::adopt(void* twin) {
  twin_ = twin;
  return twin != nullptr;
}

bool Key::take_over(void* twin) {
  if (twin == nullptr || !is_on_our_curve(family<EcFamily>(provider_), twin)) return adopt(twin);
  const auto receive = [](const OSSL_PARAM params[], void* self) -> int {
    Key& key = as<Key>(self);
    std::optional<Bytes> point;
    if (!key.import_from(OSSL_KEYMGMT_SELECT_ALL, params) ||
        !ParamReader{key.provider_, params}.read(OSSL_PKEY_PARAM_PUB_KEY, point)) {
      return 0;
    }
    if (point) key.settings.form = form_of(*point);  // the first point format in the list is the generator's
    return 1;
  };
  // An export leaves the seed out.
  std::array<std::uint8_t, Seed::max_size> seed{};
  OSSL_PARAM request[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_EC_SEED, seed.data(), seed.size()), OSSL_PARAM_END};
  const bool taken = next().key.export_to(twin, OSSL_KEYMGMT_SELECT_ALL, receive, this) == 1 &&
                     next().key.get_params(twin, request) == 1;
  if (taken) domain.seed.emplace(Bytes{seed}.first(OSSL_PARAM_modified(request) != 0 ? request[0].return_size : 0));
  next().key.free(twin);
  return taken;
}

void Key::keep_public(const AffinePoint& point, bool in_subgroup) {
  public_.emplace(point, in_subgroup, family<EcFamily>(provider_).key_tables());
}

bool Key::generate_pair() { return random_scalar(provider_, *curve_, private_.emplace()) && derive_public(); }

bool Key::derive_public() {
  const Scalar* scalar = validated_private();
  if (scalar != nullptr) keep_public(curve_->public_point(*scalar), true);
  return scalar != nullptr;
}

bool Key::set_public(Bytes encoded) {
  const auto point = read_point(provider_, *curve_, encoded, curve_->parameters().name);
  if (!point) return false;
  keep_public(*point, curve_->group().is_in_subgroup(*point));
  settings.form = form_of(encoded);
  return true;
}

// A scalar that is as wide as the order but out of range is kept, and refused when it is used, as OpenSSL lets such a
// key be loaded and then checked.
bool Key::set_private(Digits digits) {
  ct::Secret<Scalar> scalar;
  if (!digits.read(curve_->scalars().bytes(), scalar)) {
    return provider_.fail(Reason::bad_scalar, "the scalar is out of range for %s", curve_->parameters().name);
  }
  private_ = scalar;
  return true;
}

bool Key::read_private(const OSSL_PARAM& param) {
  const auto digits = Digits::of(param);
  return digits ? set_private(*digits) : provider_.fail(Reason::bad_parameter, "'%s' must be an integer", param.key);
}

bool Key::read_pair(int selection, const OSSL_PARAM params[]) {
  if (holds_certificate(params)) {
    const auto point =
        reconstruct_key(provider_, *curve_, params, selects_private_key(selection) ? &private_ : nullptr);
    if (point) keep_public(*point, true);
    return point.has_value();
  }
  const PointForm form = settings.form;  // here only the setting changes it
  std::optional<Bytes> point;
  if (!ParamReader{provider_, params}.read(OSSL_PKEY_PARAM_PUB_KEY, point) || (point && !set_public(*point)))
    return false;
  settings.form = form;
  const OSSL_PARAM* scalar = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY);
  return !selects_private_key(selection) || scalar == nullptr || read_private(*scalar);
}

bool Key::import_named(const CurveParameters& curve, int selection, const OSSL_PARAM params[]) {
  const ParamReader in{provider_, params};
  int was_explicit = 0;
  domain = {};
  if (!set_curve(curve) || !domain.read(provider_, params) ||
      !in.read(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, was_explicit)) {
    return false;
  }
  domain.was_explicit = was_explicit > 0;
  return (!selects_either_key(selection) || read_pair(selection, params)) &&
         (!selects_settings(selection) || settings.read(provider_, params));
}

bool Key::import_from(int selection, const OSSL_PARAM params[]) {
  const char* name = nullptr;
  if (!selects_domain(selection)) return provider_.fail(Reason::no_parameters_set, "a key needs its curve");
  if (!ParamReader{provider_, params}.read(OSSL_PKEY_PARAM_GROUP_NAME, name)) return false;
  EcFamily& ec = family<EcFamily>(provider_);
  const CurveParameters* named = name == nullptr ? curve_with_numbers(ec, params) : ec.find_curve(name);
  if (curve_ != nullptr ? named != &curve_->parameters() : twin_ != nullptr && named != nullptr) {
    return provider_.fail(Reason::other_domain, "a key cannot change its curve");
  }
  if (named != nullptr) return import_named(*named, selection, params);

  if (holds_certificate(params)) {
    return provider_.fail(Reason::missing_algorithm, "ECQV needs the name of a curve that meshcrypt serves itself");
  }
  if (selects_either_key(selection) && !names_finite_point(provider_, params, OSSL_PKEY_PARAM_PUB_KEY)) return false;
  if (twin_ != nullptr) return next().key.import_from(twin_, selection, params) == 1;
  const NextProvider* other = ec.next();
  if (other == nullptr) return false;
  Twin twin = other->own(other->key.create(other->context));
  if (!twin || other->key.import_from(twin.get(), selection, params) != 1) return false;
  if (name != nullptr) return adopt(twin.release());
  if (!take_over(twin.release())) return false;
  if (curve_ != nullptr) settings = {};
  return curve_ == nullptr || !selects_settings(selection) || settings.read(provider_, params);
}

bool Key::set_params(const OSSL_PARAM params[]) {
  if (params == nullptr || params->key == nullptr) return true;
  if (!require_domain()) return false;
  if (twin_ != nullptr) {
    return names_finite_point(provider_, params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY) &&
           next().key.set_params(twin_, params) == 1;
  }
  std::optional<Bytes> point;
  return domain.read(provider_, params) &&
         ParamReader{provider_, params}.read(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, point) &&
         (!point || set_public(*point)) && settings.read(provider_, params);
}

bool Key::copy_from(const Key& other, int selection) {
  if (!selects_domain(selection)) {
    return !selects_either_key(selection) || provider_.fail(Reason::no_parameters_set, "a key needs its curve");
  }
  if (other.twin_ != nullptr) return adopt(next().key.dup(other.twin_, selection));
  curve_ = other.curve_;
  domain = other.domain;
  settings = other.settings;
  if (!selects_settings(selection)) {
    settings.form = PointForm::uncompressed;
    settings.include_public = true;
  }
  if (selects_public_key(selection) && other.public_) keep_public(other.public_->point(), other.public_->in_subgroup());
  if (selects_private_key(selection)) private_ = other.private_;
  return true;
}

}  // namespace meshcrypt::ecdsa
