#include "tools/scpd/protocol/signatures.hpp"

#include <openssl/err.h>
#include <openssl/provider.h>

#include "tools/common/pki/keys.hpp"
#include "tools/scpd/protocol/codec.hpp"
#include "tools/scpd/protocol/format1.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::require;

tools::KeyContext digest_context(EVP_PKEY& key, int (*init)(EVP_PKEY_CTX*)) {
  if (EVP_PKEY_is_a(&key, "EC") != 1 && EVP_PKEY_is_a(&key, "RSA") != 1) return nullptr;
  tools::KeyContext context{require(EVP_PKEY_CTX_new_from_pkey(nullptr, &key, nullptr), "set up a key")};
  require(init(context.get()), "set up a key");
  require(EVP_PKEY_CTX_set_signature_md(context.get(), EVP_sha256()), "set up a key");
  return context;
}

// Null if the key is not one that signs.
tools::DigestContext message_context(EVP_PKEY& key, decltype(EVP_DigestSignInit_ex) init) {
  tools::DigestContext context{require(EVP_MD_CTX_new(), "set up a key")};
  if (init(context.get(), nullptr, nullptr, nullptr, nullptr, &key, nullptr) != 1) context.reset();
  return context;
}

bool signs_in_der(const EVP_PKEY& key) {
  return std::ranges::any_of(std::array{"EC", "xtr170", "xtr512"},
                             [&](const char* type) { return EVP_PKEY_is_a(&key, type) == 1; });
}

ByteView without_filling(ByteView signature) {
  const std::uint8_t* content = signature.data();
  long length = 0;
  int tag = 0;
  int tag_class = 0;
  if (ASN1_get_object(&content, &length, &tag, &tag_class, std::ssize(signature)) != V_ASN1_CONSTRUCTED)
    return signature;
  const auto end = static_cast<std::size_t>(content - signature.data() + length);
  return std::ranges::all_of(signature.subspan(end), std::logical_not{}) ? signature.first(end) : signature;
}

}  // namespace

template <class Body>
Bytes signed_bytes(const Body& body) {
  return labelled(Body::label, encode(body), version_of<Body>);
}

template Bytes signed_bytes(const Announcement&);
template Bytes signed_bytes(const Answer&);
template Bytes signed_bytes(const Call&);
template Bytes signed_bytes(const Envelope&);
template Bytes signed_bytes(const Order&);
template Bytes signed_bytes(const OrderReply&);
template Bytes signed_bytes(const Petition&);
template Bytes signed_bytes(const Query&);
template Bytes signed_bytes(const Receipt&);
template Bytes signed_bytes(const RosterHead&);
template Bytes signed_bytes(const RouteError&);
template Bytes signed_bytes(const RouteReply&);
template Bytes signed_bytes(const StopList&);
template Bytes signed_bytes(const Ticket&);
template Bytes signed_bytes(const Voucher&);
template Bytes signed_bytes(const format1::Order&);
template Bytes signed_bytes(const format1::Receipt&);
template Bytes signed_bytes(const format1::Ticket&);
template Bytes signed_bytes(const format1::Voucher&);

PublicKey public_key_of(const X509& certificate) {
  const EVP_PKEY* key = require(X509_get0_pubkey(&certificate), "read a certificate's key");
  std::array<char, 64> curve{};
  if (EVP_PKEY_is_a(key, "EC") == 1 && EVP_PKEY_get_group_name(key, curve.data(), curve.size(), nullptr) == 1) {
    const ASN1_BIT_STRING* point = X509_get0_pubkey_bitstr(&certificate);
    const std::uint8_t* first = ASN1_STRING_get0_data(point);
    return {curve.data(), {first, first + ASN1_STRING_length(point)}};
  }
  return {"", to_bytes(tools::to_der(i2d_X509_PUBKEY, *X509_get_X509_PUBKEY(&certificate)))};
}

Signer::Signer(EVP_PKEY& key) : digest_signer_(digest_context(key, EVP_PKEY_sign_init)) {
  require(EVP_PKEY_up_ref(&key), "set up a key");
  key_.reset(&key);
}

Bytes Signer::sign(ByteView message) {
  auto size = static_cast<std::size_t>(EVP_PKEY_get_size(key_.get()));
  Bytes signature(size);
  if (digest_signer_) {
    const Digest digest = hash(message);
    require(EVP_PKEY_sign(digest_signer_.get(), signature.data(), &size, digest.data(), digest.size()), "sign");
  } else {
    const tools::DigestContext context = message_context(*key_, EVP_DigestSignInit_ex);
    require(context && EVP_DigestSign(context.get(), signature.data(), &size, message.data(), message.size()) == 1,
            "sign");
  }
  signature.resize(size);
  return signature;
}

Verifier::Verifier(tools::Key key)
    : key_(std::move(key)),
      digest_verifier_(digest_context(*key_, EVP_PKEY_verify_init)),
      takes_der_(signs_in_der(*key_)) {}

std::optional<Verifier> Verifier::from(const PublicKey& key) {
  const std::uint8_t* der = key.encoding.data();
  tools::Key imported = key.curve.empty()
                            ? tools::Key{d2i_PUBKEY(nullptr, &der, static_cast<long>(key.encoding.size()))}
                            : import_point(key.curve, key.encoding);
  // The test of an RSA modulus costs several signatures, and the certificate that the key came from has passed it.
  if (imported && (EVP_PKEY_is_a(imported.get(), "RSA") == 1 || !tools::public_key_fault(imported.get()))) {
    return Verifier{std::move(imported)};
  }
  ERR_clear_error();
  return std::nullopt;
}

bool Verifier::verify(ByteView message, ByteView signature) {
  constexpr int slack = 4;  // the signer's provider may reckon the longest otherwise
  if (signature.empty() || std::ssize(signature) > EVP_PKEY_get_size(key_.get()) + slack) return false;
  if (takes_der_) signature = without_filling(signature);
  int result = 0;
  if (digest_verifier_) {
    const Digest digest = hash(message);
    result = EVP_PKEY_verify(digest_verifier_.get(), signature.data(), signature.size(), digest.data(), digest.size());
  } else if (const tools::DigestContext context = message_context(*key_, EVP_DigestVerifyInit_ex)) {
    result = EVP_DigestVerify(context.get(), signature.data(), signature.size(), message.data(), message.size());
  }
  if (result != 1) ERR_clear_error();
  return result == 1;
}

std::string signing_provider(EVP_PKEY& key) {
  const tools::DigestContext context = message_context(key, EVP_DigestSignInit_ex);
  const EVP_PKEY_CTX* signing = EVP_MD_CTX_get_pkey_ctx(require(context.get(), "sign with this kind of key"));
  return OSSL_PROVIDER_get0_name(require(EVP_PKEY_CTX_get0_provider(signing), "find the key's provider"));
}

}  // namespace meshcrypt::scpd
