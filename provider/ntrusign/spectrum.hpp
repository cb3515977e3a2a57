// Polynomials in Z[X]/(X^N - 1) as their values at the N-th roots of unity, where a product is taken value by value.
// N is prime and this serves only key generation, so the transforms are the plain quadratic ones. Not constant-time.
#pragma once

#include <array>
#include <complex>
#include <cstdint>
#include <numbers>

namespace meshcrypt::ntrusign {

// The sum of a[j] * w^(j*k), given the powers of w.
template <class Sum, class A, class Power, std::size_t N>
Sum evaluate(const std::array<A, N>& a, const std::array<Power, N>& powers, std::size_t k) {
  Sum sum{};
  for (std::size_t j = 0, exponent = 0; j < N; ++j) {
    sum += static_cast<Sum>(a[j]) * static_cast<Sum>(powers[exponent]);
    exponent += k;
    if (exponent >= N) exponent -= N;
  }
  return sum;
}

using Complex = std::complex<double>;

// The powers of exp(2 pi i / N), by the exponential series: the module does not link to the mathematics library.
template <std::size_t N>
std::array<Complex, N> complex_roots() {
  std::array<Complex, N> roots{1};
  for (std::size_t k = 1; k <= N / 2; ++k) {
    const Complex angle{0, 2 * std::numbers::pi * static_cast<double>(k) / N};
    Complex sum = 1;
    for (int term = 32; term > 0; --term) sum = 1.0 + sum * angle / static_cast<double>(term);
    roots[k] = sum;
    roots[N - k] = std::conj(sum);
  }
  return roots;
}

// The integers modulo a prime that is 1 modulo N, and so small that N products add up in a signed 64-bit word.
template <std::size_t N>
class SmallField {
 public:
  using Values = std::array<std::int32_t, N>;
  static constexpr std::int32_t limit = 1 << 27;
  static_assert(N <= INT64_MAX / limit / limit);

  // The field of the largest such prime below `above`.
  explicit SmallField(std::int32_t above = limit) : prime_((above - 2) / step * step + 1) {
    while (!is_prime(prime_)) prime_ -= step;
  }

  [[nodiscard]] std::int32_t prime() const { return prime_; }

  // Into [0, prime).
  [[nodiscard]] std::int32_t reduce(std::int64_t x) const {
    const auto remainder = static_cast<std::int32_t>(x % prime_);
    return remainder < 0 ? remainder + prime_ : remainder;
  }

  [[nodiscard]] std::int32_t multiply(std::int32_t a, std::int32_t b) const { return reduce(std::int64_t{a} * b); }
  [[nodiscard]] std::int32_t invert(std::int32_t a) const { return power(a, prime_ - 2); }

  // The powers of a root of unity of order N.
  [[nodiscard]] Values roots() const {
    std::int32_t root = 1;
    for (std::int32_t base = 2; root == 1; ++base) root = power(base, prime_ / static_cast<std::int32_t>(N));
    Values powers{1};
    for (std::size_t i = 1; i < N; ++i) powers[i] = multiply(powers[i - 1], root);
    return powers;
  }

 private:
  static constexpr std::int32_t step = 2 * N;

  static bool is_prime(std::int32_t odd) {
    for (std::int32_t divisor = 3; divisor * divisor <= odd; divisor += 2) {
      if (odd % divisor == 0) return false;
    }
    return true;
  }

  [[nodiscard]] std::int32_t power(std::int32_t base, std::int32_t exponent) const {
    std::int32_t result = 1;
    for (; exponent != 0; exponent /= 2, base = multiply(base, base)) {
      if (exponent % 2 != 0) result = multiply(result, base);
    }
    return result;
  }

  std::int32_t prime_;
};

}  // namespace meshcrypt::ntrusign
