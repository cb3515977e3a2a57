// NTRUSign's signature operation. It hashes the message itself, with SHAKE256, so it takes no digest.
#include "provider/rawkey/signature.hpp"

#include <openssl/core_names.h>
#include <openssl/evp.h>

#include <algorithm>
#include <string_view>

#include "provider/glue/params.hpp"
#include "provider/ntrusign/evp/key_types.hpp"
#include "provider/ntrusign/scheme.hpp"

namespace meshcrypt::ntrusign {
namespace {

// SHAKE256("meshcrypt-" || name || 0 || message || counter). Every function that returns false has raised an error.
class MessageHash {
 public:
  MessageHash(const Provider& provider, const char* name) : provider_(provider), name_(name) {}

  bool set_properties(const char* properties) { return copy_text(provider_, properties, properties_); }

  bool copy_from(const MessageHash& other) {
    shake_ = share<EVP_MD_up_ref>(other.shake_);
    return set_properties(other.properties_.get()) && (!other.absorbed_ || copy(other.absorbed_, absorbed_));
  }

  bool begin() {
    if (!shake_) shake_.reset(EVP_MD_fetch(provider_.library(), "SHAKE256", properties_.get()));
    if (!shake_) {
      return provider_.fail(Reason::missing_algorithm, "%s needs SHAKE256; is the default provider loaded too?", name_);
    }
    if (!absorbed_) absorbed_.reset(EVP_MD_CTX_new());
    constexpr std::string_view prefix = "meshcrypt-";
    return checked(absorbed_ && EVP_DigestInit_ex2(absorbed_.get(), shake_.get(), nullptr) == 1 &&
                   EVP_DigestUpdate(absorbed_.get(), prefix.data(), prefix.size()) == 1 &&
                   EVP_DigestUpdate(absorbed_.get(), name_, std::strlen(name_) + 1) == 1);
  }

  bool update(Bytes data) { return checked(EVP_DigestUpdate(absorbed_.get(), data.data(), data.size()) == 1); }

  // Leaves the message as it is, for the next counter.
  bool squeeze(std::uint8_t counter, MutableBytes out) {
    return copy(absorbed_, squeezed_) && checked(EVP_DigestUpdate(squeezed_.get(), &counter, 1) == 1 &&
                                                 EVP_DigestFinalXOF(squeezed_.get(), out.data(), out.size()) == 1);
  }

 protected:
  const Provider& provider_;

 private:
  using State = Handle<EVP_MD_CTX, EVP_MD_CTX_free>;

  [[nodiscard]] bool checked(bool good) const {
    return good || provider_.fail(Reason::libcrypto_failure, "cannot hash the message");
  }

  bool copy(const State& from, State& to) const {
    if (!to) to.reset(EVP_MD_CTX_new());
    return checked(to && EVP_MD_CTX_copy_ex(to.get(), from.get()) == 1);
  }

  const char* name_;
  OwnedText properties_;
  Handle<EVP_MD, EVP_MD_free> shake_;
  State absorbed_;
  State squeezed_;
};

// The input of EVP_PKEY_sign() is a whole message too.
template <class Set>
class Signer : public MessageHash {
 public:
  static constexpr OSSL_PARAM gettable_params[] = {
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0), OSSL_PARAM_END};
  // Listed so that OpenSSL passes it on, and the refusal can say why.
  static constexpr OSSL_PARAM settable_params[] = {OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
                                                   OSSL_PARAM_END};

  explicit Signer(const Provider& provider) : MessageHash(provider, Set::name) {}

  bool restart(const char* digest) const {
    return digest == nullptr || *digest == '\0' ||
           provider_.fail(Reason::bad_digest, "%s hashes the message itself and cannot use %.50s; name no digest",
                          Set::name, digest);
  }

  bool set_params(const OSSL_PARAM params[]) const {
    const char* digest = nullptr;
    return ParamReader{provider_, params}.read(OSSL_SIGNATURE_PARAM_DIGEST, digest) && restart(digest);
  }

  bool get_params(const rawkey::Key& key, OSSL_PARAM params[]) const {
    return ParamWriter{provider_, params}.write(OSSL_SIGNATURE_PARAM_ALGORITHM_ID,
                                                key.type().signature_identifier.algorithm());
  }

  std::optional<std::size_t> sign(const rawkey::Key& key, std::optional<Bytes> message, MutableBytes out) {
    if (!absorb(message)) return std::nullopt;
    for (unsigned counter = 0; counter <= UINT8_MAX; ++counter) {
      Point hash;
      ct::Secret<std::array<std::uint8_t, Set::n>> s;
      if (!squeeze(static_cast<std::uint8_t>(counter), hash)) return std::nullopt;
      // The signature's counter tells everyone how many attempts failed.
      if (!Scheme<Set>{provider_.backend()}.try_sign(key.private_key(), hash, s).declassify()) continue;
      out[0] = static_cast<std::uint8_t>(counter);
      std::ranges::copy(s, &out[1]);
      ct::declassify(out.data(), out.size());  // it is the signature
      return Set::signature_size;
    }
    provider_.fail(Reason::limit_exceeded, "no counter gives a signature within the bound");
    return std::nullopt;
  }

  bool verify(const rawkey::Key& key, std::optional<Bytes> message, Bytes signature) {
    if (signature.size() != Set::signature_size) {
      return provider_.fail(Reason::malformed_signature, "a signature of %s has %zu bytes, not %zu", Set::name,
                            Set::signature_size, signature.size());
    }
    Point hash;
    return absorb(message) && squeeze(signature[0], hash) &&  // and all of it is public:
           Scheme<Set>{provider_.backend()}.verify(key.public_key(), hash, signature.subspan(1)).declassify();
  }

 private:
  using Point = std::array<std::uint8_t, Set::point_size>;

  bool absorb(std::optional<Bytes> message) { return !message || (begin() && update(*message)); }
};

}  // namespace

const rawkey::SignatureFunctions signature_functions_127 =
    rawkey::SignatureContext<Signer<Ntrusign127>, ntrusign127>::functions();
const rawkey::SignatureFunctions signature_functions_439 =
    rawkey::SignatureContext<Signer<Ntrusign439>, ntrusign439>::functions();

}  // namespace meshcrypt::ntrusign
