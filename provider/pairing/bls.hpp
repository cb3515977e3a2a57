// BLS signatures in the group G, under keys in the other one (draft-irtf-cfrg-bls-signature). Texts are public.
#pragma once

#include "provider/pairing/curve.hpp"

namespace meshcrypt::pairing {

enum class Verdict { right, wrong, repeated_text, infinite_sum };

template <class G>
class Bls {
 public:
  using Keys = OtherGroup<G>;

  // That a key has signed a text.
  struct Claim {
    typename G::Uniform text;
    typename Keys::NormalPoint key;
    const ec::EarnedTable* lines;  // that the key may earn, or null
  };

  explicit Bls(const Curve& curve) : curve_(curve) {}

  void sign(Bytes private_key, const typename G::Uniform& text, MutableBytes out) const;

  // Whether the signature is the sum of those for the claims, which it uses up. It takes a Miller loop for each text
  // and one more, and one final exponentiation.
  [[nodiscard]] Verdict verify_vartime(std::span<Claim> claims, const typename G::NormalPoint& signature,
                                       bool texts_must_differ) const;

 private:
  const Curve& curve_;
};

extern template class Bls<G1>;
extern template class Bls<G2>;

}  // namespace meshcrypt::pairing
