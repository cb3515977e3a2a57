// ECDSA with a key on one of our curves: digests, nonces and encodings. A function that fails has raised an error,
// except that a well-formed signature that is merely wrong raises none.
#include <openssl/core_names.h>
#include <openssl/objects.h>

#include "provider/ecdsa/evp/routed_context.hpp"
#include "provider/glue/der_signature.hpp"
#include "provider/glue/message_digest.hpp"
#include "provider/glue/nonce.hpp"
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

class Signer {
 public:
  explicit Signer(const Provider& provider) : provider_(provider), digest_(provider), hedged_(provider) {}

  [[nodiscard]] MessageDigest& digest() { return digest_; }

  [[nodiscard]] bool copy_from(const Signer& other) {
    if (other.key_) key_ = other.key_->retain();
    deterministic_ = other.deterministic_;
    return digest_.copy_from(other.digest_);
  }

  // A null key keeps the last one. With `hashing`, a message follows, to be hashed with `digest_name`.
  [[nodiscard]] bool start(const Key* key, bool hashing, const char* digest_name, const OSSL_PARAM params[]) {
    if (key != nullptr) key_ = key->retain();
    if (!key_) return provider_.fail(Reason::no_key_set, "ECDSA needs a key");
    return digest_.restart(nullptr) && set_params(params) && digest_.restart(digest_name) &&
           (!hashing || digest_.begin());
  }

  bool update(const std::uint8_t* data, std::size_t size) { return digest_.update({data, size}); }

  // With no `out`, this and sign_message() give the largest size.
  [[nodiscard]] bool sign(std::uint8_t* out, std::size_t* size, std::size_t room, const std::uint8_t* digest,
                          std::size_t digest_size) {
    const Curve& curve = *key_->curve();
    const std::size_t largest = max_der_signature_size(curve.scalars().bits());
    if (out == nullptr) {
      *size = largest;
      return true;
    }
    if (room < largest)
      return provider_.fail(Reason::buffer_too_small, "a signature needs %zu bytes, not %zu", largest, room);
    const Scalar* key = key_->validated_private();
    if (key == nullptr || !digest_.accepts({digest, digest_size})) return false;
    const auto signature = sign_scalar(*key, curve.digest_scalar({digest, digest_size}));
    if (!signature) return false;

    ScalarBuffer r;
    ScalarBuffer s;
    const std::size_t width = curve.scalars().bytes();
    signature->r.to_bytes({r.data(), width});
    signature->s.to_bytes({s.data(), width});
    *size = encode_der_signature({r.data(), width}, {s.data(), width}, {out, room});
    return true;
  }

  [[nodiscard]] bool sign_message(std::uint8_t* out, std::size_t* size, std::size_t room) {
    if (out == nullptr) return sign(out, size, room, nullptr, 0);
    MessageDigest::Buffer buffer;
    const auto digest = digest_.finish(buffer);
    return digest && sign(out, size, room, digest->data(), digest->size());
  }

  [[nodiscard]] bool verify(const std::uint8_t* der, std::size_t size, const std::uint8_t* digest,
                            std::size_t digest_size) const {
    const Curve& curve = *key_->curve();
    const BasePoint* key = key_->validated_public();
    if (key == nullptr || !digest_.accepts({digest, digest_size})) return false;

    ScalarBuffer r;
    ScalarBuffer s;
    const std::size_t width = curve.scalars().bytes();
    if (const char* fault = decode_der_signature({der, size}, {r.data(), width}, {s.data(), width})) {
      return provider_.fail(Reason::malformed_signature, "%s", fault);
    }
    const Signature signature{Scalar::from_bytes({r.data(), width}), Scalar::from_bytes({s.data(), width})};
    if (!curve.in_range_vartime(signature))
      return provider_.fail(Reason::malformed_signature, "r or s is out of range");
    return curve.verify_vartime(*key, curve.digest_scalar({digest, digest_size}), signature);
  }

  [[nodiscard]] bool verify_message(const std::uint8_t* der, std::size_t size) {
    MessageDigest::Buffer buffer;
    const auto digest = digest_.finish(buffer);
    return digest && verify(der, size, digest->data(), digest->size());
  }

  [[nodiscard]] bool set_params(const OSSL_PARAM params[]) {
    int type = deterministic_ ? 1 : 0;
    if (!digest_.set_params(params) || !ParamReader{provider_, params}.read(nonce_type, type)) return false;
    if (type != 0 && type != 1) return provider_.fail(Reason::bad_parameter, "'%s' must be 0 or 1", nonce_type);
    deterministic_ = type == 1;
    return true;
  }

  [[nodiscard]] bool get_params(OSSL_PARAM params[]) const {
    const ParamWriter out{provider_, params};
    std::array<std::uint8_t, 16> buffer{};
    return digest_.get_params(params) && out.write(nonce_type, deterministic_ ? 1 : 0) &&
           out.write(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, algorithm_identifier(digest_.algorithm(), buffer));
  }

  static constexpr OSSL_PARAM settable_params[] = {
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_uint(nonce_type, nullptr),
      OSSL_PARAM_END,
  };

  static constexpr OSSL_PARAM gettable_params[] = {
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_uint(nonce_type, nullptr),
      OSSL_PARAM_END,
  };

  // The parameters of the digest itself, which has them only during a message.
  bool get_digest_params(OSSL_PARAM params[]) const {
    return digest_.state() != nullptr && EVP_MD_CTX_get_params(digest_.state(), params) == 1;
  }
  bool set_digest_params(const OSSL_PARAM params[]) const {
    return digest_.state() != nullptr && EVP_MD_CTX_set_params(digest_.state(), params) == 1;
  }
  [[nodiscard]] const OSSL_PARAM* gettable_digest_params() const {
    return EVP_MD_gettable_ctx_params(digest_.algorithm());
  }
  [[nodiscard]] const OSSL_PARAM* settable_digest_params() const {
    return EVP_MD_settable_ctx_params(digest_.algorithm());
  }

 private:
  std::optional<Signature> sign_scalar(const Scalar& key, const Scalar& digest) {
    const Curve& curve = *key_->curve();
    const Scalars& scalars = curve.scalars();
    Key::ScalarBuffer key_buffer;
    ScalarBuffer digest_buffer;
    const Bytes key_bytes = key_->encoded_private(key_buffer);
    const auto digest_bytes = std::span{digest_buffer}.first(scalars.bytes());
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

  const Provider& provider_;
  KeyReference key_;
  MessageDigest digest_;
  HedgedNonce hedged_;
  bool deterministic_ = false;
};

using Signing = RoutedContext<Signer, &NextProvider::signature>;

void* new_signing(void* provider, const char* properties) {
  Owned<Signing> context{create<Signing>(as<Provider>(provider), as<Provider>(provider))};
  return context && context->ours.digest().set_properties(properties) ? context.release() : nullptr;
}

void* twin_or_null(const Key* key) { return key == nullptr ? nullptr : key->twin(); }

template <auto SignatureFunctions::* Init>
int plain_init(void* context, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!self.route(key, self.ours.digest().properties())) return 0;
  return self.theirs != nullptr ? (self.next().*Init)(self.theirs, twin_or_null(key), params)
                                : self.ours.start(key, false, nullptr, params);
}

template <auto SignatureFunctions::* Init>
int digest_init(void* context, const char* digest, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!self.route(key, self.ours.digest().properties())) return 0;
  return self.theirs != nullptr ? (self.next().*Init)(self.theirs, digest, twin_or_null(key), params)
                                : self.ours.start(key, true, digest, params);
}

}  // namespace

const DispatchTable<SignatureFunctions> signature_table{{
    .create = new_signing,
    .free = destroy<Signing>,
    .dup = Signing::duplicate,
    .sign_init = plain_init<&SignatureFunctions::sign_init>,
    .sign = Signing::call<&SignatureFunctions::sign, &Signer::sign>,
    .verify_init = plain_init<&SignatureFunctions::verify_init>,
    .verify = Signing::call<&SignatureFunctions::verify, &Signer::verify>,
    .digest_sign_init = digest_init<&SignatureFunctions::digest_sign_init>,
    .digest_sign_update = Signing::call<&SignatureFunctions::digest_sign_update, &Signer::update>,
    .digest_sign_final = Signing::call<&SignatureFunctions::digest_sign_final, &Signer::sign_message>,
    .digest_verify_init = digest_init<&SignatureFunctions::digest_verify_init>,
    .digest_verify_update = Signing::call<&SignatureFunctions::digest_verify_update, &Signer::update>,
    .digest_verify_final = Signing::call<&SignatureFunctions::digest_verify_final, &Signer::verify_message>,
    .get_params = Signing::call<&SignatureFunctions::get_params, &Signer::get_params>,
    .set_params = Signing::call<&SignatureFunctions::set_params, &Signer::set_params>,
    .gettable_params = Signing::list<&SignatureFunctions::gettable_params, Signer::gettable_params>,
    .settable_params = Signing::list<&SignatureFunctions::settable_params, Signer::settable_params>,
    .get_digest_params = Signing::call<&SignatureFunctions::get_digest_params, &Signer::get_digest_params>,
    .set_digest_params = Signing::call<&SignatureFunctions::set_digest_params, &Signer::set_digest_params>,
    .gettable_digest_params =
        Signing::call<&SignatureFunctions::gettable_digest_params, &Signer::gettable_digest_params>,
    .settable_digest_params =
        Signing::call<&SignatureFunctions::settable_digest_params, &Signer::settable_digest_params>,
}};

}  // namespace meshcrypt::ecdsa
