// NTRUSign on encoded keys, whose lengths the caller has checked. Everything here is constant-time, which does not
// save the scheme: its signatures themselves give the key away.
#pragma once

#include "asm/base/ct.hpp"
#include "provider/ntrusign/convolutions.hpp"
#include "provider/ntrusign/parameters.hpp"

namespace meshcrypt::ntrusign {

template <class Set>
class Scheme {
 public:
  explicit Scheme(const Convolutions& convolutions) : convolve_(convolutions.of_length<Set::n>()) {}

  // A private key is two bases, each f || g || h. The first h is the public key.
  static Bytes public_key_of(Bytes private_key) { return private_key.subspan(2 * Set::n, Set::public_key_size); }

  [[nodiscard]] ct::Mask is_valid_basis(Bytes basis) const;
  [[nodiscard]] ct::Mask is_valid_private_key(Bytes private_key) const;

  // One attempt at the message point that `hash` encodes. Writes n bytes of s, and returns whether they verify; if
  // they do not, they are secret.
  [[nodiscard]] ct::Mask try_sign(Bytes private_key, Bytes hash, MutableBytes s) const;

  [[nodiscard]] ct::Mask verify(Bytes public_key, Bytes hash, Bytes s) const;

 private:
  using Poly = Polynomial<Set::n>;
  using Pair = std::array<Poly, 2>;

  // Above what any function here leaves on the stack, the convolution's temporaries included.
  static constexpr std::size_t stack_size = 28 * sizeof(Poly) + 2048;

  [[nodiscard]] Poly product(const Poly& a, const Poly& b) const;
  [[nodiscard]] Pair centered_products(const Pair& f_and_g, const Poly& m) const;
  [[nodiscard]] Poly determinant(const Pair& top, const Pair& bottom) const;
  [[nodiscard]] Poly round(Bytes basis, const Poly& m) const;
  [[nodiscard]] ct::Mask is_close(const Poly& h, const Poly& m, const Poly& s) const;

  Convolution<Set::n>& convolve_;
};

extern template class Scheme<Ntrusign127>;
extern template class Scheme<Ntrusign439>;

}  // namespace meshcrypt::ntrusign
