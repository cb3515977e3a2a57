#include "provider/ntrusign/scheme.hpp"

#include "provider/ntrusign/encoding.hpp"

namespace meshcrypt::ntrusign {
namespace {

// The low `Bits` bits of x, as a signed number.
template <unsigned Bits>
std::int16_t low_signed(int x) {
  return static_cast<std::int16_t>(static_cast<std::int16_t>(x << (16 - Bits)) >> (16 - Bits));
}

// For a and b below 2^63.
ct::Mask at_most(std::uint64_t a, std::uint64_t b) { return ~ct::Mask::from_bit(static_cast<Limb>((b - a) >> 63)); }

// The sum of the coefficients and of their squares. Those of a centered polynomial cannot overflow.
template <class Set>
struct Moments {
  static_assert(std::uint64_t{Set::n} * Set::q * Set::q / 4 <= INT32_MAX);

  explicit Moments(const Polynomial<Set::n>& a) {
    for (const Coefficient coefficient : a) {
      const auto x = static_cast<std::int16_t>(coefficient);
      sum += x;
      squares += x * x;
    }
  }

  [[nodiscard]] std::uint64_t sum_squared() const { return static_cast<std::uint64_t>(std::int64_t{sum} * sum); }

  // N times the squared norm, after subtracting the mean from each coefficient.
  [[nodiscard]] std::uint64_t centered_norm() const {
    return std::uint64_t{Set::n} * static_cast<std::uint32_t>(squares) - sum_squared();
  }

  std::int32_t sum = 0;
  std::int32_t squares = 0;
};

// With 2d + 1 coefficients of size one and no others, a sum of one leaves d of them negative.
template <class Set>
ct::Mask is_ternary(const Polynomial<Set::n>& a) {
  Limb excess = 0;
  for (const Coefficient x : a) excess |= static_cast<Coefficient>(unsigned{x} * x) >> 1;
  const Moments<Set> moments{a};
  return ct::Mask::if_zero(excess) & ct::Mask::if_equal(static_cast<Limb>(moments.sum), 1) &
         ct::Mask::if_equal(static_cast<Limb>(moments.squares), 2 * Set::d + 1);
}

template <class Set>
std::array<Polynomial<Set::n>, 2> read_f_and_g(Bytes basis) {
  return {read_small<Set>(basis), read_small<Set>(basis.subspan(Set::n))};
}

template <class Set>
Polynomial<Set::n> read_h(Bytes basis) {
  return read_packed<Set>(basis.subspan(2 * Set::n));
}

}  // namespace

template <class Set>
auto Scheme<Set>::product(const Poly& a, const Poly& b) const -> Poly {
  Poly result;
  convolve_(a, {&b, 1}, {&result, 1});
  return result;
}

template <class Set>
auto Scheme<Set>::centered_products(const Pair& f_and_g, const Poly& m) const -> Pair {
  Pair products;
  convolve_(m, f_and_g, products);
  for (Poly& a : products) {
    for (Coefficient& x : a) x = static_cast<Coefficient>(low_signed<Set::log_q>(x));
  }
  return products;
}

template <class Set>
auto Scheme<Set>::determinant(const Pair& top, const Pair& bottom) const -> Poly {
  Poly result = product(top[0], bottom[1]);
  const Poly other = product(top[1], bottom[0]);
  for (std::size_t i = 0; i < result.size(); ++i) result[i] -= other[i];
  return result;
}

// Babai's rounding: (f * center(g*m) - g * center(f*m)) / q, modulo 256. The dividend needs log_q + 8 bits, so for
// q = 2048 the low three bits of the centered products are dropped. The division is exact, and so rounding restores
// what they would have added: a sum of 586 terms below one, with deviation 7, would have to reach 128 to spoil it.
// Even then no harm is done, because the signer verifies what it makes.
template <class Set>
auto Scheme<Set>::round(Bytes basis, const Poly& m) const -> Poly {
  const Pair f_and_g = read_f_and_g<Set>(basis);
  Pair remainders = centered_products(f_and_g, m);
  for (Poly& a : remainders) {
    for (Coefficient& x : a) x = static_cast<Coefficient>(static_cast<std::int16_t>(x) >> (Set::log_q - 8));
  }
  Poly s = determinant(f_and_g, remainders);
  for (Coefficient& x : s) x = static_cast<Coefficient>(static_cast<std::int16_t>(x + 128) >> 8);
  return s;
}

template <class Set>
ct::Mask Scheme<Set>::is_close(const Poly& h, const Poly& m, const Poly& s) const {
  Poly error = product(h, s);
  for (std::size_t i = 0; i < error.size(); ++i) {
    error[i] = static_cast<Coefficient>(low_signed<Set::log_q>(error[i] - m[i]));
  }
  const Moments<Set> of_s{s};
  const std::uint64_t score =
      Set::signature_weight * of_s.centered_norm() + Set::error_weight * Moments<Set>{error}.centered_norm();
  constexpr std::uint64_t max_sum = (Set::n - 1) / 2;
  return at_most(of_s.sum_squared(), max_sum * max_sum) & at_most(score, Set::bound);
}

// Equality modulo 2^16 is enough for f*G - g*F = q. Within the key bound, Cauchy and Schwarz keep the centered parts'
// share of a coefficient below sqrt(2 * 293) * 200, and the two means add at most q.
template <class Set>
ct::Mask Scheme<Set>::is_valid_basis(Bytes basis) const {
  return ct::then_wipe_stack<stack_size>([&] {
    const Pair f_and_g = read_f_and_g<Set>(basis);
    const Pair completion = centered_products(f_and_g, read_h<Set>(basis));
    Poly excess = determinant(f_and_g, completion);
    excess[0] -= Set::q;
    Limb any = 0;
    for (const Coefficient x : excess) any |= x;
    const std::uint64_t norm =
        Moments<Set>{completion[0]}.centered_norm() + Moments<Set>{completion[1]}.centered_norm();
    return is_ternary<Set>(f_and_g[0]) & is_ternary<Set>(f_and_g[1]) & padding_is_zero<Set>(basis.subspan(2 * Set::n)) &
           ct::Mask::if_zero(any) & at_most(norm, Set::key_bound);
  });
}

template <class Set>
ct::Mask Scheme<Set>::is_valid_private_key(Bytes private_key) const {
  const Bytes perturbation = private_key.subspan(Set::basis_size);
  return is_valid_basis(private_key) & is_valid_basis(perturbation) &
         ~ct::equal(public_key_of(private_key), public_key_of(perturbation));
}

template <class Set>
ct::Mask Scheme<Set>::try_sign(Bytes private_key, Bytes hash, MutableBytes s) const {
  return ct::then_wipe_stack<stack_size>([&] {
    const Bytes perturbation = private_key.subspan(Set::basis_size);
    const Poly m = read_point<Set>(hash);
    const Poly h = read_h<Set>(private_key);
    Poly sum = round(perturbation, m);
    Poly h_difference = read_h<Set>(perturbation);
    for (std::size_t i = 0; i < h.size(); ++i) h_difference[i] -= h[i];
    const Poly second = round(private_key, product(sum, h_difference));
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = static_cast<Coefficient>(low_signed<8>(sum[i] + second[i]));
    write_small<Set>(sum, s);
    return is_close(h, m, sum);
  });
}

template <class Set>
ct::Mask Scheme<Set>::verify(Bytes public_key, Bytes hash, Bytes s) const {
  return is_close(read_packed<Set>(public_key), read_point<Set>(hash), read_small<Set>(s));
}

template class Scheme<Ntrusign127>;
template class Scheme<Ntrusign439>;

}  // namespace meshcrypt::ntrusign
