// Montgomery arithmetic and inversion against BIGNUM.
#include <gtest/gtest.h>

#include "provider/backends/parts.hpp"
#include "provider/math/inverse.hpp"
#include "provider/math/public_inverse.hpp"
#include "tests/support/bignum.hpp"

namespace meshcrypt::test {
namespace {

template <std::size_t Bits>
auto inverse_of(const auto& field, const auto& x) {
  return invert<Safegcd, Bits>(field, x);
}

// Random values, and those with long runs of carries.
std::vector<Bignum> samples(const Bignum& m, std::size_t bits) {
  std::vector<Bignum> values{0, 1, 2, m - 1, m - 2, m >> 1};
  Random random{bits};
  for (std::size_t i = 1; i < bits; i += 7) {
    values.insert(values.end(), {(Bignum{1} << i) % m, ((Bignum{1} << i) - 1) % m, Bignum{random.bytes(80)} % m});
    // The top bits of these agree with m's, or with those of its half, and mislead an approximate comparison.
    const Bignum low = Bignum{random.bytes(80)} % (Bignum{1} << i);
    values.insert(values.end(), {(m - low) % m, ((m >> 1) + low) % m, ((m >> 1) - low) % m});
  }
  return values;
}

template <std::size_t Bits>
void check_prime(const Bignum& m) {
  constexpr std::size_t n = limbs_for(Bits);
  const Montgomery<n> field{m.to_uint<n>()};
  Random random{Bits};
  const auto values = samples(m, Bits);
  for (const Bignum& a : values) {
    const Bignum& b = values[random.below(values.size())];
    const auto x = a.to_uint<n>();
    const auto y = b.to_uint<n>();
    EXPECT_EQ(Bignum{field.add(x, y)}, (a + b) % m);
    EXPECT_EQ(Bignum{field.subtract(x, y)}, (a - b) % m);
    EXPECT_EQ(Bignum{field.multiply(field.to_montgomery(x), y)}, a * b % m);
    EXPECT_EQ(Bignum{multiply(x, y)}, a * b);
    EXPECT_EQ(Bignum{inverse_of<Bits>(field, x)}, a == 0 ? a : a.inverse(m));
    const Bignum quotient = a == 0 ? a : b * a.inverse(m) % m;
    EXPECT_EQ(Bignum{(divide<Safegcd, Bits>(field, y, x))}, quotient);
    EXPECT_EQ(Bignum{divide_vartime<Bits>(field, y, x)}, quotient);
    for (const Buffer& wide : {random.bytes(random.below(200)), Buffer(random.below(200), 0xff)}) {
      EXPECT_EQ(Bignum{field.reduce(wide)}, Bignum{wide} % m);
    }
  }
}

TEST(Integers, AgreeWithBignum) {
  const Bignum one = 1;
  check_prime<127>((one << 127) - 1);
  check_prime<255>((one << 255) - 19);
  check_prime<256>((one << 256) - 189);  // fills its limbs
  check_prime<300>((one << 300) - 153);  // fills the inverter's digits
  check_prime<571>((one << 521) - 1);    // leaves a limb empty
}

TEST(Integers, InvertEveryResidueOfSmallPrimes) {
  for (const Limb p : {3, 5, 71, 251, 4093}) {
    const Montgomery<1> field{Uint<1>::from_limb(p)};
    for (Uint<1> x{1}; x.limb[0] < p; ++x.limb[0]) {
      ASSERT_EQ(inverse_of<12>(field, x).limb[0] * x.limb[0] % p, 1U) << p;
      ASSERT_EQ(divide_vartime<12>(field, {1}, x).limb[0] * x.limb[0] % p, 1U) << p;
    }
  }
}

TEST(Integers, DigestsAreCutToTheirLeftmostBits) {
  const Montgomery<1> field{Uint<1>::from_limb(4093)};
  EXPECT_EQ(field.leftmost_bits(from_hex("abcdef")).limb[0], 0xabcU);
  EXPECT_EQ(field.leftmost_bits(from_hex("ab")).limb[0], 0xabU);
  EXPECT_EQ(field.leftmost_bits({}).limb[0], 0U);
}

}  // namespace
}  // namespace meshcrypt::test
