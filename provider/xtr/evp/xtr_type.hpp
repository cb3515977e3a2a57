// XTR-DSA as OpenSSL sees it.
#pragma once

#include <openssl/core_names.h>

#include "provider/glue/der_signature.hpp"
#include "provider/glue/message_digest.hpp"
#include "provider/glue/nonce.hpp"
#include "provider/glue/params.hpp"
#include "provider/rawkey/signature.hpp"
#include "provider/xtr/scheme.hpp"

namespace meshcrypt::xtr {

template <class Set>
constexpr rawkey::TypeFacts describe(rawkey::Identifier key, const char* signature_name, rawkey::Identifier signature,
                                     int security_bits, const char* strength) {
  return {.name = Set::name,
          .key_identifier = key,
          .digest = "SHA256",
          .signature_name = signature_name,
          .signature_identifier = signature,
          .public_key_size = Set::public_key_size,
          .private_key_size = Set::scalar_size,
          .max_output_size = max_der_signature_size(Set::q_bits),
          .bits = 6 * Set::p_bits,
          .security_bits = security_bits,
          .strength = strength};
}

template <class Set>
constexpr rawkey::TypeFacts facts =
    std::is_same_v<Set, Xtr170>
        ? describe<Set>(MESHCRYPT_OID("1.1"), "xtr170-with-SHA256", MESHCRYPT_OID("1.1.1"), 64,
                        "XTR-DSA in a 1020-bit field is too weak for use. For historical comparison only.")
        : describe<Set>(MESHCRYPT_OID("1.2"), "xtr512-with-SHA256", MESHCRYPT_OID("1.2.1"), 112,
                        "XTR-DSA in a 3072-bit field. Its strength is an estimate, and no standard covers it.");

// A nonce is useless about once in q / 3 draws, so only a broken hash gets through so many.
inline constexpr int max_draws = 4;

template <class Set>
class Signer : public MessageDigest {
 public:
  static constexpr OSSL_PARAM gettable_params[] = {
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_END,
  };
  static constexpr OSSL_PARAM settable_params[] = {
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_END,
  };

  Signer(const Provider& provider, const Scheme<Set>& scheme)
      : MessageDigest(provider), provider_(provider), scheme_(scheme), nonces_(provider_) {}

  bool begin(const rawkey::Key& /*key*/) { return MessageDigest::begin(); }
  bool restart(const char* digest) { return MessageDigest::restart(digest) && has_fixed_length(); }
  bool set_params(const OSSL_PARAM params[]) { return MessageDigest::set_params(params) && has_fixed_length(); }

  bool get_params(const rawkey::Key& key, OSSL_PARAM params[]) const {
    const rawkey::KeyType& type = key.type();
    if (OSSL_PARAM_locate(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID) != nullptr && algorithm() != nullptr &&
        EVP_MD_is_a(algorithm(), type.digest) != 1) {
      return provider_.fail(Reason::bad_digest, "%s has a signature OID for %s only, not for %s", type.name,
                            type.digest, EVP_MD_get0_name(algorithm()));
    }
    return ParamWriter{provider_, params}.write(OSSL_SIGNATURE_PARAM_ALGORITHM_ID,
                                                type.signature_identifier.algorithm()) &&
           MessageDigest::get_params(params);
  }

  std::optional<std::size_t> sign(const rawkey::Key& key, std::optional<Bytes> input, MutableBytes out) {
    Buffer buffer;
    const std::optional<Bytes> digest = digest_of(input, buffer);
    if (!digest) return std::nullopt;
    // The part that is signed, at the fixed length that the nonce's hash wants.
    std::array<std::uint8_t, Set::scalar_size> message_scalar{};
    std::ranges::copy_backward(digest->first(std::min(digest->size(), Set::scalar_size)), message_scalar.end());

    for (int draw = 0; draw < max_draws; ++draw) {
      ct::Secret<std::array<std::uint8_t, Set::scalar_size + HedgedNonce::extra_bytes>> nonce;
      ct::Secret<Signature> signature;
      if (!nonces_.draw(nonce_group, {key.private_key(), message_scalar}, nonce)) return std::nullopt;
      // A nonce that is refused is thrown away.
      if (!scheme_.try_sign(key.private_key(), message_scalar, nonce, signature).declassify()) continue;
      ct::declassify(static_cast<Signature&>(signature));  // it is published
      return encode_der_signature(signature.r, signature.s, out);
    }
    provider_.fail(Reason::random_failure, "%d nonces were all useless", max_draws);
    return std::nullopt;
  }

  bool verify(const rawkey::Key& key, std::optional<Bytes> input, Bytes der) {
    Buffer buffer;
    const std::optional<Bytes> digest = digest_of(input, buffer);
    if (!digest) return false;
    Signature signature;
    if (const char* fault = decode_der_signature(der, signature.r, signature.s); fault != nullptr) {
      return provider_.fail(Reason::malformed_signature, "not a signature of %s: %s", Set::name, fault);
    }
    return scheme_.verify_vartime(key.public_key(), *digest, signature);
  }

 private:
  using Signature = typename Scheme<Set>::Signature;

  static constexpr std::uint8_t nonce_group = std::is_same_v<Set, Xtr170> ? 128 : 129;

  // OpenSSL 3.0 gives SHAKE a default length and later versions do not, so its signatures would not travel.
  [[nodiscard]] bool has_fixed_length() const {
    return algorithm() == nullptr || (EVP_MD_get_flags(algorithm()) & EVP_MD_FLAG_XOF) == 0 ||
           provider_.fail(Reason::bad_digest, "%s has no fixed length", EVP_MD_get0_name(algorithm()));
  }

  // Anything longer than a digest is a message that was not hashed, of which only the start would be signed.
  std::optional<Bytes> digest_of(std::optional<Bytes> input, Buffer& buffer) {
    if (!input) return finish(buffer);
    if (input->empty() || input->size() > buffer.size()) {
      provider_.fail(Reason::bad_digest, "%s takes a digest of 1 to %zu bytes, not %zu", Set::name, buffer.size(),
                     input->size());
      return std::nullopt;
    }
    return accepts(*input) ? input : std::nullopt;
  }

  const Provider& provider_;
  const Scheme<Set>& scheme_;
  HedgedNonce nonces_;
};

template <class Set>
class XtrType final : public rawkey::KeyType {
  static_assert(rawkey::Key::can_hold(facts<Set>));

 public:
  XtrType(Provider& provider, const Engines& kernels)
      : KeyType(provider, this, facts<Set>, rawkey::SignatureContext<XtrType, Signer<Set>>::operation()),
        scheme(kernels) {}

  // Twice the length leaves no bias worth the name. The key zero, which only a broken generator gives, fails
  // validation.
  [[nodiscard]] bool generate(const rawkey::Recipe& /*recipe*/, rawkey::PrivatePart& key) const override {
    ct::Secret<std::array<std::uint8_t, 2 * Set::scalar_size>> random;
    if (!random_secret(provider(), random)) return false;
    Scheme<Set>::reduce(random, key.resize(private_key_size));
    return true;
  }

  [[nodiscard]] bool derive_public_key(Bytes private_key, rawkey::PublicPart& key) const override {
    // The caller learns whether its key is valid.
    if (!Scheme<Set>::is_valid_private_key(private_key).declassify()) {
      return provider().fail(Reason::bad_key, "this %s key is not from 1 to q - 1", Set::name);
    }
    scheme.derive_public_key(private_key, key.resize(public_key_size));
    return true;
  }

  [[nodiscard]] bool validate_public_key(rawkey::PublicPart& key) const override {
    const char* fault = scheme.find_fault_vartime(key.get());
    return fault == nullptr || provider().fail(Reason::bad_key, "this %s key is invalid: %s", Set::name, fault);
  }

  const Scheme<Set> scheme;
};

}  // namespace meshcrypt::xtr
