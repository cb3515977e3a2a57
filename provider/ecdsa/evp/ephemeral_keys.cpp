#include "provider/ecdsa/evp/ephemeral_keys.hpp"

#include <meshcrypt.h>

#include "provider/ecdsa/mqv.hpp"

namespace meshcrypt::ecdsa {

bool EphemeralKeys::set_params(const Key& key, const OSSL_PARAM params[]) {
  const Curve& curve = *key.curve();
  std::optional<Bytes> encoded;
  if (!ParamReader{key.provider(), params}.read(MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL, encoded)) return false;
  if (encoded) {
    theirs_ = read_valid_point(key.provider(), curve, *encoded, MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL);
    if (!theirs_) return false;
  }
  if (const OSSL_PARAM* given = OSSL_PARAM_locate_const(params, MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PRIV)) {
    ours_.reset();
    ct::Secret<Scalar> scalar;
    if (!read_scalar(key.provider(), curve, *given, 1, scalar)) return false;
    ours_ = {scalar, curve.public_point(scalar)};
  }
  return true;
}

bool EphemeralKeys::get_params(const Key& key, OSSL_PARAM params[]) {
  const Curve& curve = *key.curve();
  if (OSSL_PARAM_locate(params, MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB) == nullptr) return true;
  if (!ours_) {
    ct::Secret<Scalar> scalar;
    if (!random_scalar(key.provider(), curve, scalar)) return false;
    ours_ = {scalar, curve.public_point(scalar)};
  }
  Curve::PointBuffer buffer;
  return ParamWriter{key.provider(), params}.write(MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB,
                                                   curve.encode_point(ours_->point, buffer, PointForm::compressed));
}

bool EphemeralKeys::agree(const Key& key, const BasePoint& peer, bool one_pass, MutableBytes secret) {
  const Curve& curve = *key.curve();
  const Scalar& scalar = *key.private_part();
  if (one_pass && ours_.has_value() == theirs_.has_value()) {
    return key.provider().fail(Reason::missing_key, "one-pass MQV needs exactly one ephemeral key: ours or the peer's");
  }
  if (!one_pass && (!ours_ || !theirs_)) {
    return key.provider().fail(Reason::missing_key, "MQV needs %s",
                               ours_ ? "'" MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL "'"
                                     : "a new ephemeral key: read '" MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB "'");
  }
  const Pair ephemeral = ours_ ? *ours_ : Pair{*key.private_part(), curve.public_point(scalar)};
  ours_.reset();
  return agree_by_mqv(curve, scalar, ephemeral.scalar, ephemeral.point, peer, {theirs_.value_or(peer.point)}, secret) ||
         key.provider().fail(Reason::point_at_infinity, "MQV's shared point is at infinity");
}

}  // namespace meshcrypt::ecdsa
