#include "provider/pairing/bls.hpp"

namespace meshcrypt::pairing {

template <class G>
void Bls<G>::sign(Bytes private_key, const typename G::Uniform& text, MutableBytes out) const {
  const G& group = curve_.group<G>();
  const auto point = group.hash(text);
  then_wipe_stack([&] { group.encode(group.multiply(Scalar::from_bytes(private_key), point), out); });
  ct::declassify(out.data(), out.size());  // it is the signature
}

template <class G>
Verdict Bls<G>::verify_vartime(std::span<Claim> claims, const typename G::NormalPoint& signature,
                               bool texts_must_differ) const {
  const Keys& keys = curve_.group<Keys>();
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const std::size_t count = claims.size();
    auto sum = keys.law.lift(claims[i].key);
    for (std::size_t j = count; --j > i;) {
      if (claims[j].text != claims[i].text) continue;
      if (texts_must_differ) return Verdict::repeated_text;
      keys.law.add_vartime(sum, claims[j].key);
      claims[j] = claims.back();
      claims = claims.first(claims.size() - 1);
    }
    if (claims.size() == count) continue;
    if (keys.law.field.is_zero_vartime(sum.z)) return Verdict::infinite_sum;
    claims[i].key = keys.normal(sum);
    claims[i].lines = nullptr;
  }

  const G1& g1 = curve_.g1;
  const G2& g2 = curve_.g2;
  PairingProduct product = curve_.product();
  if constexpr (std::is_same_v<G, G1>) {
    const ec::EarnedTable none;
    product.include_vartime(g1.negated(g1.law.lift(signature)), g2.generator, curve_.g2_lines);
    for (const auto& [text, key, lines] : claims) product.include_vartime(g1.hash(text), key, lines ? *lines : none);
  } else {
    product.include({g1.generator.x, g1.law.field.difference({}, g1.generator.y)}, signature);
    for (const Claim& claim : claims) product.include(claim.key, g2.normal(g2.hash(claim.text)));
  }
  return product.is_one().declassify() ? Verdict::right : Verdict::wrong;  // all of it is public
}

template class Bls<G1>;
template class Bls<G2>;

}  // namespace meshcrypt::pairing
