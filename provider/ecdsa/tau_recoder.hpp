// Expansions of scalars in base tau on a Koblitz curve. The subgroup is killed by delta = (tau^m - 1)/(tau - 1), whose
// norm is n, so a scalar is first replaced by a small element of its class modulo delta.
#pragma once

#include "provider/ecdsa/scalars.hpp"
#include "provider/ecdsa/tau.hpp"
#include "provider/math/signed_digits.hpp"

namespace meshcrypt::ecdsa {

template <std::size_t Degree>
class TauRecoder {
 public:
  using Value = Uint<limbs_for(Degree + 1)>;

  TauRecoder(int mu, const Value& order) : mu_(mu), t_(static_cast<Limb>(two_adic_tau(mu))) {
    // By Horner's rule, delta = 1 + tau (1 + tau (...)).
    for (std::size_t i = 0; i < Degree; ++i) {
      const Half doubled = delta1_ + delta1_;
      delta1_ = delta0_ + times_mu(delta1_);
      delta0_ = Half::from_limb(1) - doubled;
    }
    // 1/delta is its conjugate over n.
    reciprocal0_ = fraction(delta0_ + times_mu(delta1_), order);
    reciprocal1_ = fraction(Half{} - delta1_, order);

    powers_[0] = {1, 0, 1};
    for (std::size_t k = 1; k < powers_.size(); ++k) {
      const auto [r0, r1, unit] = powers_[k - 1];
      powers_[k] = {-2 * r1, r0 + mu * r1, unit * static_cast<std::uint32_t>(static_cast<Limb>(mu) - t_)};
    }
  }

  // The recoding of Oliveira, Aranha, López and Rodríguez-Henríquez (2014). Each digit is chosen to leave an odd
  // quotient, and each step divides the size by 2^((width - 1)/2) and adds a little. From a size of at most
  // (2n)^(1/2), the last quotient has a norm below 2^(width - 2), which makes it a digit.
  void regular(const Value& k, int width, std::span<Digit> out) const {
    const PackedDigits digits{tau_digits(mu_, width)};
    const signed_digits::Matrix by_digit = division(width - 1);
    Long rho = reduce(k);
    for (Digit& digit : out.first(out.size() - 1)) {
      const int u = static_cast<int>(low_bits(rho) & ((1U << width) - 1)) - (1 << (width - 1));
      digit = static_cast<Digit>(u);
      const auto [r0, r1] = digits.find(u);
      rho.r0[0] -= r0;
      rho.r1[0] -= r1;
      signed_digits::transform(by_digit, rho.r0, rho.r1);
    }
    out.back() = static_cast<Digit>(signed_residue(static_cast<std::uint32_t>(low_bits(rho)), width));
  }

  // The lowest word decides a whole batch of digits, so the long numbers are divided only once for each.
  void non_adjacent_vartime(const Value& k, int width, std::span<Digit> out) const {
    const TauDigits& digits = tau_digits(mu_, width);
    const signed_digits::Matrix by_batch = division(batch);
    Long rho = reduce(k);
    for (std::size_t start = 0; !is_zero_vartime(rho); start += batch) {
      for (Limb low = low_bits(rho); low % (Limb{1} << batch) != 0; low = low_bits(rho)) {
        const int i = std::countr_zero(low);
        const int u = signed_residue(static_cast<std::uint32_t>(low >> i) * powers_[i].unit, width);
        const int sign = ct::barrier(u >> 31);  // a branch would be mispredicted half the time
        const auto [r0, r1] = digits.alpha[(u ^ sign) >> 1];
        out[start + i] = static_cast<Digit>(u);
        rho.r0[0] -= (sign | 1) * (r0 * powers_[i].r0 + r1 * powers_[i + 1].r0);
        rho.r1[0] -= (sign | 1) * (r0 * powers_[i].r1 + r1 * powers_[i + 1].r1);
      }
      signed_digits::transform(by_batch, rho.r0, rho.r1);
    }
  }

 private:
  static constexpr std::size_t digit_count =
      std::max<std::size_t>(2, ceil_div(Degree / 2 + 4, signed_digits::digit_bits));
  static constexpr std::size_t point = Value::bits + limb_bits;  // where the reciprocal's binary point is
  static constexpr int batch = signed_digits::digit_bits - max_tau_width;

  // Two's complement, wide enough for anything of the size of delta.
  using Half = Uint<limbs_for(digit_count* signed_digits::digit_bits)>;
  using Fraction = Uint<limbs_for(point + Half::bits)>;

  struct Long {
    signed_digits::Digits<digit_count> r0, r1;
  };

  // tau^k = r0 + r1 tau. As an integer it is 2^k / unit.
  struct Power {
    SignedLimb r0, r1;
    std::uint32_t unit;
  };

  // Up to 16 digits in four-bit fields, read by a shift, so that no address depends on which.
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

  [[nodiscard]] Half times_mu(const Half& x) const { return mu_ == 1 ? x : Half{} - x; }

  // 2^point x / n by long division, rounded towards zero, for a public x that is smaller than n.
  static Fraction fraction(const Half& x, const Value& order) {
    const bool negative = x.bit(Half::bits - 1) != 0;
    Value remainder = (negative ? Half{} - x : x).template resized<Value::bits / limb_bits>();
    Fraction quotient{};
    for (std::size_t i = point; i-- > 0;) {
      remainder = remainder + remainder;
      Value difference{};
      if (meshcrypt::subtract(difference, remainder, order) != 0) continue;
      remainder = difference;
      quotient.limb[i / limb_bits] |= Limb{1} << (i % limb_bits);
    }
    return negative ? Fraction{} - quotient : quotient;
  }

  // k - q delta, for a q that is within 1 + tau/2 of k/delta, so the norm is at most about 2n. q1 is rounded to the
  // nearest integer, and q0 to the nearest that makes the result odd.
  [[nodiscard]] Long reduce(const Value& k) const {
    constexpr std::size_t n = Half::bits / limb_bits;
    const Fraction exact0 = multiply<Fraction::bits / limb_bits>(reciprocal0_, k);
    const Fraction exact1 = multiply<Fraction::bits / limb_bits>(reciprocal1_, k);
    const Half floor0 = whole_part(exact0);
    const Half q0 = floor0 + Half::from_limb(~(floor0.limb[0] ^ k.limb[0]) & 1);
    const Half q1 = whole_part(exact1) + Half::from_limb(exact1.bit(point - 1));
    const Half both = multiply<n>(q1, delta1_);
    return {sign_extended(k.template resized<n>() - multiply<n>(q0, delta0_) + both + both),
            sign_extended(Half{} - multiply<n>(q0, delta1_) - multiply<n>(q1, delta0_) - times_mu(both))};
  }

  static Half whole_part(const Fraction& x) {
    Half whole;
    std::copy_n(&x.limb[point / limb_bits], whole.limb.size(), whole.limb.begin());
    return whole;
  }

  static signed_digits::Digits<digit_count> sign_extended(const Half& x) {
    constexpr unsigned spare = limb_bits - signed_digits::digit_bits;
    auto digits = signed_digits::to_digits<digit_count>(x);
    digits.back() = (digits.back() << spare) >> spare;
    return digits;
  }

  // rho modulo tau^digit_bits, as an integer.
  [[nodiscard]] Limb low_bits(const Long& rho) const {
    return static_cast<Limb>(rho.r0[0]) + static_cast<Limb>(rho.r1[0]) * t_;
  }

  // Divides by tau^k exactly: 1/tau^k is its conjugate, r0 + r1 (mu - tau), over 2^k.
  [[nodiscard]] signed_digits::Matrix division(int k) const {
    const SignedLimb scale = SignedLimb{1} << (signed_digits::digit_bits - k);
    const SignedLimb r0 = scale * powers_[k].r0;
    const SignedLimb r1 = scale * powers_[k].r1;
    return {r0 + mu_ * r1, 2 * r1, -r1, r0};
  }

  static bool is_zero_vartime(const Long& rho) { return rho.r0 == decltype(rho.r0){} && rho.r1 == decltype(rho.r1){}; }

  int mu_;
  Limb t_;
  Half delta0_{};
  Half delta1_{};
  Fraction reciprocal0_{};
  Fraction reciprocal1_{};
  std::array<Power, batch + 1> powers_{};
};

}  // namespace meshcrypt::ecdsa
