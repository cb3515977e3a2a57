// What BLS and ZSS share as OpenSSL sees them. Both take the message itself, also in EVP_PKEY_sign().
#pragma once

#include <openssl/core_names.h>

#include "provider/glue/params.hpp"
#include "provider/pairing/evp/keys.hpp"
#include "provider/rawkey/signature.hpp"

namespace meshcrypt::pairing {

inline constexpr OSSL_PARAM digest_param = OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0);
inline constexpr OSSL_PARAM algorithm_param = OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0);

// The part of a rawkey Signer that hashes a text: the message, perhaps after the public key.
class TextSigner {
 public:
  TextSigner(const Provider& provider, const char* name) : provider_(provider), name_(name), text_(provider) {}

  bool set_properties(const char* properties) { return text_.set_properties(properties); }
  bool copy_from(const TextSigner& other) { return text_.copy_from(other.text_); }
  bool update(Bytes data) { return text_.update(data); }
  bool restart(const char* digest) {
    return rawkey::names_no_digest(provider_, name_, digest) && text_.restart(nullptr);
  }

  bool set_params(const OSSL_PARAM params[]) const {
    const char* digest = nullptr;
    return ParamReader{provider_, params}.read(digest_param.key, digest) &&
           rawkey::names_no_digest(provider_, name_, digest);
  }

  bool get_params(const rawkey::Key& key, OSSL_PARAM params[]) const {
    return ParamWriter{provider_, params}.write(algorithm_param.key, key.type().signature_identifier.algorithm());
  }

 protected:
  bool begin_with(Bytes prefix) { return text_.begin() && text_.update(prefix); }

  template <class F>
  bool read_signature(const Group<F>& group, Bytes signature, typename Group<F>::NormalPoint& point) const {
    const Fault fault = group.decode(signature, point);
    return fault == nullptr ||
           provider_.fail(Reason::malformed_signature, "not a signature of %s: it %s", name_, fault);
  }

  const Provider& provider_;
  const char* name_;
  TextExpander text_;
};

// The Signer has its type's `facts`, and the group of its Keys.
template <class Signer>
class SigningType final : public ScalarKeyType<typename Signer::Keys> {
  static_assert(rawkey::Key::can_hold(Signer::facts));

 public:
  SigningType(Provider& provider, const PairingFamily& family)
      : ScalarKeyType<typename Signer::Keys>(provider, this, family, Signer::facts,
                                             rawkey::SignatureContext<SigningType, Signer>::operation()) {}
};

}  // namespace meshcrypt::pairing
