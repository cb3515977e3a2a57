// What the key types on BLS12-381 share. Every function that returns false has raised an error.
#pragma once

#include <meshcrypt.h>

#include "provider/pairing/evp/pairing_family.hpp"
#include "provider/rawkey/key.hpp"

namespace meshcrypt::pairing {

inline constexpr OSSL_PARAM seed_param = OSSL_PARAM_octet_string(MESHCRYPT_PKEY_PARAM_SEED, nullptr, 0);
inline constexpr OSSL_PARAM seed_alone[] = {seed_param, OSSL_PARAM_END};

struct KeySizes {
  std::size_t public_key, private_key, output;
};

constexpr rawkey::TypeFacts describe(const char* name, rawkey::Identifier identifier, KeySizes sizes,
                                     const char* strength, const OSSL_PARAM* recipe_params = seed_alone) {
  return {.name = name,
          .key_identifier = identifier,
          .digest = nullptr,
          .signature_name = name,
          .signature_identifier = identifier,
          .public_key_size = sizes.public_key,
          .private_key_size = sizes.private_key,
          .max_output_size = sizes.output,
          .bits = 255,
          .security_bits = 126,
          .strength = strength,
          .recipe_params = recipe_params};
}

// The point at the start of a public key.
template <class G>
struct KeyPoint : rawkey::Prepared {
  KeyPoint(const Curve& on, const typename G::NormalPoint& p)
      : curve(on), point(p), lines(lines_price, on.key_budget) {}

  const Curve& curve;
  const typename G::NormalPoint point;
  const ec::EarnedTable lines;  // for a point of G2
};

template <class G>
const KeyPoint<G>& point_of(const rawkey::Key& key) {
  return key.prepared().as<KeyPoint<G>>();
}

[[nodiscard]] bool hkdf_sha256(const Provider& provider, Bytes salt, Bytes secret, Bytes info, MutableBytes out);

// A type whose private key is a number, and whose public key is that times the generator of G.
template <class G>
class ScalarKeyType : public rawkey::KeyType {
 public:
  [[nodiscard]] bool generate(const rawkey::Recipe& recipe, rawkey::PrivatePart& key) const override;
  [[nodiscard]] bool derive_public_key(Bytes private_key, rawkey::PublicPart& key) const override;
  [[nodiscard]] bool validate_public_key(rawkey::PublicPart& key) const override;

  const PairingFamily& scheme;

 protected:
  template <class Self>
  ScalarKeyType(Provider& provider, const Self* self, const PairingFamily& family, const TypeFacts& facts,
                rawkey::Operation operation)
      : KeyType(provider, self, facts, operation), scheme(family) {}
  ~ScalarKeyType() = default;

 private:
  bool attach(const Curve& curve, const typename G::NormalPoint& point, rawkey::PublicPart& key) const;
};

extern template class ScalarKeyType<G1>;
extern template class ScalarKeyType<G2>;

}  // namespace meshcrypt::pairing
