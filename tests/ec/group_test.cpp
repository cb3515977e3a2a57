// Point arithmetic on every curve and back end, against libcrypto's.
#include <map>

#include "tests/ec/curve_names.hpp"
#include "tests/ec/our_curve.hpp"
#include "tests/ec/reference.hpp"
#include "tests/support/leak_check.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

using namespace ecdsa;

constexpr unsigned at_once = 1;
constexpr unsigned never = ~0U;

Scalar scalar(const Bignum& k) { return k.to_uint<Scalar::bits / limb_bits>(); }

// One curve, twice over.
struct Pair {
  Pair(Backend backend, const char* name) : ours(our_curve(backend, name)), reference(name) {}

  [[nodiscard]] AffinePoint decode(Bytes encoded) const {
    AffinePoint point{};
    EXPECT_EQ(ours->decode_point(encoded, point), PointFault::none);
    return point;
  }

  [[nodiscard]] Buffer encode(const AffinePoint& point) const {
    Curve::PointBuffer buffer;
    const Bytes encoded = ours->encode_point(point, buffer);
    return {encoded.begin(), encoded.end()};
  }

  [[nodiscard]] BasePoint base(Bytes encoded, unsigned price) {
    return {decode(encoded), {price, budget}, {price, budget}};
  }

  // libcrypto's k G, which every back end asks for in turn.
  [[nodiscard]] const Buffer& multiple(const Bignum& k) const {
    static std::map<std::pair<std::string, Buffer>, Buffer> known;
    Buffer& point = known[{ours->parameters().name, k.bytes(max_bytes)}];
    if (point.empty()) point = reference.multiply(k, reference.generator());
    return point;
  }

  [[nodiscard]] Bignum x_mod_order(Bytes point) const { return Bignum{point.subspan(1, ours->field_bytes())} % n; }

  // It is 1 unless the curve has an endomorphism, and then one of its eigenvalues.
  [[nodiscard]] Bignum cube_root_of_unity() const {
    const Endomorphism& map = ours->parameters().endomorphism;
    return map.a.empty() ? 1 : (n - Bignum{Scalar::from_hex(map.a)}) * Bignum{Scalar::from_hex(map.b)}.inverse(n) % n;
  }

  [[nodiscard]] Bignum random_scalar() { return Bignum{random.bytes(80)} % (n - 1) + 1; }

  std::unique_ptr<Curve> ours;
  ReferenceCurve reference;
  Bignum n = reference.order();
  Random random{1};
  TableBudget budget{key_table_limit};
};

class Groups : public BackendTest {
 protected:
  static void on_every_curve(const std::function<void(Pair&)>& check) {
    for (const char* name : every_curve) {
      SCOPED_TRACE(name);
      Pair pair{GetParam(), name};
      check(pair);
    }
  }
};

TEST_P(Groups, ParametersAreLibcryptos) {
  on_every_curve([](Pair& c) {
    const CurveParameters& parameters = c.ours->parameters();
    EXPECT_EQ(Bignum{c.ours->scalars().order()}, c.n);
    EXPECT_EQ(parameters.cofactor, BN_get_word(EC_GROUP_get0_cofactor(c.reference.group())));
    EXPECT_EQ(c.encode(c.ours->public_point(Scalar::from_limb(1))), c.reference.generator());
    const char* nist = EC_curve_nid2nist(OBJ_sn2nid(parameters.name));
    EXPECT_STREQ(parameters.nist_name, nist == nullptr ? "" : nist);
  });
}

TEST_P(Groups, MultiplyWithAndWithoutATable) {
  on_every_curve([](Pair& c) {
    std::vector<Bignum> scalars{c.n - 1, c.random_scalar()};
    if (!slow_build) {
      const Bignum top = Bignum{1} << (c.ours->scalars().bits() - 1);
      scalars.insert(scalars.end(), {1, 2, 3, 30, c.n - 2, c.n - 30, c.n >> 1, (c.n >> 1) + 1, top, top - 1});
      if (const Bignum root = c.cube_root_of_unity(); root != 1) {
        scalars.insert(scalars.end(), {root, root + 1, root - 1, c.n - root, root * 2 % c.n, (root * 31 + 31) % c.n});
      }
      for (int i = 0; i < 8; ++i) scalars.push_back(c.random_scalar());
    }
    const BasePoint plain = c.base(c.reference.generator(), never);
    const BasePoint tabled = c.base(c.reference.generator(), at_once);
    for (const Bignum& k : scalars) {
      EXPECT_EQ(c.encode(c.ours->group().multiply(scalar(k), plain)), c.multiple(k)) << k;
      EXPECT_EQ(c.encode(c.ours->group().multiply(scalar(k), tabled)), c.multiple(k)) << k;
    }
    EXPECT_LT(c.budget.left(), key_table_limit);
  });
}

// An x of n or more is r only modulo n. No random point has one.
TEST_P(Groups, ASumMatchesModuloTheOrder) {
  for (const char* name : {"prime256v1", "secp256k1", "opf192"}) {
    Pair c{GetParam(), name};
    std::optional<AffinePoint> point;
    Limb r = 0;
    while (!point) point = c.ours->group().decompress(scalar(c.n + ++r), false);
    const auto matches = [&](Limb x) {
      return c.ours->group().sum_matches_vartime({}, c.ours->generator(), Scalar::from_limb(1), {*point},
                                                 Scalar::from_limb(x));
    };
    EXPECT_TRUE(matches(r)) << name;
    EXPECT_FALSE(matches(r + 1)) << name;
  }
}

#ifndef MESHCRYPT_SLOW_BUILD  // where the toy curves cover this
// The comb's last addition is a doubling when k = 2 d 2^(width (rows - 1)) - n for its top digit d, or n minus that.
TEST_P(Groups, TheLastAdditionMayBeADoubling) {
  on_every_curve([](Pair& c) {
    const BasePoint plain = c.base(c.reference.generator(), never);
    const BasePoint tabled = c.base(c.reference.generator(), at_once);
    const std::size_t bits = c.ours->scalars().bits();
    for (std::size_t shift = bits - 6; shift < bits; ++shift) {
      for (const Bignum& d : {c.n >> shift, (c.n >> shift) + 1}) {
        const Scalar k = scalar((d << (shift + 1)) % c.n);
        EXPECT_EQ(c.encode(c.ours->group().multiply(k, tabled)), c.encode(c.ours->group().multiply(k, plain)));
      }
    }
  });
}
#endif

TEST_P(Groups, SumsIncludingDoublingsAndInfinity) {
  on_every_curve([](Pair& c) {
    const Bignum total = c.random_scalar();
    const Scalar r = scalar(c.x_mod_order(c.multiple(total)));
    const Bignum random_key = c.random_scalar();
    const Bignum half = total * Bignum{2}.inverse(c.n) % c.n;
    for (const unsigned price : {never, at_once}) {
      const BasePoint g = c.base(c.reference.generator(), price);
      const auto matches = [&](const Bignum& u, const Bignum& v, const BasePoint& q, const Scalar& x) {
        return c.ours->group().sum_matches_vartime(scalar(u % c.n), g, scalar(v % c.n), q, x);
      };
      const BasePoint q = c.base(c.multiple(random_key), price);
      for (int i = 0; i < (slow_build ? 1 : 8); ++i) {
        const Bignum v = c.random_scalar();
        EXPECT_TRUE(matches(total - v * random_key, v, q, r));
        EXPECT_FALSE(matches(total - v * random_key + 1, v, q, r));
      }
      const auto sum = [&](const Bignum& u, const Bignum& v, const BasePoint& other) {
        const auto point = c.ours->group().sum_vartime(scalar(u % c.n), g, scalar(v % c.n), other);
        return point ? c.encode(*point) : Buffer{};
      };
      EXPECT_EQ(sum(total - random_key, 1, q), c.multiple(total));
      EXPECT_EQ(sum(c.n - half, half, g), Buffer{});
      EXPECT_TRUE(matches(0, total * random_key.inverse(c.n), q, r)) << "a digest of zero";
      EXPECT_TRUE(matches(half, half, g, r)) << "the first two terms are equal";
      EXPECT_FALSE(matches(c.n - half, half, g, r)) << "the sum is infinity";
      if (slow_build) continue;
      const BasePoint minus_g = c.base(c.multiple(c.n - 1), price);
      EXPECT_TRUE(matches(half + 1, half, minus_g, scalar(c.x_mod_order(c.reference.generator()))))
          << "through infinity";
      EXPECT_EQ(sum(0, 0, q), Buffer{});
      EXPECT_FALSE(matches(half, half, minus_g, Scalar{})) << "infinity has no x";
    }
  });
}

TEST_P(Groups, DecodesWhatLibcryptoDecodes) {
  on_every_curve([](Pair& c) {
    const auto degree = static_cast<std::size_t>(c.ours->parameters().field.degree);
    const Bignum limit = Bignum{1} << degree;
    std::vector<Bignum> xs{0, limit - 1, limit, Bignum{c.random.bytes(80)} % limit};
    if (const Bignum p{c.ours->parameters().field.modulus}; p % limit == p) xs.insert(xs.end(), {p - 1, p, p + 1});
    for (int i = 0; i < (slow_build ? 0 : 8); ++i)
      xs.insert(xs.end(), {limit - (2 + i), Bignum{c.random.bytes(80)} % limit});
    for (const Bignum& x : xs) {
      Buffer encoded = x.bytes(1 + c.ours->field_bytes());
      encoded[0] = x == 0 ? 2 : static_cast<std::uint8_t>(2 + c.random.below(2));
      const Buffer expected = c.reference.convert(encoded);
      AffinePoint point{};
      ASSERT_EQ(c.ours->decode_point(encoded, point) == PointFault::none, !expected.empty()) << x;
      if (expected.empty()) continue;
      EXPECT_EQ(c.encode(point), expected);
      Buffer hybrid = c.reference.convert(expected, POINT_CONVERSION_HYBRID);
      EXPECT_EQ(c.encode(c.decode(hybrid)), expected);
      hybrid[0] ^= 1;
      EXPECT_EQ(c.ours->decode_point(hybrid, point), PointFault::wrong_bit);
    }
  });
}

TEST_P(Groups, OnlyOneCosetIsTheSubgroup) {
  on_every_curve([](Pair& c) {
    Buffer point = c.reference.generator();
    for (int i = 0; i < (slow_build ? 3 : 16); ++i, point = c.reference.add(point, point)) {
      EXPECT_TRUE(c.ours->group().is_in_subgroup(c.decode(point)));
      for (const Buffer& small : c.reference.small_order_points()) {
        EXPECT_FALSE(c.ours->group().is_in_subgroup(c.decode(small)));
        EXPECT_TRUE(c.ours->group().has_small_order(c.decode(small)));
        EXPECT_FALSE(c.ours->group().has_small_order(c.decode(c.reference.add(point, small))));
        EXPECT_FALSE(c.ours->group().is_in_subgroup(c.decode(c.reference.add(point, small))));
      }
    }
  });
}

TEST_P(Groups, TablesAreEarnedAndStayWithinTheirLimits) {
  on_every_curve([](Pair& c) {
    if (slow_build && c.ours->parameters().field.degree > 160) return;
    const Scalar one = Scalar::from_limb(1);
    const BasePoint key = c.base(c.reference.generator(), never);
    std::size_t comb_bytes = 0;
    for (unsigned i = 0; i < generator_table_price; ++i) {
      EXPECT_EQ(c.ours->table_bytes(), 0U);
      const auto signature = c.ours->sign(one, one, one);
      comb_bytes = c.ours->table_bytes();
      EXPECT_TRUE(c.ours->verify_vartime(key, one, *signature));
    }
    EXPECT_GT(comb_bytes, 0U);
    EXPECT_GT(c.ours->table_bytes(), comb_bytes) << "both tables must fit the limit";
  });
}

TEST(EarnedTables, WaitForRoomInTheBudget) {
  TableBudget budget{100};
  const auto use = [](const EarnedTable& table) {
    return table.use<char>(60, [](std::span<char> /*entries*/) { return true; }) != nullptr;
  };
  const EarnedTable second{2, budget};
  {
    const EarnedTable first{2, budget};
    EXPECT_FALSE(use(first));
    EXPECT_TRUE(use(first));
    for (int i = 0; i < 4; ++i) EXPECT_FALSE(use(second));
    EXPECT_EQ(budget.left(), 40U);
  }
  EXPECT_FALSE(use(second));
  EXPECT_TRUE(use(second));
}

#ifndef MESHCRYPT_SANITIZED  // which lays out the stack differently
TEST_P(Groups, SecretsLeaveNothingOnTheStack) {
  on_every_curve([](Pair& c) {
    for (const unsigned price : {never, at_once}) {
      if (slow_build && price == at_once && c.ours->parameters().field.degree > 160) continue;
      const BasePoint peer = c.base(c.reference.generator(), price);
      const std::vector<Buffer> secrets = varied_secrets(80);
      Scalar key{};
      Buffer shared(c.ours->field_bytes());
      const auto agree = [&](Bytes secret) {
        c.ours->scalar_from_random(secret, key);
        c.ours->agree(key, peer, true, shared);
      };
      const auto unwiped = [&](Bytes secret) {
        c.ours->scalar_from_random(secret, key);
        static_cast<void>(c.ours->group().multiply(key, peer));
      };
      agree(secrets[0]);
      EXPECT_LT(stack_residue(secrets, agree), 16U);
      EXPECT_GT(stack_residue(secrets, unwiped), 100U) << "the check must see what is not wiped";
    }
  });
}
#endif

MESHCRYPT_ON_EVERY_BACKEND(Groups);

}  // namespace
}  // namespace meshcrypt::test
