// The production templates on binary curves so small that every scalar can be tried, which meets each doubling and each
// point at infinity that the formulas can.
#include <gtest/gtest.h>

#include "provider/backends/selector.hpp"
#include "tests/ec/every_scalar.hpp"
#include "tests/ec/toy_groups.hpp"

namespace meshcrypt::ec::binary {
namespace {

// The textbook affine group law, on one word.
class Textbook {
 public:
  using Affine = std::array<Limb, 2>;

  Textbook(gf2x::Modulus modulus, const CurveParameters& curve)
      : top_(Limb{1} << modulus.degree),
        tail_(static_cast<Limb>(modulus.tail())),
        a_(word(curve.a)),
        b_(word(curve.b)) {}

  static Limb word(std::string_view hex) { return Uint<1>::from_hex(hex).limb[0]; }

  [[nodiscard]] bool contains(Affine p) const {
    return times(p[0] ^ p[1], p[1]) == (times(p[0] ^ a_, times(p[0], p[0])) ^ b_);
  }

  // Neither the points nor their sum are infinity.
  [[nodiscard]] Affine add(Affine p, Affine q) const {
    const Limb slope = p == q ? p[0] ^ divide(p[1], p[0]) : divide(p[1] ^ q[1], p[0] ^ q[0]);
    const Limb x = times(slope, slope) ^ slope ^ p[0] ^ q[0] ^ a_;
    return {x, times(slope, p[0] ^ x) ^ x ^ p[1]};
  }

 private:
  [[nodiscard]] Limb times(Limb x, Limb y) const {
    Limb product = 0;
    for (; y != 0; y >>= 1) {
      if ((y & 1) != 0) product ^= x;
      x <<= 1;
      if ((x & top_) != 0) x ^= top_ ^ tail_;
    }
    return product;
  }

  [[nodiscard]] Limb divide(Limb x, Limb y) const {
    for (Limb power = 2; power < top_; power *= 2) x = times(x, y = times(y, y));
    return x;
  }

  Limb top_, tail_, a_, b_;
};

void check_everything(gf2x::Modulus modulus, unsigned cofactor, const char* a, const char* b, const char* gx,
                      const char* gy, const char* order) {
  const FieldParameters field{.degree = modulus.degree};
  const CurveParameters curve{"", "", {}, "", field, cofactor, a, b, gx, gy, order};
  const auto scalars = kernels_of(Backend::portable).binary_curves.make_scalars(Scalar::from_hex(order), field.degree);
  const auto made = make_toy_group(curve, *scalars);
  const Group& group = *made;
  const Textbook textbook{modulus, curve};
  const Limb n = scalars->order().limb[0];
  const auto wide = Scalar::from_limb;

  std::vector<Textbook::Affine> multiple{{}, {Textbook::word(curve.x), Textbook::word(curve.y)}};
  while (multiple.size() < n) multiple.push_back(textbook.add(multiple.back(), multiple[1]));
  test::check_every_scalar(group, multiple, {1, n - 1, 77});

  Limb on_curve = 0;
  Limb in_subgroup = 0;
  for (Limb x = 0; x < Limb{1} << modulus.degree; ++x) {
    for (int bit = 0; bit < (x == 0 ? 1 : 2); ++bit) {
      const auto point = group.decompress(wide(x), bit == 1);
      if (!point) continue;
      const Textbook::Affine plain{x, point->y.limb[0]};
      ASSERT_TRUE(textbook.contains(plain) && group.is_on_curve(*point));
      ASSERT_EQ(group.compression_bit(*point), bit == 1);
      ++on_curve;
      if (!group.is_in_subgroup(*point)) continue;
      ASSERT_NE(std::find(multiple.begin() + 1, multiple.end(), plain), multiple.end());
      ++in_subgroup;
    }
  }
  EXPECT_EQ(on_curve, curve.cofactor * n - 1);
  EXPECT_EQ(in_subgroup, n - 1);
}

TEST(ToyCurves, KoblitzWithCofactor2) { check_everything(gf11, 2, "1", "1", "421", "414", "3df"); }
TEST(ToyCurves, KoblitzWithCofactor4) { check_everything(gf13, 4, "0", "1", "ec9", "1537", "7d3"); }
TEST(ToyCurves, RandomCoefficients) { check_everything(gf11, 2, "a5", "16", "28c", "62e", "3f1"); }

}  // namespace
}  // namespace meshcrypt::ec::binary
