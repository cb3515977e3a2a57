// Sakai, Ohgishi and Kasahara's key agreement (2000). An authority with the key s gives a node s times its identity's
// point in each group: its shares. Constant-time in s and in the shares.
#pragma once

#include "provider/pairing/curve.hpp"

namespace meshcrypt::pairing {

class Sok {
 public:
  static constexpr std::size_t shares_size = G1::size + G2::size;
  using Secret = ct::Secret<std::array<std::uint8_t, sizeof(Fp12)>>;

  // What an identity expands to.
  struct Identity {
    G1::Uniform first;
    G2::Uniform second;
  };

  explicit Sok(const Curve& curve) : curve_(curve) {}

  void extract(Bytes authority_key, const Identity& identity, MutableBytes shares) const;

  // Its fault completes "a point of the key ...".
  [[nodiscard]] Fault check(Bytes shares, const G1::NormalPoint& authority, const Identity& identity) const;

  // For shares that have passed. Of two nodes, the one whose identity sorts first uses its share in G1.
  void agree_as_first(Bytes shares, const G2::Uniform& peer, Secret& out) const;
  void agree_as_second(Bytes shares, const G1::Uniform& peer, Secret& out) const;

 private:
  void pair(const G1::NormalPoint& p, const G2::NormalPoint& q, Secret& out) const;

  const Curve& curve_;
  const G1& g1_ = curve_.g1;
  const G2& g2_ = curve_.g2;
};

}  // namespace meshcrypt::pairing
