// XTR-DSA's signature operation.
#include "provider/rawkey/signature.hpp"

#include <openssl/core_names.h>

#include <algorithm>

#include "provider/glue/message_digest.hpp"
#include "provider/glue/nonce.hpp"
#include "provider/glue/params.hpp"
#include "provider/xtr/evp/key_types.hpp"
#include "provider/xtr/scheme.hpp"

namespace meshcrypt::xtr {
namespace {

// A nonce is useless about once in q / 3 draws, so only a broken hash gets through so many.
constexpr int max_draws = 4;

template <class Set, std::uint8_t NonceGroup>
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

  explicit Signer(const Provider& provider) : MessageDigest(provider), provider_(provider), nonces_(provider) {}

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
      if (!nonces_.draw(NonceGroup, key.private_key(), message_scalar, nonce)) return std::nullopt;
      // A nonce that is refused is thrown away.
      if (!scheme().try_sign(key.private_key(), message_scalar, nonce, signature).declassify()) continue;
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
    return scheme().verify_vartime(key.public_key(), *digest, signature);
  }

 private:
  using Signature = typename Scheme<Set>::Signature;

  [[nodiscard]] Scheme<Set> scheme() const { return Scheme<Set>{provider_.backend()}; }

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
  HedgedNonce nonces_;
};

}  // namespace

const rawkey::SignatureFunctions signature_functions_170 =
    rawkey::SignatureContext<Signer<Xtr170, 128>, xtr170>::functions();
const rawkey::SignatureFunctions signature_functions_512 =
    rawkey::SignatureContext<Signer<Xtr512, 129>, xtr512>::functions();

}  // namespace meshcrypt::xtr
