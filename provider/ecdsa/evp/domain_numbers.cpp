#include "provider/ecdsa/evp/domain_numbers.hpp"

#include <openssl/core_names.h>

#include "provider/ecdsa/evp/numbers.hpp"

namespace meshcrypt::ecdsa {
namespace {

bool has_number(const OSSL_PARAM params[], const char* key, const Coordinate& expected) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, key);
  const auto digits = param == nullptr ? std::nullopt : Digits::of(*param);
  Coordinate value;
  return digits && digits->read(max_bytes, value) && value.limb == expected.limb;
}

bool has_generator(const OSSL_PARAM params[], const Curve& curve) {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_EC_GENERATOR);
  AffinePoint point{};
  return param != nullptr && param->data_type == OSSL_PARAM_OCTET_STRING && param->data != nullptr &&
         curve.decode_point({static_cast<const std::uint8_t*>(param->data), param->data_size}, point) ==
             PointFault::none &&
         point.equals_vartime(curve.generator().point);
}

}  // namespace

const CurveParameters* curve_with_numbers(EcFamily& ec, const OSSL_PARAM params[]) {
  const OSSL_PARAM* field = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_EC_FIELD_TYPE);
  const char* type = field == nullptr ? nullptr : text_of(*field);
  if (type == nullptr) return nullptr;
  const bool has_cofactor = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_EC_COFACTOR) != nullptr;
  for (const CurveParameters* candidate : ec.curves()) {
    const auto has = [&](const char* key, std::string_view hex) {
      return has_number(params, key, Coordinate::from_hex(hex));
    };
    if (candidate->has_oid() || strcasecmp(type, candidate->field.type) != 0 ||
        !has_number(params, OSSL_PKEY_PARAM_EC_P, candidate->field.modulus) ||
        !has(OSSL_PKEY_PARAM_EC_A, candidate->a) || !has(OSSL_PKEY_PARAM_EC_B, candidate->b) ||
        !has(OSSL_PKEY_PARAM_EC_ORDER, candidate->order) ||
        (has_cofactor &&
         !has_number(params, OSSL_PKEY_PARAM_EC_COFACTOR, Coordinate::from_limb(candidate->cofactor)))) {
      continue;
    }
    const Curve* curve = ec.curve(*candidate);
    return curve != nullptr && has_generator(params, *curve) ? candidate : nullptr;
  }
  return nullptr;
}

}  // namespace meshcrypt::ecdsa
