// The context for signing and verifying with a key on one of our curves: its scheme, its parameters and its message. A
// function that fails has raised an error, as signature_scheme.hpp says.
#include <meshcrypt.h>
#include <openssl/core_names.h>
#include <openssl/objects.h>

#include "provider/ecdsa/evp/routed_context.hpp"
#include "provider/ecdsa/evp/signature_scheme.hpp"
#include "provider/glue/message_buffer.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {
namespace {

constexpr const char* nonce_type = MESHCRYPT_SIGNATURE_PARAM_NONCE_TYPE;

constexpr std::array signature_schemes{&ecdsa_scheme,   &ecsdsa_scheme, &ecsdsa_opt_scheme,
                                       &ecfsdsa_scheme, &bip340_scheme, &ecqv_scheme};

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
  static constexpr const char* standard_scheme = MESHCRYPT_SCHEME_ECDSA;

  explicit Signer(const Provider& provider) : provider_(provider), state_(provider) {}

  [[nodiscard]] MessageDigest& digest() { return digest_; }
  [[nodiscard]] const char* scheme_name() const { return scheme_->name; }

  [[nodiscard]] bool copy_from(const Signer& other) {
    if (other.state_.key) state_.key = other.state_.key->retain();
    state_.options = other.state_.options;
    state_.even_key = other.state_.even_key;
    scheme_ = other.scheme_;
    has_input_ = other.has_input_;
    return digest_.copy_from(other.digest_) && message_.append(provider_, other.message_.bytes());
  }

  // A null key keeps the last one. With `hashing`, a message follows, to be hashed with `digest_name`.
  [[nodiscard]] bool start(const Key* key, bool hashing, const char* digest_name, const OSSL_PARAM params[]) {
    if (key != nullptr) {
      state_.key = key->retain();
      state_.even_key.reset();
    }
    if (!state_.key) return provider_.fail(Reason::no_key_set, "ECDSA needs a key");
    message_.clear();
    has_input_ = false;
    return digest_.restart(nullptr) && read_params(params) && digest_.restart(digest_name) && is_consistent() &&
           (!hashing || digest_.begin());
  }

  bool update(const std::uint8_t* data, std::size_t size) {
    has_input_ |= size != 0;
    if (is_ecdsa()) return digest_.update({data, size});
    return digest_.require_message() && message_.append(provider_, {data, size});
  }

  // With no `out`, this and sign_message() give the largest size.
  [[nodiscard]] bool sign(std::uint8_t* out, std::size_t* size, std::size_t room, const std::uint8_t* input,
                          std::size_t input_size) {
    if (!is_ready()) return false;
    const std::size_t largest = scheme_->largest(state_, input_size);
    if (out == nullptr) {
      *size = largest;
      return true;
    }
    if (room < largest)
      return provider_.fail(Reason::buffer_too_small, "a signature needs %zu bytes, not %zu", largest, room);
    const Scalar* key = state_.key->validated_private();
    const auto written =
        key == nullptr ? std::nullopt : scheme_->sign(state_, *key, {input, input_size}, {out, largest});
    if (written) *size = *written;
    return written.has_value();
  }

  [[nodiscard]] bool sign_message(std::uint8_t* out, std::size_t* size, std::size_t room) {
    MessageDigest::Buffer buffer;
    const auto input = out == nullptr ? message_.bytes() : finish(buffer);
    return input && sign(out, size, room, input->data(), input->size());
  }

  [[nodiscard]] bool verify(const std::uint8_t* signature, std::size_t size, const std::uint8_t* input,
                            std::size_t input_size) {
    const BasePoint* key = state_.key->validated_public();
    return key != nullptr && is_ready() && scheme_->verify(state_, *key, {input, input_size}, {signature, size});
  }

  [[nodiscard]] bool verify_message(const std::uint8_t* signature, std::size_t size) {
    MessageDigest::Buffer buffer;
    const auto input = finish(buffer);
    return input && verify(signature, size, input->data(), input->size());
  }

  [[nodiscard]] bool set_params(const OSSL_PARAM params[]) { return read_params(params) && is_consistent(); }

  [[nodiscard]] bool get_params(OSSL_PARAM params[]) const {
    if (!is_ecdsa() && OSSL_PARAM_locate(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID) != nullptr) {
      return provider_.fail(Reason::missing_algorithm, "%s has no identifier for certificates", scheme_->name);
    }
    const ParamWriter out{provider_, params};
    std::array<std::uint8_t, 16> buffer{};
    return digest_.get_params(params) && out.write(nonce_type, state_.options.deterministic ? 1 : 0) &&
           out.write(MESHCRYPT_PARAM_SCHEME, scheme_->name) &&
           out.write(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, algorithm_identifier(digest_.algorithm(), buffer));
  }

  static constexpr OSSL_PARAM settable_params[] = {
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_uint(nonce_type, nullptr),
      OSSL_PARAM_utf8_string(MESHCRYPT_PARAM_SCHEME, nullptr, 0),
      OSSL_PARAM_octet_string(MESHCRYPT_SIGNATURE_PARAM_AUX_RAND, nullptr, 0),
      OSSL_PARAM_size_t(MESHCRYPT_PARAM_ECQV_OFFSET, nullptr),
      OSSL_PARAM_END,
  };

  static constexpr OSSL_PARAM gettable_params[] = {
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_uint(nonce_type, nullptr),
      OSSL_PARAM_utf8_string(MESHCRYPT_PARAM_SCHEME, nullptr, 0),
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
  [[nodiscard]] bool is_ecdsa() const { return scheme_ == &ecdsa_scheme; }

  // Parameters may come in any order, so one that is refused stays set, and this refuses every use until it is mended.
  [[nodiscard]] bool is_consistent() const {
    if (!is_ecdsa() && state_.options.deterministic) {
      return provider_.fail(Reason::bad_parameter,
                            "RFC 6979's nonces are for ECDSA alone: %s would share them, and reveal the key",
                            scheme_->name);
    }
    return scheme_->suits == nullptr || !state_.key || scheme_->suits(state_);
  }

  [[nodiscard]] bool is_ready() { return is_ecdsa() || (digest_.settle() && is_consistent()); }

  // What the scheme takes of the message.
  std::optional<Bytes> finish(MessageDigest::Buffer& buffer) {
    if (is_ecdsa()) return digest_.finish(buffer);
    return digest_.require_message() ? std::optional{message_.bytes()} : std::nullopt;
  }

  bool choose_scheme(const char* name) {
    const auto* chosen =
        std::ranges::find_if(signature_schemes, [&](auto* each) { return strcasecmp(name, each->name) == 0; });
    if (chosen == signature_schemes.end()) {
      return provider_.fail(Reason::bad_parameter,
                            "there is no scheme '%.50s': choose ecdsa, ecsdsa, ecsdsa-opt, ecfsdsa, bip340 or ecqv",
                            name);
    }
    if (has_input_ && *chosen != scheme_) {
      return provider_.fail(Reason::wrong_state, "cannot change to %s in the middle of a message", (*chosen)->name);
    }
    scheme_ = *chosen;
    return true;
  }

  bool read_params(const OSSL_PARAM params[]) {
    if (params == nullptr) return true;
    const ParamReader in{provider_, params};
    SigningState::Options& options = state_.options;
    int type = options.deterministic ? 1 : 0;
    const char* scheme = nullptr;
    std::optional<Bytes> aux;
    if (!digest_.set_params(params) || !in.read(nonce_type, type) || !in.read(MESHCRYPT_PARAM_SCHEME, scheme) ||
        !in.read(MESHCRYPT_SIGNATURE_PARAM_AUX_RAND, aux) ||
        !in.read(MESHCRYPT_PARAM_ECQV_OFFSET, options.certificate_offset)) {
      return false;
    }
    if (type != 0 && type != 1) return provider_.fail(Reason::bad_parameter, "'%s' must be 0 or 1", nonce_type);
    if (aux && aux->size() != sizeof *options.aux_rand) {
      return provider_.fail(Reason::bad_parameter, "'" MESHCRYPT_SIGNATURE_PARAM_AUX_RAND "' has %zu bytes, not 32",
                            aux->size());
    }
    options.deterministic = type == 1;
    if (aux) std::ranges::copy(*aux, options.aux_rand.emplace().begin());
    return scheme == nullptr || choose_scheme(scheme);
  }

  const Provider& provider_;
  SigningState state_;
  MessageDigest& digest_ = state_.digest;
  const SignatureScheme* scheme_ = &ecdsa_scheme;
  MessageBuffer message_;
  bool has_input_ = false;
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
  if (!self.route(key, params, self.ours.digest().properties())) return 0;
  return self.theirs != nullptr ? (self.next().*Init)(self.theirs, twin_or_null(key), params)
                                : self.ours.start(key, false, nullptr, params);
}

template <auto SignatureFunctions::* Init>
int digest_init(void* context, const char* digest, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Signing>(context);
  const auto* key = static_cast<const Key*>(key_data);
  if (!self.route(key, params, self.ours.digest().properties())) return 0;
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
    .set_params = Signing::set_params,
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
