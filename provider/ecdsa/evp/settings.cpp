#include "provider/ecdsa/evp/settings.hpp"

#include <openssl/core_names.h>
#include <strings.h>

namespace meshcrypt::ecdsa {
namespace {

constexpr std::array encodings{OSSL_PKEY_EC_ENCODING_GROUP, OSSL_PKEY_EC_ENCODING_EXPLICIT};
constexpr std::array group_checks{OSSL_PKEY_EC_GROUP_CHECK_DEFAULT, OSSL_PKEY_EC_GROUP_CHECK_NAMED,
                                  OSSL_PKEY_EC_GROUP_CHECK_NAMED_NIST};
constexpr std::array point_forms{PointForm::compressed, PointForm::uncompressed, PointForm::hybrid};
constexpr std::array form_names{OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_COMPRESSED,
                                OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_UNCOMPRESSED,
                                OSSL_PKEY_EC_POINT_CONVERSION_FORMAT_HYBRID};

// If the list has the parameter, calls choose() with the position of its text among the choices.
template <class Choose>
bool read_choice(const Provider& provider, const OSSL_PARAM params[], const char* key,
                 std::span<const char* const> choices, Choose choose) {
  const char* text = nullptr;
  if (!ParamReader{provider, params}.read(key, text)) return false;
  if (text == nullptr) return true;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (strcasecmp(text, choices[i]) != 0) continue;
    choose(i);
    return true;
  }
  return provider.fail(Reason::bad_form, "'%s' cannot be '%.50s'", key, text);
}

bool read_form(const Provider& provider, const OSSL_PARAM params[], PointForm& form) {
  return read_choice(provider, params, OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, form_names,
                     [&](std::size_t i) { form = point_forms[i]; });
}

}  // namespace

Seed::Seed(const CurveParameters& curve) : size_(curve.seed.size() / 2) {
  Scalar::from_hex(curve.seed).to_bytes(MutableBytes{bytes_}.first(size_));
}

const char* name_of(PointForm form) {
  return form_names[static_cast<std::size_t>(std::ranges::find(point_forms, form) - point_forms.begin())];
}

const char* DomainSettings::encoding_name() const { return encodings[is_explicit ? 1 : 0]; }

bool DomainSettings::read(const Provider& provider, const OSSL_PARAM params[]) {
  std::optional<Bytes> bytes;
  if (!read_form(provider, params, generator_form) ||
      !read_choice(provider, params, OSSL_PKEY_PARAM_EC_ENCODING, encodings,
                   [&](std::size_t i) { is_explicit = i == 1; }) ||
      !ParamReader{provider, params}.read(OSSL_PKEY_PARAM_EC_SEED, bytes)) {
    return false;
  }
  if (!has_oid && !std::exchange(is_explicit, true)) {
    return provider.fail(Reason::bad_form, "this curve has no OID, so its encoding must be explicit");
  }
  if (!bytes) return true;
  if (bytes->size() > Seed::max_size) {
    return provider.fail(Reason::bad_seed, "the seed has %zu bytes; the limit is %zu", bytes->size(), Seed::max_size);
  }
  seed.emplace(*bytes);
  return true;
}

const char* KeySettings::group_check_name() const { return group_checks[group_check]; }

bool KeySettings::read(const Provider& provider, const OSSL_PARAM params[]) {
  const ParamReader in{provider, params};
  int cofactor = use_cofactor ? 1 : 0;
  int include = include_public ? 1 : 0;
  if (!in.read(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, cofactor) || !in.read(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, include)) {
    return false;
  }
  if (cofactor != 0 && cofactor != 1) return provider.fail(Reason::bad_parameter, "the cofactor flag must be 0 or 1");
  use_cofactor = cofactor == 1;
  include_public = include != 0;
  return read_form(provider, params, form) &&
         read_choice(provider, params, OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE, group_checks,
                     [&](std::size_t i) { group_check = static_cast<std::uint8_t>(i); });
}

}  // namespace meshcrypt::ecdsa
