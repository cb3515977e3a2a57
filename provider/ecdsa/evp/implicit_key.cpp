#include "provider/ecdsa/evp/implicit_key.hpp"

#include <meshcrypt.h>
#include <openssl/core_names.h>

#include "provider/ecdsa/ecqv.hpp"
#include "provider/glue/message_digest.hpp"

namespace meshcrypt::ecdsa {
namespace {

std::optional<Scalar> hash_certificate(const Provider& provider, const Curve& curve, const char* name,
                                       Bytes certificate) {
  MessageDigest digest{provider};
  MessageDigest::Buffer buffer;
  const auto hash = digest.restart(name) ? digest.hash({certificate}, buffer) : std::nullopt;
  const auto e = hash ? certificate_scalar(curve, *hash) : std::nullopt;
  if (hash && !e) provider.fail(Reason::bad_key, "the certificate's digest is zero");
  return e;
}

bool read_private_key(const Provider& provider, const Curve& curve, const OSSL_PARAM params[], const Scalar& e,
                      const AffinePoint& point, std::optional<ct::Secret<Scalar>>& key) {
  const OSSL_PARAM* request = OSSL_PARAM_locate_const(params, MESHCRYPT_PKEY_PARAM_ECQV_REQUEST_PRIV);
  const OSSL_PARAM* reply = OSSL_PARAM_locate_const(params, MESHCRYPT_PKEY_PARAM_ECQV_R);
  if (request == nullptr && reply == nullptr) return true;
  if (request == nullptr || reply == nullptr) {
    return provider.fail(Reason::missing_scalar, "a private key needs both '" MESHCRYPT_PKEY_PARAM_ECQV_REQUEST_PRIV
                                                 "' and '" MESHCRYPT_PKEY_PARAM_ECQV_R "'");
  }
  ct::Secret<Scalar> request_key;
  ct::Secret<Scalar> scalar;
  Scalar r;
  if (!read_scalar(provider, curve, *request, 1, request_key) || !read_scalar(provider, curve, *reply, 0, r))
    return false;
  if (!reconstruct_private(curve, request_key, e, r, point, scalar)) {
    return provider.fail(Reason::bad_scalar, "the certificate, the CA's key and its reply do not fit this request");
  }
  key = scalar;
  return true;
}

}  // namespace

std::optional<AffinePoint> point_in_certificate(const Provider& provider, const Curve& curve, Bytes certificate,
                                                std::size_t offset) {
  const std::size_t size = 1 + curve.field_bytes();
  if (certificate.size() > max_certificate_size) {
    provider.fail(Reason::limit_exceeded, "the certificate has %zu bytes; the limit is %zu", certificate.size(),
                  max_certificate_size);
  } else if (offset > certificate.size() || certificate.size() - offset < size) {
    provider.fail(Reason::point_is_malformed, "a certificate of %zu bytes has no point of %zu at offset %zu",
                  certificate.size(), size, offset);
  } else {
    return read_valid_point(provider, curve, certificate.subspan(offset, size), "in the certificate");
  }
  return std::nullopt;
}

bool holds_certificate(const OSSL_PARAM params[]) {
  return OSSL_PARAM_locate_const(params, MESHCRYPT_PKEY_PARAM_ECQV_CERT) != nullptr;
}

std::optional<AffinePoint> reconstruct_key(const Provider& provider, const Curve& curve, const OSSL_PARAM params[],
                                           std::optional<ct::Secret<Scalar>>* key) {
  const ParamReader in{provider, params};
  std::optional<Bytes> certificate;
  std::optional<Bytes> encoded_ca;
  std::size_t offset = 0;
  const char* digest = nullptr;
  if (!in.read(MESHCRYPT_PKEY_PARAM_ECQV_CERT, certificate) || !in.read(MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB, encoded_ca) ||
      !in.read(MESHCRYPT_PARAM_ECQV_OFFSET, offset) || !in.read(MESHCRYPT_PKEY_PARAM_ECQV_DIGEST, digest)) {
    return std::nullopt;
  }
  if (!encoded_ca || OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY) != nullptr ||
      OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY) != nullptr) {
    provider.fail(Reason::bad_parameter, "a certificate needs '" MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB
                                         "', and takes the place of 'pub' and 'priv'");
    return std::nullopt;
  }
  const auto ca = read_valid_point(provider, curve, *encoded_ca, MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB);
  const auto p = ca ? point_in_certificate(provider, curve, *certificate, offset) : std::nullopt;
  const auto e = p ? hash_certificate(provider, curve, digest, *certificate) : std::nullopt;
  if (!e) return std::nullopt;
  const auto point = reconstruct_public_vartime(curve, {*p}, *e, {*ca});
  if (!point) provider.fail(Reason::point_at_infinity, "the certificate's key is at infinity");
  return point && (key == nullptr || read_private_key(provider, curve, params, *e, *point, *key)) ? point
                                                                                                  : std::nullopt;
}

}  // namespace meshcrypt::ecdsa
