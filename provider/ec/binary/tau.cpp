// Both expansions reduce the scalar to rho, and then take off its digits from the lowest up: they subtract the alpha
// of a digit, and divide exactly by a power of tau. Throughout, the reduced scalar is the sum of the digits so far,
// plus rho times the power of tau that has been divided out.
//
// A digit depends only on rho modulo a small power of tau, which is an integer: see two_adic_tau().
#include "provider/ec/binary/tau.hpp"

#include <algorithm>
#include <cstdlib>

#include "provider/ec/binary/partial_reduction.hpp"
#include "provider/math/signed_digits.hpp"

namespace meshcrypt::ec::binary {
namespace {

constexpr int residue(TauNumber x, std::uint32_t t, int width) {
  return signed_residue(static_cast<std::uint32_t>(x.r0) + static_cast<std::uint32_t>(x.r1) * t, width);
}

// Every residue has a member of norm at most (4/7) 2^width, which bounds the search.
constexpr TauNumber least_norm(int u, int mu, std::uint32_t t, int width) {
  const int limit = 1 << (width + 1) / 2;
  TauNumber best{u, 0};
  for (int r1 = -limit; r1 <= limit; ++r1) {
    const TauNumber candidate{residue({u, -r1}, t, width), r1};
    if (candidate.norm(mu) < best.norm(mu)) best = candidate;
  }
  return best;
}

constexpr TauDigits make_digits(int mu, int width) {
  const auto t = static_cast<std::uint32_t>(two_adic_tau(mu));
  TauDigits set{.count = 1 << (width - 2), .alpha = {}, .steps = {}};
  std::array<TauNumber, TauDigits::max_count> alpha{};
  for (int i = 0; i < set.count; ++i) {
    alpha[i] = least_norm(2 * i + 1, mu, t, width);
    set.alpha[i] = {static_cast<std::int8_t>(alpha[i].r0), static_cast<std::int8_t>(alpha[i].r1)};
    set.alpha[2 * set.count - 1 - i] = {static_cast<std::int8_t>(-alpha[i].r0), static_cast<std::int8_t>(-alpha[i].r1)};
  }

  // Taking off the lowest non-adjacent digit leaves an element so much smaller that it is a digit itself.
  for (int i = 1; i < set.count; ++i) {
    const int one = residue(alpha[i], t, 2);
    TauNumber rest{alpha[i].r0 - one, alpha[i].r1};
    std::uint8_t shift = 0;
    for (; rest.r0 % 2 == 0; ++shift) rest = rest.divided_by_tau(mu);
    const int v = residue(rest, t, width);
    const int sign = v < 0 ? -1 : 1;
    const int source = sign * v / 2;
    if (rest.r0 != sign * alpha[source].r0 || rest.r1 != sign * alpha[source].r1) std::abort();  // fails the build
    set.steps[i - 1] = {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(source), shift, one < 0, v < 0};
  }
  std::sort(set.steps.begin(), set.steps.begin() + (set.count - 1),
            [&](const auto& a, const auto& b) { return alpha[a.target].norm(mu) < alpha[b.target].norm(mu); });
  return set;
}

template <int Mu, int Width>
constexpr TauDigits digits = make_digits(Mu, Width);

template <int Width>
const TauDigits& find_digits(int mu, int width) {
  if constexpr (Width < max_tau_width) {
    if (width > Width) return find_digits<Width + 1>(mu, width);
  }
  return mu == 1 ? digits<1, Width> : digits<-1, Width>;
}

using signed_digits::digit_bits;

// The alphas of up to 16 digits, in four-bit fields, read by a shift, so that no address depends on which.
class PackedDigits {
 public:
  explicit PackedDigits(const TauDigits& set) {
    for (int i = 0; i < set.count; ++i) {
      for (int part = 0; part < 2; ++part) words_[part][i / 8] |= (set.alpha[i][part] & 15U) << (i % 8 * 4);
    }
  }

  [[nodiscard]] TauNumber find(int u) const {
    const int sign = ct::barrier(u >> 31);
    const auto index = static_cast<std::uint32_t>(u ^ sign) >> 1;
    const auto field = [&, high = ct::Mask::from_bit(index >> 3)](const auto& words) {
      return (signed_residue(high.select(words[1], words[0]) >> (index % 8 * 4), 4) ^ sign) - sign;
    };
    return {field(words_[0]), field(words_[1])};
  }

 private:
  std::array<std::array<std::uint32_t, 2>, 2> words_{};
};

// The powers of tau that are small enough to work in one limb.
class TauPowers {
 public:
  // The widest digit at the last of so many positions still lies within digit_bits.
  static constexpr int batch = digit_bits - max_tau_width;

  // tau^k = r0 + r1 tau. As an integer it is 2^k / unit, since tau (mu - tau) = 2.
  struct Power {
    SignedLimb r0, r1;
    Limb unit;
  };

  explicit TauPowers(int mu) : mu_(mu), t_(static_cast<Limb>(two_adic_tau(mu))) {
    powers_[0] = {1, 0, 1};
    for (std::size_t k = 1; k < powers_.size(); ++k) {
      const auto [r0, r1, unit] = powers_[k - 1];
      powers_[k] = {-2 * r1, r0 + mu * r1, unit * (static_cast<Limb>(mu) - t_)};
    }
  }

  const Power& operator[](int k) const { return powers_[k]; }

  // r0 + r1 tau as an integer, which is right in as many low bits as they are.
  [[nodiscard]] Limb as_integer(SignedLimb r0, SignedLimb r1) const {
    return static_cast<Limb>(r0) + static_cast<Limb>(r1) * t_;
  }

  // For signed_digits::transform(): exact division by tau^k. 1/tau^k is its conjugate, r0 + r1 (mu - tau), over 2^k.
  [[nodiscard]] signed_digits::Matrix division(int k) const {
    const SignedLimb scale = SignedLimb{1} << (digit_bits - k);
    const SignedLimb r0 = scale * powers_[k].r0;
    const SignedLimb r1 = scale * powers_[k].r1;
    return {r0 + mu_ * r1, 2 * r1, -r1, r0};
  }

 private:
  int mu_;
  Limb t_;
  std::array<Power, batch + 1> powers_{};
};

// The order takes ValueLimbs limbs, and each part of rho takes Length signed digits.
template <std::size_t ValueLimbs, std::size_t Length>
class SizedRecoder final : public TauRecoder {
 public:
  explicit SizedRecoder(const CurveParameters& curve)
      : TauRecoder(curve),
        reduction_(mu(), curve.field.degree, Uint<ValueLimbs>::from_hex(curve.order)),
        powers_(mu()) {}

  // The recoding of Oliveira, Aranha, López and Rodríguez-Henríquez (2014). rho stays odd: the digit differs from it by
  // 2^(width - 1) modulo tau^width, so the difference has the factor tau exactly width - 1 times.
  //
  // Call the root of the norm the size. Each step divides it by 2^((width - 1)/2) and adds a little. From a size of at
  // most (2n)^(1/2), the last rho has a norm below 2^(width - 2), which makes it the alpha of a digit.
  void regular_form(const Scalar& k, int width, std::span<Digit> out) const override {
    const PackedDigits alphas{tau_digits(mu(), width)};
    const signed_digits::Matrix by_digit = powers_.division(width - 1);
    Rho rho = reduce(k);
    for (Digit& digit : out.first(out.size() - 1)) {
      const int u = static_cast<int>(low_bits(rho) & ((1U << width) - 1)) - (1 << (width - 1));
      digit = static_cast<Digit>(u);
      const auto [r0, r1] = alphas.find(u);
      rho.subtract(r0, r1);
      rho.divide(by_digit);
    }
    out.back() = static_cast<Digit>(signed_residue(static_cast<std::uint32_t>(low_bits(rho)), width));
  }

  // Solinas's recoding. The low bits of rho decide a whole batch of positions, so it is divided only once for each.
  [[nodiscard]] Naf non_adjacent_form_vartime(const Scalar& k, int width) const override {
    const auto& alpha = tau_digits(mu(), width).alpha;
    const signed_digits::Matrix by_batch = powers_.division(TauPowers::batch);
    const Limb digit_mask = (Limb{1} << width) - 1;
    Naf form;
    Rho rho = reduce(k);
    for (std::size_t start = 0; !rho.is_zero_vartime(); start += TauPowers::batch) {
      // `low` is what is left of rho / tau^i, and tau divides that as often as 2 divides `low`.
      Limb low = low_bits(rho);
      for (int i = 0;;) {
        const int zeros = trailing_zeros(low | Limb{1} << TauPowers::batch);
        if (i += zeros; i >= TauPowers::batch) break;
        low = (low >> zeros) * powers_[zeros].unit;
        form.append(start + static_cast<std::size_t>(i), signed_residue(static_cast<std::uint32_t>(low), width));
        const auto [r0, r1] = alpha[(low & digit_mask) / 2];
        low -= powers_.as_integer(r0, r1);
        rho.subtract(r0 * powers_[i].r0 + r1 * powers_[i + 1].r0, r0 * powers_[i].r1 + r1 * powers_[i + 1].r1);
      }
      rho.divide(by_batch);
    }
    return form;
  }

 private:
  using Reduction = PartialReduction<ValueLimbs, limbs_for(Length* digit_bits)>;

  // r0 + r1 tau. A subtraction leaves its carry in the lowest digits, and the next division passes that up.
  struct Rho {
    signed_digits::Digits<Length> r0, r1;

    void subtract(SignedLimb s0, SignedLimb s1) { r0[0] -= s0, r1[0] -= s1; }
    [[gnu::always_inline]] void divide(const signed_digits::Matrix& by) { signed_digits::transform(by, r0, r1); }
    [[nodiscard]] bool is_zero_vartime() const { return r0[0] == 0 && r0 == decltype(r0){} && r1 == decltype(r1){}; }
  };

  [[nodiscard]] Rho reduce(const Scalar& k) const {
    const auto [r0, r1] = reduction_.reduce(k.resized<ValueLimbs>());
    return {sign_extended(r0), sign_extended(r1)};
  }

  static signed_digits::Digits<Length> sign_extended(const typename Reduction::Half& x) {
    constexpr unsigned spare = limb_bits - digit_bits;
    auto digits = signed_digits::to_digits<Length>(x);
    digits.back() = (digits.back() << spare) >> spare;
    return digits;
  }

  // rho modulo tau^digit_bits.
  [[nodiscard]] Limb low_bits(const Rho& rho) const { return powers_.as_integer(rho.r0[0], rho.r1[0]); }

  Reduction reduction_;
  TauPowers powers_;
};

// For fields of up to this degree. The parts of rho take m/2 + 1 bits, a sign, and two bits to spare.
template <std::size_t Degree>
std::unique_ptr<TauRecoder> make_recoder(const CurveParameters& curve) {
  return std::make_unique<SizedRecoder<limbs_for(Degree + 1), ceil_div(Degree / 2 + 4, digit_bits)>>(curve);
}

}  // namespace

const TauDigits& tau_digits(int mu, int width) { return find_digits<min_tau_width>(mu, width); }

std::unique_ptr<TauRecoder> TauRecoder::make(const CurveParameters& curve) {
  const int degree = curve.field.degree;
  if (degree <= 163) return make_recoder<163>(curve);
  if (degree <= 233) return make_recoder<233>(curve);
  if (degree <= 239) return make_recoder<239>(curve);
  if (degree <= 283) return make_recoder<283>(curve);
  return degree <= 409 ? make_recoder<409>(curve) : make_recoder<571>(curve);
}

}  // namespace meshcrypt::ec::binary
