// ECDH, plain or with the cofactor, and MQV, with keys on one of our curves: raw or through the X9.63 KDF. A function
// that fails has raised an error.
#include <meshcrypt.h>
#include <openssl/core_names.h>
#include <openssl/kdf.h>

#include <cstring>

#include "provider/ecdsa/evp/ephemeral_keys.hpp"
#include "provider/ecdsa/evp/routed_context.hpp"
#include "provider/glue/message_digest.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {
namespace {

enum class AgreementScheme { ecdh, mqv, mqv_one_pass };
constexpr std::array agreement_schemes{MESHCRYPT_SCHEME_ECDH, MESHCRYPT_SCHEME_MQV, MESHCRYPT_SCHEME_MQV_ONE_PASS};

class Agreement {
 public:
  static constexpr const char* standard_scheme = MESHCRYPT_SCHEME_ECDH;

  explicit Agreement(const Provider& provider) : provider_(provider) {}

  [[nodiscard]] const char* scheme_name() const { return agreement_schemes[static_cast<std::size_t>(scheme_)]; }

  [[nodiscard]] bool copy_from(const Agreement& other) {
    if (other.key_) key_ = other.key_->retain();
    if (other.peer_) peer_ = other.peer_->retain();
    scheme_ = other.scheme_;
    ephemeral_ = other.ephemeral_;
    cofactor_mode_ = other.cofactor_mode_;
    use_kdf_ = other.use_kdf_;
    kdf_digest_ = share<EVP_MD_up_ref>(other.kdf_digest_);
    kdf_size_ = other.kdf_size_;
    return set_shared_info({other.shared_info_.get(), other.shared_info_size_});
  }

  [[nodiscard]] bool start(const Key& key, const OSSL_PARAM params[]) {
    key_ = key.retain();
    ephemeral_ = {};
    cofactor_mode_ = -1;
    use_kdf_ = false;
    return set_params(params);
  }

  [[nodiscard]] bool set_peer(const Key& peer) {
    if (!same_curve(peer)) return false;
    peer_ = peer.retain();
    return true;
  }

  // With no `out`, gives the size. A raw secret is cut to fit `room`.
  [[nodiscard]] bool derive(std::uint8_t* out, std::size_t* size, std::size_t room) {
    if (!peer_) return provider_.fail(Reason::missing_key, "ECDH needs the peer's key");
    const Curve& curve = *key_->curve();
    const std::size_t whole = use_kdf_ ? kdf_size_ : curve.field_bytes();
    if (out == nullptr) {
      *size = whole;
      return true;
    }
    if (use_kdf_ && room < whole) {
      return provider_.fail(Reason::buffer_too_small, "the derived key needs %zu bytes, not %zu", whole, room);
    }
    const Scalar* key = key_->validated_private();
    const BasePoint* peer = key != nullptr ? validated_peer() : nullptr;
    if (peer == nullptr) return false;

    ct::Secret<std::array<std::uint8_t, max_bytes>> buffer;
    const auto secret = std::span{buffer}.first(curve.field_bytes());
    if (scheme_ != AgreementScheme::ecdh) {
      if (!ephemeral_.agree(*key_, *peer, scheme_ == AgreementScheme::mqv_one_pass, secret)) return false;
    } else if (ephemeral_.is_empty()) {
      curve.agree(*key, *peer, uses_cofactor(), secret);
    } else {
      return provider_.fail(Reason::bad_parameter, "an ephemeral key is set, but the scheme is not one of MQV's");
    }
    *size = std::min(whole, room);
    if (use_kdf_) return expand(secret, {out, *size});
    std::copy_n(secret.begin(), *size, out);
    return true;
  }

  [[nodiscard]] bool set_params(const OSSL_PARAM params[]) {
    if (params == nullptr) return true;
    if (!read_scheme(params) || !ephemeral_.set_params(*key_, params)) return false;
    const ParamReader in{provider_, params};
    int mode = cofactor_mode_;
    const char* kdf = use_kdf_ ? OSSL_KDF_NAME_X963KDF : "";
    const char* digest = nullptr;
    const char* properties = nullptr;
    std::optional<Bytes> info;
    if (!in.read(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, mode) || !in.read(OSSL_EXCHANGE_PARAM_KDF_TYPE, kdf) ||
        !in.read(OSSL_EXCHANGE_PARAM_KDF_DIGEST, digest) ||
        !in.read(OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS, properties) ||
        !in.read(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, kdf_size_) || !in.read(OSSL_EXCHANGE_PARAM_KDF_UKM, info)) {
      return false;
    }
    if (mode < -1 || mode > 1) return provider_.fail(Reason::bad_parameter, "the cofactor mode must be -1, 0 or 1");
    if (*kdf != '\0' && std::strcmp(kdf, OSSL_KDF_NAME_X963KDF) != 0) {
      return provider_.fail(Reason::bad_parameter, "ECDH has no KDF '%.50s', only " OSSL_KDF_NAME_X963KDF, kdf);
    }
    cofactor_mode_ = mode;
    use_kdf_ = *kdf != '\0';
    if (digest != nullptr) {
      kdf_digest_ = fetch_digest(provider_, digest, properties);
      if (!kdf_digest_) return false;
    }
    return !info || set_shared_info(*info);
  }

  [[nodiscard]] bool get_params(OSSL_PARAM params[]) {
    const ParamWriter out{provider_, params};
    return (scheme_ == AgreementScheme::ecdh || ephemeral_.get_params(*key_, params)) &&
           out.write(MESHCRYPT_PARAM_SCHEME, scheme_name()) &&
           out.write(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, uses_cofactor() ? 1 : 0) &&
           out.write(OSSL_EXCHANGE_PARAM_KDF_TYPE, use_kdf_ ? OSSL_KDF_NAME_X963KDF : "") &&
           out.write(OSSL_EXCHANGE_PARAM_KDF_DIGEST, kdf_digest_ ? EVP_MD_get0_name(kdf_digest_.get()) : "") &&
           out.write(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, kdf_size_) &&
           out.write(OSSL_EXCHANGE_PARAM_KDF_UKM, Bytes{shared_info_.get(), shared_info_size_});
  }

  static constexpr OSSL_PARAM settable_params[] = {
      OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(OSSL_EXCHANGE_PARAM_KDF_UKM, nullptr, 0),
      OSSL_PARAM_utf8_string(MESHCRYPT_PARAM_SCHEME, nullptr, 0),
      OSSL_PARAM_octet_string(MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PRIV, nullptr, 0),
      OSSL_PARAM_octet_string(MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL, nullptr, 0),
      OSSL_PARAM_END,
  };

  static constexpr OSSL_PARAM gettable_params[] = {
      OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, nullptr),
      OSSL_PARAM_octet_ptr(OSSL_EXCHANGE_PARAM_KDF_UKM, nullptr, 0),
      OSSL_PARAM_utf8_string(MESHCRYPT_PARAM_SCHEME, nullptr, 0),
      OSSL_PARAM_octet_string(MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB, nullptr, 0),
      OSSL_PARAM_END,
  };

 private:
  bool read_scheme(const OSSL_PARAM params[]) {
    const char* name = scheme_name();
    if (!ParamReader{provider_, params}.read(MESHCRYPT_PARAM_SCHEME, name)) return false;
    const auto* chosen =
        std::ranges::find_if(agreement_schemes, [&](auto each) { return strcasecmp(name, each) == 0; });
    if (chosen == agreement_schemes.end()) {
      return provider_.fail(Reason::bad_parameter, "there is no scheme '%.50s': choose ecdh, mqv or mqv-one-pass",
                            name);
    }
    scheme_ = static_cast<AgreementScheme>(chosen - agreement_schemes.begin());
    return true;
  }

  [[nodiscard]] bool uses_cofactor() const {
    return cofactor_mode_ == -1 ? key_->settings.use_cofactor : cofactor_mode_ == 1;
  }

  [[nodiscard]] bool same_curve(const Key& peer) const {
    return peer.curve() == key_->curve() ||
           provider_.fail(Reason::other_domain, "the peer's key is not on %s", key_->curve()->parameters().name);
  }

  // Every point outside the subgroup is refused. For one that the cofactor takes to infinity, that is the reason given.
  [[nodiscard]] const BasePoint* validated_peer() const {
    if (!same_curve(*peer_)) return nullptr;
    const auto& peer = peer_->public_part();
    if (peer && !peer->in_subgroup() && uses_cofactor() && peer_->curve()->group().has_small_order(peer->point())) {
      provider_.fail(Reason::point_at_infinity,
                     "the peer's point has a small order, so is not in the prime-order subgroup of %s",
                     peer_->curve()->parameters().name);
      return nullptr;
    }
    return peer_->validated_public();
  }

  [[nodiscard]] bool expand(MutableBytes secret, MutableBytes out) const {
    if (!kdf_digest_) return provider_.fail(Reason::bad_digest, "the X9.63 KDF needs a digest");
    const Handle<EVP_KDF, EVP_KDF_free> kdf{EVP_KDF_fetch(provider_.library(), OSSL_KDF_NAME_X963KDF, nullptr)};
    const Handle<EVP_KDF_CTX, EVP_KDF_CTX_free> context{kdf ? EVP_KDF_CTX_new(kdf.get()) : nullptr};
    const OSSL_PARAM params[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, const_cast<char*>(EVP_MD_get0_name(kdf_digest_.get())),
                                         0),
        OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_KEY, secret.data(), secret.size()),
        shared_info_ ? OSSL_PARAM_construct_octet_string(OSSL_KDF_PARAM_INFO, shared_info_.get(), shared_info_size_)
                     : OSSL_PARAM_construct_end(),
        OSSL_PARAM_END};
    return (context && EVP_KDF_derive(context.get(), out.data(), out.size(), params) == 1) ||
           provider_.fail(Reason::libcrypto_failure, "the X9.63 KDF cannot make %zu bytes", out.size());
  }

  bool set_shared_info(Bytes info) {
    shared_info_.reset(info.empty() ? nullptr : static_cast<std::uint8_t*>(OPENSSL_memdup(info.data(), info.size())));
    shared_info_size_ = shared_info_ ? info.size() : 0;
    return shared_info_size_ == info.size() || provider_.fail(Reason::out_of_memory, "%zu bytes", info.size());
  }

  const Provider& provider_;
  KeyReference key_;
  KeyReference peer_;
  AgreementScheme scheme_ = AgreementScheme::ecdh;
  EphemeralKeys ephemeral_;
  int cofactor_mode_ = -1;  // -1 follows the key's flag
  bool use_kdf_ = false;
  Handle<EVP_MD, EVP_MD_free> kdf_digest_;
  std::size_t kdf_size_ = 0;
  Handle<std::uint8_t, free_block> shared_info_;
  std::size_t shared_info_size_ = 0;
};

using Exchange = RoutedContext<Agreement, &NextProvider::exchange>;

void* new_exchange(void* provider) { return create<Exchange>(as<Provider>(provider), as<Provider>(provider)); }

int start_exchange(void* context, void* key_data, const OSSL_PARAM params[]) {
  auto& self = as<Exchange>(context);
  if (key_data == nullptr) return self.provider.fail(Reason::missing_key, "ECDH needs a key");
  const Key& key = as<Key>(key_data);
  if (!self.route(&key, params)) return 0;
  return self.theirs != nullptr ? self.next().init(self.theirs, key.twin(), params) : self.ours.start(key, params);
}

int set_peer(void* context, void* key_data) {
  auto& self = as<Exchange>(context);
  if (key_data == nullptr) return self.provider.fail(Reason::missing_key, "ECDH needs the peer's key");
  const Key& peer = as<Key>(key_data);
  if (self.theirs == nullptr) return self.ours.set_peer(peer);
  return peer.twin() != nullptr ? self.next().set_peer(self.theirs, peer.twin())
                                : self.provider.fail(Reason::other_domain, "the peer's key is on another curve");
}

}  // namespace

const DispatchTable<ExchangeFunctions> exchange_table{{
    .create = new_exchange,
    .free = destroy<Exchange>,
    .dup = Exchange::duplicate,
    .init = start_exchange,
    .set_peer = set_peer,
    .derive = Exchange::call<&ExchangeFunctions::derive, &Agreement::derive>,
    .get_params = Exchange::call<&ExchangeFunctions::get_params, &Agreement::get_params>,
    .set_params = Exchange::set_params,
    .gettable_params = Exchange::list<&ExchangeFunctions::gettable_params, Agreement::gettable_params>,
    .settable_params = Exchange::list<&ExchangeFunctions::settable_params, Agreement::settable_params>,
}};

}  // namespace meshcrypt::ecdsa
