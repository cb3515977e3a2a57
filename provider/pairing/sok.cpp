#include "provider/pairing/sok.hpp"

namespace meshcrypt::pairing {

void Sok::extract(Bytes authority_key, const Identity& identity, MutableBytes shares) const {
  then_wipe_stack([&] {
    const auto s = Scalar::from_bytes(authority_key);
    g1_.encode(g1_.multiply(s, g1_.hash(identity.first)), shares.first(G1::size));
    g2_.encode(g2_.multiply(s, g2_.hash(identity.second)), shares.last(G2::size));
  });
}

Fault Sok::check(Bytes shares, const G1::NormalPoint& authority, const Identity& identity) const {
  return then_wipe_stack([&]() -> Fault {
    G1::NormalPoint first;
    G2::NormalPoint second;
    if (const Fault fault = g1_.decode(shares.first(G1::size), first)) return fault;
    if (const Fault fault = g2_.decode(shares.last(G2::size), second)) return fault;

    // Whether e(s P, H2) = e(P, s H2), with the second share for s H2.
    const G2::NormalPoint hashed = g2_.normal(g2_.hash(identity.second));
    const auto is_multiple = [&](const G1::NormalPoint& multiple, const G1::Point& p) {
      PairingProduct product = curve_.product();
      product.include(multiple, hashed);
      product.include(g1_.normal(g1_.negated(p)), second);
      return product.is_one();
    };
    const ct::Mask sound =
        is_multiple(authority, g1_.law.lift(g1_.generator)) & is_multiple(first, g1_.hash(identity.first));
    return sound.declassify() ? nullptr : "is not what its authority gives its identity";  // the caller learns that
  });
}

void Sok::pair(const G1::NormalPoint& p, const G2::NormalPoint& q, Secret& out) const {
  PairingProduct product = curve_.product();
  product.include(p, q);
  curve_.tower.encode(product.value(), out);
}

void Sok::agree_as_first(Bytes shares, const G2::Uniform& peer, Secret& out) const {
  then_wipe_stack([&] {
    G1::NormalPoint share;
    static_cast<void>(g1_.decompress(shares.first(G1::size), share));
    pair(share, g2_.normal(g2_.hash(peer)), out);
  });
}

void Sok::agree_as_second(Bytes shares, const G1::Uniform& peer, Secret& out) const {
  then_wipe_stack([&] {
    G2::NormalPoint share;
    static_cast<void>(g2_.decompress(shares.last(G2::size), share));
    pair(g1_.normal(g1_.hash(peer)), share, out);
  });
}

}  // namespace meshcrypt::pairing
