// Signatures by whatever scheme a key is for. ECDSA and RSA (PKCS #1 v1.5) use SHA-256; other schemes choose their own
// hash. No object may be used by two threads at once.
#pragma once

#include "tools/scpd/protocol/messages.hpp"
#include "tools/scpd/protocol/primitives.hpp"
#include "tools/scpd/protocol/table.hpp"

namespace meshcrypt::scpd {

// labelled() of a body. Defined for each of the signed ones in messages.hpp and format1.hpp.
template <class Body>
Bytes signed_bytes(const Body& body);

PublicKey public_key_of(const X509& certificate);

class Signer {
 public:
  explicit Signer(EVP_PKEY& key);
  Bytes sign(ByteView message);
  // Another thread may make a Signer of its own from this.
  [[nodiscard]] EVP_PKEY& key() const { return *key_; }

 private:
  tools::Key key_;
  tools::KeyContext digest_signer_;  // where the scheme signs digests, this is set up once
};

class Verifier {
 public:
  // Nothing if the key is invalid, as the point at infinity is.
  static std::optional<Verifier> from(const PublicKey& key);
  // A signature in DER may have zeros after it, up to the longest that the key makes.
  [[nodiscard]] bool verify(ByteView message, ByteView signature);

 private:
  explicit Verifier(tools::Key key);

  tools::Key key_;
  tools::KeyContext digest_verifier_;
  bool takes_der_;
};

// The imported keys of the tickets most in use. A key verifies much faster once the provider has seen it a few times.
class KeyRing {
 public:
  // The provider keeps about 40 KiB for a key that is in steady use.
  static constexpr std::size_t default_capacity = 256;

  explicit KeyRing(std::size_t capacity = default_capacity) : keys_(capacity) {}

  // Returns check(verifier). A key is kept only once a check has passed, so forgeries displace nothing.
  template <class Check>
  [[nodiscard]] bool verify(const TicketId& ticket, const PublicKey& key, Check check) {
    if (Verifier* known = keys_.use(ticket)) return check(*known);
    auto imported = Verifier::from(key);
    if (!imported || !check(*imported)) return false;
    keys_.put(ticket, std::move(*imported));
    return true;
  }

 private:
  Table<TicketId, Verifier> keys_;
};

// The signature is filled up with zeros to the longest that the key makes, so that no frame's size is left to chance.
template <class Body>
Signed<Body> sign(Signer& signer, Body body) {
  Bytes signature = signer.sign(signed_bytes(body));
  signature.resize(static_cast<std::size_t>(EVP_PKEY_get_size(&signer.key())));
  return {std::move(body), std::move(signature)};
}

template <class Body>
[[nodiscard]] bool verify(Verifier& key, const Signed<Body>& message) {
  return key.verify(signed_bytes(message.body), message.signature);
}

// The name of the provider that signs with this key.
std::string signing_provider(EVP_PKEY& key);

}  // namespace meshcrypt::scpd
