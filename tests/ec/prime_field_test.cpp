// Each kernel for a prime field against BIGNUM, on numbers that carry a long way.

#include "provider/backends/parts.hpp"
#include "provider/ec/prime/field.hpp"
#include "tests/support/bignum.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

using ec::prime::Element;

gfp::Fit* fit_of([[maybe_unused]] Backend backend) {
#if defined(__x86_64__)
  if (backend == Backend::x86_vaes) return x86_vaes::fit_prime_field;
  if (backend == Backend::x86_clmul && this_machine().adx) return x86_clmul::fit_prime_field;
#elif defined(__arm__) || defined(__aarch64__)
  if (backend != Backend::portable) return neon::fit_prime_field;
#endif
  return portable::fit_prime_field;
}

// Runs of ones and zeros, of any length, and the numbers at the ends of the field.
Bignum awkward(const Bignum& p, Random& random) {
  const std::size_t kind = random.below(8);
  if (kind < 2) return kind == 0 ? Bignum{random.below(3)} : p - (1 + random.below(3));
  const auto bits = static_cast<std::size_t>(BN_num_bits(p.get()));
  Bignum x;
  for (std::size_t i = 0, run = 0; i < bits; i += run) {
    run = std::min(bits - i, kind < 4 ? 32 : 1 + random.below(kind < 6 ? 100 : 8));
    x = (x << run) + (random.below(2) == 0 ? 0 : (Bignum{1} << run) - 1);
  }
  return x % p;
}

void check_field(Backend backend, const ec::Coordinate& modulus, int rounds) {
  const Bignum p{modulus};
  const ec::prime::Field f{make_scalars(modulus, 0), fit_of(backend)};
  const auto number = [&](const Element& e) { return Bignum{f.raw(e)}; };
  const auto element = [](const Bignum& x) { return x.to_uint<Element::bits / limb_bits>(); };
  const Bignum r = number(f.one());
  const Bignum over_r = r.inverse(p);
  const Bignum half = (p + 1) >> 1;
  Random random{1};
  for (int i = 0; i < rounds; ++i) {
    const Bignum a = awkward(p, random);
    const Bignum c = awkward(p, random);
    // Every other product is itself an awkward number, which tries the last step of its reduction.
    const Bignum b = i % 2 == 0 || a == 0 ? awkward(p, random) : c * r * a.inverse(p) % p;
    SCOPED_TRACE(testing::Message() << a << ", " << b << " and " << c << " modulo " << p);
    const auto in_place = [&](auto operation) {
      Element x = element(a);
      operation(x, element(b));
      return number(x);
    };
    ASSERT_EQ(in_place([&](Element& x, const Element& y) { f.add(x, x, y); }), (a + b) % p);
    ASSERT_EQ(in_place([&](Element& x, const Element& y) { f.subtract(x, y, x); }), (b - a) % p);
    ASSERT_EQ(in_place([&](Element& x, const Element&) { f.three_halves(x, x); }), a * 3 * half % p);
    ASSERT_EQ(in_place([&](Element& x, const Element& y) { f.multiply(x, x, y); }), a * b * over_r % p);
    Element second = element(c);
    ASSERT_EQ(in_place([&](Element& x, const Element&) { f.squares(x, x, second, second); }), a * a * over_r % p);
    ASSERT_EQ(number(second), c * c * over_r % p);
    ASSERT_EQ(in_place([&](Element& x, const Element& y) { f.products(second, x, element(c), x, x, y); }),
              a * b * over_r % p);
    ASSERT_EQ(number(second), a * c * over_r % p);
    if (!f.has_product_less_square()) continue;
    ASSERT_EQ(in_place([&](Element& x, const Element& y) { f.product_less_square(x, x, y, element(c)); }),
              (a * b - c * c) * over_r % p);
  }
}

class PrimeFields : public BackendTest {};

TEST_P(PrimeFields, AgreeWithBignum) {
  const int rounds = slow_build ? 100 : 1500;
  for (const ec::CurveParameters& curve : ec::prime::all_curves) check_field(GetParam(), curve.field.modulus, rounds);

  // These fill their limbs, and take the kernels for any prime.
  for (const char* p :
       {"ffffffffff3c7944329ec1cf270e95206e48a7b5dd9a4d79",
        "ffffffffff871aef8cee275c3d3190bb812b2a84e1d01476beb3cbc3efd83a93",
        "ffffffffff91362d9c357d722a0b4c4d1b4f9319f8be3857831bd37de7f8d173ca4066d2361639e99ed1896959313249"}) {
    check_field(GetParam(), ec::Coordinate::from_hex(p), rounds);
  }
}

MESHCRYPT_ON_EVERY_BACKEND(PrimeFields);

}  // namespace
}  // namespace meshcrypt::test
