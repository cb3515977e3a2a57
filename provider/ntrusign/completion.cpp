// Write R(a) for the resultant of a and X^N - 1, and adj(a) for the integer polynomial R(a)/a. If u R(f) + v R(g) = 1,
// then F = -q v adj(g) and G = q u adj(f) solve f G - g F = q, and h is minus the multiple k of (f, g) that reduces
// them:
//
//   k = round((F f' + G g') / (f f' + g g')) = round(-q v adj(f g) / R(f)  +  q g' / (f (f f' + g g')))
//
// where ' reverses a polynomial. Modulo q, the first term needs only the fractional parts of v adj(f g) / R(f), which
// come exactly from residues modulo small primes. The second term is small, so doubles serve for it. They could tip a
// coefficient that lies within about 10^-10 of a half the other way, and the basis would be just as good.
#include "provider/ntrusign/completion.hpp"

#include <openssl/bn.h>

#include <algorithm>
#include <bit>

#include "provider/glue/memory.hpp"
#include "provider/ntrusign/encoding.hpp"
#include "provider/ntrusign/parameters.hpp"
#include "provider/ntrusign/spectrum.hpp"

namespace meshcrypt::ntrusign {
namespace {

using Number = Handle<BIGNUM, BN_clear_free>;

template <class Set>
class Completer {
 public:
  explicit Completer(Bytes basis) {
    for (std::size_t i = 0; i < n; ++i) {
      f_[i] = static_cast<std::int8_t>(basis[i]);
      g_[i] = static_cast<std::int8_t>(basis[n + i]);
    }
  }

  Completion write_h(MutableBytes out) {
    Number v{BN_new()};
    if (!context_ || !scratch_ || !v || !compute_integers()) return Completion::out_of_memory;
    const BIGNUM* modulus = integers_[resultant_of_f].get();
    const BIGNUM* other = integers_[resultant_of_g].get();
    if (BN_gcd(v.get(), other, modulus, context_.get()) != 1) return Completion::out_of_memory;
    if (BN_is_one(v.get()) == 0 || BN_is_one(modulus) != 0) return Completion::impossible;
    if (BN_mod_inverse(v.get(), other, modulus, context_.get()) == nullptr) return Completion::out_of_memory;

    const std::array<double, n> correction = small_term();
    Polynomial<n> h{};
    for (std::size_t i = 0; i < n; ++i) {
      double fraction = 0;
      if (BN_mod_mul(scratch_.get(), v.get(), integers_[i].get(), modulus, context_.get()) != 1 ||
          !take_fraction(modulus, fraction)) {
        return Completion::out_of_memory;
      }
      // A multiple of q makes the sum positive, so that conversion rounds it down.
      const double k = Set::q * (correction[i] - fraction) + 0.5 + Set::q * 1024.0;
      h[i] = static_cast<Coefficient>(0 - static_cast<std::uint32_t>(std::clamp(k, 0.0, Set::q * 2048.0)));
    }
    write_packed<Set>(h, out);
    return Completion::done;
  }

 private:
  static constexpr std::size_t n = Set::n;
  using Field = SmallField<n>;

  // The integers are the coefficients of adj(f g), and then the two resultants.
  static constexpr std::size_t resultant_of_f = n;
  static constexpr std::size_t resultant_of_g = n + 1;
  using Residues = std::array<std::int32_t, n + 2>;

  // The values of f g have a mean size of at most 2d + 1, which puts every one of the integers below (2d + 1)^n.
  static constexpr int integer_bits = n * std::bit_width(2 * Set::d + 1);

  [[nodiscard]] Residues residues(const Field& field) const {
    const typename Field::Values roots = field.roots();
    Residues out{};
    out[resultant_of_f] = out[resultant_of_g] = 1;
    typename Field::Values values{};
    for (std::size_t k = 0; k < n; ++k) {
      const std::int32_t of_f = field.reduce(evaluate<std::int64_t>(f_, roots, k));
      const std::int32_t of_g = field.reduce(evaluate<std::int64_t>(g_, roots, k));
      out[resultant_of_f] = field.multiply(out[resultant_of_f], of_f);
      out[resultant_of_g] = field.multiply(out[resultant_of_g], of_g);
      values[k] = field.multiply(of_f, of_g);
    }

    // Each value of the adjugate is the product of all the other values. The inverse transform wants them over n.
    typename Field::Values others{};
    others[0] = field.invert(n);
    for (std::size_t k = 1; k < n; ++k) others[k] = field.multiply(others[k - 1], values[k - 1]);
    std::int32_t later = 1;
    for (std::size_t k = n; k-- > 0; later = field.multiply(later, values[k])) {
      others[k] = field.multiply(others[k], later);
    }
    for (std::size_t i = 0; i < n; ++i) out[i] = field.reduce(evaluate<std::int64_t>(others, roots, (n - i) % n));
    return out;
  }

  // Adds the share of one prime, by the Chinese remainder theorem. `product` is that of all the primes.
  bool add_residues(const Field& field, const BIGNUM* product) {
    const auto prime = static_cast<BN_ULONG>(field.prime());
    const Number cofactor{BN_dup(product)};
    if (!cofactor || BN_div_word(cofactor.get(), prime) != 0) return false;
    const std::int32_t inverse = field.invert(static_cast<std::int32_t>(BN_mod_word(cofactor.get(), prime)));
    const Residues residue = residues(field);
    for (std::size_t i = 0; i < integers_.size(); ++i) {
      if (BN_copy(scratch_.get(), cofactor.get()) == nullptr ||
          BN_mul_word(scratch_.get(), static_cast<BN_ULONG>(field.multiply(residue[i], inverse))) != 1 ||
          BN_add(integers_[i].get(), integers_[i].get(), scratch_.get()) != 1) {
        return false;
      }
    }
    return true;
  }

  bool compute_integers() {
    const Number product{BN_new()};
    if (!product || BN_one(product.get()) != 1) return false;
    std::size_t primes = 0;
    for (Field field; BN_num_bits(product.get()) < integer_bits + 3; field = Field{field.prime()}, ++primes) {
      if (BN_mul_word(product.get(), static_cast<BN_ULONG>(field.prime())) != 1) return false;
    }
    for (Number& integer : integers_) {
      integer.reset(BN_new());
      if (!integer) return false;
    }
    for (Field field; primes > 0; field = Field{field.prime()}, --primes) {
      if (!add_residues(field, product.get())) return false;
    }
    return std::ranges::all_of(integers_, [&](const Number& integer) {
      BIGNUM* x = integer.get();
      return BN_nnmod(x, x, product.get(), context_.get()) == 1 &&
             (BN_num_bits(x) <= integer_bits || BN_sub(x, x, product.get()) == 1);
    });
  }

  // scratch_ / modulus, which is in [0, 1).
  bool take_fraction(const BIGNUM* modulus, double& fraction) {
    std::array<std::uint8_t, 8> digits{};
    BIGNUM* x = scratch_.get();
    if (BN_lshift(x, x, 8 * digits.size()) != 1 || BN_div(x, nullptr, x, modulus, context_.get()) != 1 ||
        BN_bn2lebinpad(x, digits.data(), digits.size()) < 0) {
      return false;
    }
    for (const std::uint8_t digit : digits) fraction = (fraction + digit) / 256;
    return true;
  }

  // g' / (f (f f' + g g'))
  [[nodiscard]] std::array<double, n> small_term() const {
    const std::array<Complex, n> roots = complex_roots<n>();
    std::array<Complex, n> values{};
    for (std::size_t k = 0; k < n; ++k) {
      const auto of_f = evaluate<Complex>(f_, roots, k);
      const auto of_g = evaluate<Complex>(g_, roots, k);
      const double size_of_f = (of_f * std::conj(of_f)).real();
      values[k] = std::conj(of_g * of_f) / (size_of_f * (size_of_f + (of_g * std::conj(of_g)).real()));
    }
    std::array<double, n> term{};
    for (std::size_t i = 0; i < n; ++i) term[i] = evaluate<Complex>(values, roots, (n - i) % n).real() / n;
    return term;
  }

  std::array<std::int8_t, n> f_{};
  std::array<std::int8_t, n> g_{};
  Handle<BN_CTX, BN_CTX_free> context_{BN_CTX_new()};
  Number scratch_{BN_new()};
  std::array<Number, n + 2> integers_;
};

template <class Set>
[[gnu::noinline]] Completion complete(MutableBytes basis) {
  return Completer<Set>{basis}.write_h(basis.subspan(2 * Set::n));
}

}  // namespace

template <class Set>
Completion complete_basis_vartime(MutableBytes basis) {
  const Completion outcome = complete<Set>(basis);
  ct::wipe_stack<64 * Set::n + 8192>();
  return outcome;
}

template Completion complete_basis_vartime<Ntrusign127>(MutableBytes);
template Completion complete_basis_vartime<Ntrusign439>(MutableBytes);

}  // namespace meshcrypt::ntrusign
