// The production code on prime curves so small that every scalar can be tried, which meets each doubling and each point
// at infinity that it can.

#include "provider/backends/selector.hpp"
#include "tests/ec/every_scalar.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

// The textbook affine group law.
struct SmallCurve {
  using Affine = std::array<Limb, 2>;

  [[nodiscard]] bool contains(Affine point) const {
    const auto [x, y] = point;
    return y * y % p == ((x * x % p + a) * x + b) % p;
  }

  // Neither the points nor their sum are infinity.
  [[nodiscard]] Affine add(Affine u, Affine v) const {
    const Limb slope = u == v ? divide(3 * u[0] * u[0] + a, 2 * u[1]) : divide(p + v[1] - u[1], p + v[0] - u[0]);
    const Limb x = (slope * slope + 2 * p - u[0] - v[0]) % p;
    return {x, (slope * (p + u[0] - x) + p - u[1]) % p};
  }

  [[nodiscard]] Limb divide(Limb x, Limb y) const {
    x %= p;
    for (Limb exponent = p - 2; exponent != 0; exponent /= 2, y = y * y % p) {
      if (exponent % 2 != 0) x = x * y % p;
    }
    return x;
  }

  Limb p, a, b;
};

class ToyPrimeCurves : public BackendTest {
 protected:
  static void check_everything(Limb p, const char* a, const char* b, const char* gx, const char* gy, const char* order,
                               ec::Endomorphism endomorphism = {}) {
    const auto word = [](const char* hex) { return Uint<1>::from_hex(hex).limb[0]; };
    const ec::FieldParameters field{.degree = static_cast<int>(std::bit_width(p)),
                                    .modulus = ec::Coordinate::from_limb(p)};
    const ec::CurveParameters curve{"", "", {}, "", field, 1, a, b, gx, gy, order, endomorphism};
    const ec::CurveSet& set = kernels_of(GetParam()).prime_curves;
    const auto scalars = set.make_scalars(ec::Scalar::from_hex(order), field.degree);
    const auto group = set.make_group(curve, *scalars);
    const SmallCurve textbook{p, word(a), word(b)};

    std::vector<SmallCurve::Affine> multiple{{}, {word(gx), word(gy)}};
    while (multiple.size() < word(order)) multiple.push_back(textbook.add(multiple.back(), multiple[1]));
    const Limb stride = slow_build ? 37 : 1;
    check_every_scalar(*group, multiple, {1, 77}, stride);

    for (Limb x = 0; x < p; x += stride) {
      const bool exists =
          std::ranges::any_of(multiple.begin() + 1, multiple.end(), [x](auto each) { return each[0] == x; });
      for (const bool bit : {false, true}) {
        const auto point = group->decompress(ec::Coordinate::from_limb(x), bit);
        ASSERT_EQ(point.has_value(), exists) << x;
        ASSERT_TRUE(!point || (textbook.contains({x, point->y.limb[0]}) && point->y.bit(0) == Limb{bit})) << x;
      }
    }
  }
};

// The first two primes are 3 modulo 4, and the last is 1 modulo 8.
TEST_P(ToyPrimeCurves, WithMinusThree) { check_everything(1019, "3f8", "f", "2", "26b", "3d1"); }
TEST_P(ToyPrimeCurves, WithATwist) { check_everything(1031, "3be", "5", "1", "249", "40f"); }
TEST_P(ToyPrimeCurves, WithAnEndomorphism) { check_everything(3673, "0", "7", "1", "b58", "e7d", {"47f", "43", "34"}); }

// Only an order that is over 32 modulo 64 has a scalar whose last window adds a point to itself.
TEST_P(ToyPrimeCurves, WhereTheLastWindowDoubles) { check_everything(1019, "3f8", "29", "2", "a6", "3fd"); }

MESHCRYPT_ON_EVERY_BACKEND(ToyPrimeCurves);

}  // namespace
}  // namespace meshcrypt::test
