// SOK's keys as OpenSSL sees them. An authority's are those of a ScalarKeyType. A node's public key is its authority's
// and then its identity, and its private key is its shares and then all that.
#pragma once

#include "provider/pairing/evp/keys.hpp"
#include "provider/pairing/sok.hpp"

namespace meshcrypt::pairing {

class SokType final : public ScalarKeyType<G1> {
 public:
  static constexpr std::size_t max_identity_size = 255;
  static constexpr std::size_t secret_size = 32;

  // The domain tags of an identity's two points.
  static constexpr std::string_view first_tag = "MESHCRYPT-V01-SOK-with-BLS12381G1_XMD:SHA-256_SSWU_RO_";
  static constexpr std::string_view second_tag = "MESHCRYPT-V01-SOK-with-BLS12381G2_XMD:SHA-256_SSWU_RO_";

  SokType(Provider& provider, const PairingFamily& family);

  [[nodiscard]] bool allows_size(rawkey::Part part, std::size_t size) const override;
  [[nodiscard]] bool generate(const rawkey::Recipe& recipe, rawkey::PrivatePart& key) const override;
  [[nodiscard]] bool derive_public_key(Bytes private_key, rawkey::PublicPart& key) const override;

  [[nodiscard]] bool allows_identity(Bytes identity) const;

 private:
  [[nodiscard]] bool expand(Bytes identity, Sok::Identity& out) const;
};

// The key exchange, in sok_exchange.cpp.
rawkey::Operation sok_exchange();

}  // namespace meshcrypt::pairing
