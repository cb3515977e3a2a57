#include "provider/ecdsa/evp/signer.hpp"

#include <openssl/core_names.h>
#include <openssl/objects.h>

#include "provider/glue/der_signature.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {
namespace {

// OpenSSL 3.2's name: 0 for a random nonce, 1 for RFC 6979.
constexpr const char* nonce_type = "nonce-type";

using ScalarBuffer = std::array<std::uint8_t, max_bytes>;

int signature_nid(const EVP_MD* digest) {
  constexpr std::array<std::array<int, 2>, 9> pairs{{
      {NID_sha1, NID_ecdsa_with_SHA1},
      {NID_sha224, NID_ecdsa_with_SHA224},
      {NID_sha256, NID_ecdsa_with_SHA256},
      {NID_sha384, NID_ecdsa_with_SHA384},
      {NID_sha512, NID_ecdsa_with_SHA512},
      {NID_sha3_224, NID_ecdsa_with_SHA3_224},
      {NID_sha3_256, NID_ecdsa_with_SHA3_256},
      {NID_sha3_384, NID_ecdsa_with_SHA3_384},
      {NID_sha3_512, NID_ecdsa_with_SHA3_512},
  }};
  for (const auto [hash, signature] : pairs) {
    if (digest != nullptr && EVP_MD_get_type(digest) == hash) return signature;
  }
  return NID_undef;
}

// The AlgorithmIdentifier, SEQUENCE { OID }. Empty if ECDSA with this digest has no OID.
Bytes algorithm_identifier(const EVP_MD* digest, std::array<std::uint8_t, 16>& buffer) {
  const int nid = signature_nid(digest);
  if (nid == NID_undef) return {};
  std::uint8_t* content = &buffer[2];
  buffer[0] = V_ASN1_SEQUENCE | V_ASN1_CONSTRUCTED;
  buffer[1] = static_cast<std::uint8_t>(i2d_ASN1_OBJECT(OBJ_nid2obj(nid), &content));
  return {buffer.data(), content};
}

}  // namespace

bool Signer::copy_from(const Signer& other) {
  if (other.key_) key_ = other.key_->retain();
  deterministic_ = other.deterministic_;
  return digest_.copy_from(other.digest_);
}

bool Signer::start(const Key* key, bool hashing, const char* digest_name, const OSSL_PARAM params[]) {
  if (key != nullptr) key_ = key->retain();
  if (!key_) return provider_.fail(Reason::no_key_set, "ECDSA needs a key");
  return digest_.restart(nullptr) && set_params(params) && digest_.restart(digest_name) &&
         (!hashing || digest_.begin());
}

std::optional<Signature> Signer::sign_scalar(const Scalar& key, const Scalar& digest) {
  const Curve& curve = *key_->curve();
  const Scalars& scalars = curve.scalars();
  ct::Secret<ScalarBuffer> key_buffer;
  ScalarBuffer digest_buffer;
  const auto key_bytes = std::span{key_buffer}.first(scalars.bytes());
  const auto digest_bytes = std::span{digest_buffer}.first(scalars.bytes());
  key.to_bytes(key_bytes);
  digest.to_bytes(digest_bytes);

  DeterministicNonce rfc6979{provider_};
  if (deterministic_ && !rfc6979.start(digest_.algorithm(), digest_.properties(), key_bytes, digest_bytes)) {
    return std::nullopt;
  }
  const auto group = static_cast<std::uint8_t>(family<EcFamily>(provider_).index_of(curve.parameters()));
  ct::Secret<std::array<std::uint8_t, max_bytes + HedgedNonce::extra_bytes>> buffer;
  const auto drawn = std::span{buffer}.first(scalars.bytes() + (deterministic_ ? 0 : HedgedNonce::extra_bytes));
  ct::Secret<Scalar> nonce;
  for (;;) {
    if (deterministic_) {
      if (!rfc6979.draw(drawn)) return std::nullopt;
      if (!curve.scalar_from_candidate(drawn, nonce)) continue;
    } else {
      if (!hedged_.draw(group, key_bytes, digest_bytes, drawn)) return std::nullopt;
      curve.scalar_from_random(drawn, nonce);
    }
    if (const auto signature = curve.sign(key, digest, nonce)) return signature;
  }
}

bool Signer::sign(std::uint8_t* out, std::size_t& size, std::size_t room, Bytes digest) {
  const Curve& curve = *key_->curve();
  const std::size_t largest = max_der_signature_size(curve.scalars().bits());
  if (out == nullptr) {
    size = largest;
    return true;
  }
  if (room < largest)
    return provider_.fail(Reason::buffer_too_small, "a signature needs %zu bytes, not %zu", largest, room);
  const Scalar* key = key_->validated_private();
  if (key == nullptr || !digest_.accepts(digest)) return false;
  const auto signature = sign_scalar(*key, curve.digest_scalar(digest));
  if (!signature) return false;

  ScalarBuffer r;
  ScalarBuffer s;
  const std::size_t width = curve.scalars().bytes();
  signature->r.to_bytes({r.data(), width});
  signature->s.to_bytes({s.data(), width});
  size = encode_der_signature({r.data(), width}, {s.data(), width}, {out, room});
  return true;
}

bool Signer::sign_message(std::uint8_t* out, std::size_t& size, std::size_t room) {
  if (out == nullptr) return sign(out, size, room, {});
  MessageDigest::Buffer buffer;
  const auto digest = digest_.finish(buffer);
  return digest && sign(out, size, room, *digest);
}

bool Signer::verify(Bytes der, Bytes digest) const {
  const Curve& curve = *key_->curve();
  const BasePoint* key = key_->validated_public();
  if (key == nullptr || !digest_.accepts(digest)) return false;

  ScalarBuffer r;
  ScalarBuffer s;
  const std::size_t width = curve.scalars().bytes();
  if (const char* fault = decode_der_signature(der, {r.data(), width}, {s.data(), width})) {
    return provider_.fail(Reason::malformed_signature, "%s", fault);
  }
  const Signature signature{Scalar::from_bytes({r.data(), width}), Scalar::from_bytes({s.data(), width})};
  if (!curve.in_range_vartime(signature)) return provider_.fail(Reason::malformed_signature, "r or s is out of range");
  return curve.verify_vartime(*key, curve.digest_scalar(digest), signature);
}

bool Signer::verify_message(Bytes der) {
  MessageDigest::Buffer buffer;
  const auto digest = digest_.finish(buffer);
  return digest && verify(der, *digest);
}

bool Signer::set_params(const OSSL_PARAM params[]) {
  int type = deterministic_ ? 1 : 0;
  if (!digest_.set_params(params) || !ParamReader{provider_, params}.read(nonce_type, type)) return false;
  if (type != 0 && type != 1) return provider_.fail(Reason::bad_parameter, "'%s' must be 0 or 1", nonce_type);
  deterministic_ = type == 1;
  return true;
}

bool Signer::get_params(OSSL_PARAM params[]) const {
  const ParamWriter out{provider_, params};
  std::array<std::uint8_t, 16> buffer{};
  return digest_.get_params(params) && out.write(nonce_type, deterministic_ ? 1 : 0) &&
         out.write(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, algorithm_identifier(digest_.algorithm(), buffer));
}

const OSSL_PARAM Signer::settable_params[] = {
    OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
    OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
    OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PROPERTIES, nullptr, 0),
    OSSL_PARAM_uint(nonce_type, nullptr),
    OSSL_PARAM_END,
};

const OSSL_PARAM Signer::gettable_params[] = {
    OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0),
    OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
    OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
    OSSL_PARAM_uint(nonce_type, nullptr),
    OSSL_PARAM_END,
};

}  // namespace meshcrypt::ecdsa
