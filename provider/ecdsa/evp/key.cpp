#include "provider/ecdsa/evp/key.hpp"

#include <openssl/core_names.h>
#include <openssl/err.h>

#include <cstring>

#include "provider/glue/nonce.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {
namespace {

constexpr bool little_endian = std::endian::native == std::endian::little;

bool is_text(const OSSL_PARAM* param, const char* expected) {
  const char* text = param == nullptr ? nullptr : text_of(*param);
  return text != nullptr && std::strcmp(text, expected) == 0;
}

bool is_absent_or(const OSSL_PARAM params[], const char* name, const char* expected) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, name);
  return param == nullptr || is_text(param, expected);
}

bool is_absent_or(const OSSL_PARAM params[], const char* name, int expected) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, name);
  int value = 0;
  return param == nullptr || (OSSL_PARAM_get_int(param, &value) == 1 && value == expected);
}

// Apart from the point format.
bool has_default_domain(const OSSL_PARAM params[]) {
  return is_absent_or(params, OSSL_PKEY_PARAM_EC_ENCODING, OSSL_PKEY_EC_ENCODING_GROUP) &&
         is_absent_or(params, OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE, OSSL_PKEY_EC_GROUP_CHECK_DEFAULT) &&
         is_absent_or(params, OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, 0) &&
         is_absent_or(params, OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, 1);
}

// Null unless the list asks for compressed or hybrid points.
const char* unusual_point_format(const OSSL_PARAM params[]) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT);
  for (const char* format :
       {OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_COMPRESSED, OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_HYBRID}) {
    if (is_text(param, format)) return format;
  }
  return nullptr;
}

struct FreeTwin {
  const NextProvider* next;
  void operator()(void* twin) const { next->key.free(twin); }
};

}  // namespace

bool has_default_settings(const OSSL_PARAM params[]) {
  return has_default_domain(params) && is_absent_or(params, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT,
                                                    OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_UNCOMPRESSED);
}

Key::~Key() {
  if (void* twin = twin_.load()) next().key.free(twin);
}

KeyReference Key::retain() const {
  references_.fetch_add(1, std::memory_order_relaxed);
  return KeyReference{this};
}

void release(const Key* key) {
  if (key != nullptr && key->references_.fetch_sub(1, std::memory_order_acq_rel) == 1)
    destroy<Key>(const_cast<Key*>(key));
}

const BasePoint* Key::validated_public() const {
  if (!public_) {
    provider_.fail(Reason::missing_key, "the key has no public part");
  } else if (!public_->in_subgroup()) {
    provider_.fail(Reason::bad_public_key, "the point is not in the prime-order subgroup of %s",
                   curve_->parameters().name);
  }
  return public_ ? public_->validated() : nullptr;
}

const Scalar* Key::validated_private() const {
  if (!private_) {
    provider_.fail(Reason::missing_key, "the key has no private part");
  } else if (!curve_->scalars().in_range(*private_).declassify()) {  // true of every key that is used
    provider_.fail(Reason::bad_private_key, "the scalar is out of range for %s", curve_->parameters().name);
  } else {
    return &*private_;
  }
  return nullptr;
}

void* Key::twin() const {
  return once(twin_, [&] {
    const NextProvider* next = provider_.ec_state->next();
    std::unique_ptr<void, FreeTwin> twin{next == nullptr ? nullptr : next->key.create(next->context), {next}};
    if (!twin || curve_ == nullptr) return twin;
    const char* format = point_format_ != nullptr ? point_format_ : OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_UNCOMPRESSED;
    int use_cofactor = use_cofactor_ ? 1 : 0;
    const OSSL_PARAM domain[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, const_cast<char*>(curve_->parameters().name), 0),
        OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, const_cast<char*>(format), 0),
        OSSL_PARAM_construct_int(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, &use_cofactor), OSSL_PARAM_END};
    if (!import_numbers_into(twin.get(), OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, domain)) twin.reset();
    return twin;
  });
}

// Imports the parameters that `selection` picks from `domain`, together with whichever numbers we have.
bool Key::import_numbers_into(void* twin, int selection, const OSSL_PARAM domain[]) const {
  std::array<OSSL_PARAM, 3> numbers{};
  auto* number = numbers.begin();
  Curve::PointBuffer point;
  ct::Secret<std::array<std::uint8_t, max_bytes>> scalar;
  if (public_) {
    const std::size_t size = curve_->encode_point(public_->point(), point).size();
    *number++ = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point.data(), size);
  }
  if (private_) {
    private_->to_bytes(scalar);
    if (little_endian) std::ranges::reverse(scalar);
    *number++ = OSSL_PARAM_construct_BN(OSSL_PKEY_PARAM_PRIV_KEY, scalar.data(), scalar.size());
  }
  if (number != numbers.begin()) selection |= OSSL_KEYMGMT_SELECT_KEYPAIR;
  const Handle<OSSL_PARAM, OSSL_PARAM_free> all{OSSL_PARAM_merge(domain, numbers.data())};
  return all && next().key.import_from(twin, selection, all.get()) == 1;
}

// The next provider has already matched any explicit parameters against the curves that have names.
const CurveParameters* Key::curve_of_twin() const {
  std::array<char, 64> name{};
  OSSL_PARAM request[] = {OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, name.data(), name.size() - 1),
                          OSSL_PARAM_END};
  ERR_set_mark();
  next().key.get_params(twin_.load(), request);
  ERR_pop_to_mark();
  return find_curve(name.data());
}

bool Key::set_curve(const CurveParameters* parameters, bool use_cofactor) {
  const Curve* curve = parameters == nullptr ? nullptr : provider_.ec_state->curve(*parameters);
  if (curve != curve_) {
    public_.reset();
    private_.reset();
  }
  curve_ = curve;
  use_cofactor_ = use_cofactor;
  return parameters == nullptr || curve != nullptr;
}

bool Key::adopt(void* twin, bool may_be_ours, bool use_cofactor) {
  twin_ = twin;
  plain_ = false;
  return twin != nullptr && set_curve(may_be_ours ? curve_of_twin() : nullptr, use_cofactor);
}

void Key::set_public(const AffinePoint& point, bool in_subgroup) {
  public_.emplace(point, in_subgroup, provider_.ec_state->key_tables());
}

bool Key::generate_pair() {
  ct::Secret<std::array<std::uint8_t, max_bytes + HedgedNonce::extra_bytes>> buffer;
  const auto random = std::span{buffer}.first(curve_->scalars().bytes() + HedgedNonce::extra_bytes);
  if (!random_secret(provider_, random)) return false;
  curve_->scalar_from_random(random, private_.emplace());
  set_public(curve_->public_point(*private_), true);
  if (plain_) return true;

  // An import needs the domain parameters again, so the twin gets its own back.
  const auto complete = [](const OSSL_PARAM domain[], void* self) -> int {
    const Key& key = *static_cast<const Key*>(self);
    return key.import_numbers_into(key.twin_.load(), OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS, domain);
  };
  const std::unique_ptr<void, FreeTwin> source{next().key.dup(twin_.load(), OSSL_KEYMGMT_SELECT_ALL_PARAMETERS),
                                               {&next()}};
  return source && next().key.export_to(source.get(), OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS, complete, this) == 1;
}

bool Key::read_point(const OSSL_PARAM params[], const char* name, std::optional<AffinePoint>& point) const {
  std::optional<Bytes> encoded;
  if (!ParamReader{provider_, params}.read(name, encoded)) return false;
  const char* fault = encoded ? curve_->decode_point(*encoded, point.emplace()) : nullptr;
  return fault == nullptr || provider_.fail(Reason::bad_public_key, "%s: %s", curve_->parameters().name, fault);
}

// A scalar that fits but is out of range is kept, and refused when it is used: if we failed the import, OpenSSL would
// quietly let the key's own provider use it.
bool Key::read_private(const OSSL_PARAM& param) {
  if ((param.data_type != OSSL_PARAM_UNSIGNED_INTEGER && param.data_type != OSSL_PARAM_INTEGER) ||
      param.data == nullptr) {
    return provider_.fail(Reason::bad_parameter, "'%s' must be an integer", param.key);
  }
  const Bytes native{static_cast<const std::uint8_t*>(param.data), param.data_size};
  ct::Secret<Scalar> scalar;
  Limb excess = 0;
  for (std::size_t i = 0; i < native.size(); ++i) {
    const Limb byte = native[little_endian ? i : native.size() - 1 - i];
    (i < Scalar::bytes ? scalar.limb[i / sizeof(Limb)] : excess) |= byte << (i % sizeof(Limb) * 8);
    if (i + 1 == native.size() && param.data_type == OSSL_PARAM_INTEGER) excess |= byte >> 7;
  }
  if (!ct::Mask::if_zero(excess).declassify()) {  // true of every key that is used
    return provider_.fail(Reason::bad_private_key, "the scalar is out of range for %s", curve_->parameters().name);
  }
  private_ = scalar;
  return true;
}

bool Key::read_cofactor_flag(const OSSL_PARAM params[]) {
  int flag = use_cofactor_ ? 1 : 0;
  if (!ParamReader{provider_, params}.read(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, flag)) return false;
  if (flag != 0 && flag != 1) return provider_.fail(Reason::bad_parameter, "the cofactor flag must be 0 or 1");
  use_cofactor_ = flag == 1;
  return true;
}

bool Key::read_numbers(int selection, const OSSL_PARAM params[]) {
  if ((selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS) != 0 && !read_cofactor_flag(params)) return false;
  if ((selection & OSSL_KEYMGMT_SELECT_KEYPAIR) == 0) return true;
  std::optional<AffinePoint> point;
  if (!read_point(params, OSSL_PKEY_PARAM_PUB_KEY, point)) return false;
  if (point) set_public(*point, curve_->group().is_in_subgroup(*point));
  const OSSL_PARAM* scalar = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY);
  return (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) == 0 || scalar == nullptr || read_private(*scalar);
}

bool Key::import_from(int selection, const OSSL_PARAM params[]) {
  const char* name = nullptr;
  if (!ParamReader{provider_, params}.read(OSSL_PKEY_PARAM_GROUP_NAME, name)) return false;
  const CurveParameters* named = name == nullptr ? nullptr : find_curve(name);

  // Every certificate check comes this way, so it makes no twin.
  const char* format = unusual_point_format(params);
  if (named != nullptr && twin_.load() == nullptr &&
      (selection & OSSL_KEYMGMT_SELECT_ALL_PARAMETERS) == OSSL_KEYMGMT_SELECT_ALL_PARAMETERS &&
      (format != nullptr ? has_default_domain(params) : has_default_settings(params))) {
    point_format_ = format;
    return set_curve(named, use_cofactor_) && read_numbers(selection, params);
  }

  void* other = twin();
  return other != nullptr && next().key.import_from(other, selection, params) == 1 &&
         adopt(other, name == nullptr || named != nullptr, use_cofactor_) &&
         (curve_ == nullptr || read_numbers(selection, params));
}

bool Key::set_params(const OSSL_PARAM params[]) {
  if (params == nullptr) return true;
  std::optional<AffinePoint> point;
  if (curve_ != nullptr && !read_point(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, point)) return false;

  // A TLS peer's key share needs no twin. A point in any other form also sets the key's point format.
  const bool is_key_share = point && params[1].key == nullptr && params[0].data_type == OSSL_PARAM_OCTET_STRING &&
                            *static_cast<const std::uint8_t*>(params[0].data) == 4;
  if (!is_key_share || !is_plain() || twin_.load() != nullptr) {
    void* other = twin();
    if (other == nullptr) return false;
    plain_ = false;
    if (next().key.set_params(other, params) != 1) return false;
  }
  if (point) set_public(*point, curve_->group().is_in_subgroup(*point));
  return curve_ == nullptr || read_cofactor_flag(params);
}

bool Key::copy_from(const Key& other, int selection) {
  if (!other.plain_) {
    if (!adopt(other.next().key.dup(other.twin_.load(), selection), false, false)) return false;
  }
  if ((selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) == 0) return true;
  curve_ = other.curve_;
  point_format_ = other.point_format_;
  use_cofactor_ = other.use_cofactor_ && (selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS) != 0;
  if ((selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 0 && other.public_) {
    set_public(other.public_->point(), other.public_->in_subgroup());
  }
  if ((selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0) private_ = other.private_;
  return true;
}

}  // namespace meshcrypt::ecdsa
