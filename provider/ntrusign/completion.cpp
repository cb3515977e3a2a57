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

#include <algorithm>
#include <bit>

#include "provider/ntrusign/encoding.hpp"
#include "provider/ntrusign/parameters.hpp"
#include "provider/ntrusign/spectrum.hpp"

namespace meshcrypt::ntrusign {
namespace {

template <class Set>
class Completer {
 public:
  Completer(BigIntegers& integers, Bytes basis) : integers_(integers) {
    for (std::size_t i = 0; i < n; ++i) {
      f_[i] = static_cast<std::int8_t>(basis[i]);
      g_[i] = static_cast<std::int8_t>(basis[n + i]);
    }
  }

  Completion write_h(MutableBytes out) {
    compute_integers();
    if (!integers_.invert_modulo(v, resultant_of_g, resultant_of_f)) {
      return integers_.good() ? Completion::impossible : Completion::out_of_memory;
    }

    const std::array<double, n> correction = small_term();
    Polynomial<n> h{};
    for (std::size_t i = 0; i < n; ++i) {
      integers_.multiply_modulo(scratch, v, i, resultant_of_f);
      const double fraction = to_double(integers_.fraction(scratch, resultant_of_f));
      // A multiple of q makes the sum positive, so that conversion rounds it down.
      const double k = Set::q * (correction[i] - fraction) + 0.5 + Set::q * 1024.0;
      h[i] = static_cast<Coefficient>(0 - static_cast<std::uint32_t>(std::clamp(k, 0.0, Set::q * 2048.0)));
    }
    write_packed<Set>(h, out);
    return integers_.good() ? Completion::done : Completion::out_of_memory;
  }

 private:
  static constexpr std::size_t n = Set::n;
  using Field = SmallField<n>;

  // The first n integers are the coefficients of adj(f g). They and the two resultants are found from residues.
  enum : BigIntegers::Name { resultant_of_f = n, resultant_of_g, all_primes, other_primes, v, scratch, name_count };
  static_assert(name_count == integers_for_completion<Set>);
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

  // Adds the share of one prime, by the Chinese remainder theorem.
  void add_residues(const Field& field) {
    const auto prime = static_cast<std::uint32_t>(field.prime());
    integers_.divide_by_word(other_primes, all_primes, prime);
    const auto weight = static_cast<std::int32_t>(integers_.divide_by_word(scratch, other_primes, prime));
    const std::int32_t inverse = field.invert(weight);
    const Residues residue = residues(field);
    for (std::size_t i = 0; i < residue.size(); ++i) {
      integers_.multiply_by_word(scratch, other_primes,
                                 static_cast<std::uint32_t>(field.multiply(residue[i], inverse)));
      integers_.add(i, i, scratch);
    }
  }

  void compute_integers() {
    integers_.set(all_primes, 1);
    std::size_t primes = 0;
    for (Field field; integers_.good() && integers_.bits(all_primes) < integer_bits + 3; field = Field{field.prime()}) {
      integers_.multiply_by_word(all_primes, all_primes, static_cast<std::uint32_t>(field.prime()));
      ++primes;
    }
    for (Field field; primes > 0; field = Field{field.prime()}, --primes) add_residues(field);
    for (std::size_t i = 0; i <= resultant_of_g; ++i) {
      integers_.reduce(i, i, all_primes);
      if (integers_.bits(i) > integer_bits) integers_.subtract(i, i, all_primes);  // it is negative
    }
  }

  // bits / 2^64
  static double to_double(std::uint64_t bits) {
    double fraction = 0;
    for (int i = 0; i < 8; ++i, bits >>= 8) fraction = (fraction + static_cast<double>(bits & 0xff)) / 256;
    return fraction;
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
  BigIntegers& integers_;
};

}  // namespace

template <class Set>
Completion complete_basis_vartime(BigIntegers& integers, MutableBytes basis) {
  return ct::then_wipe_stack<64 * Set::n + 8192>(
      [&] { return Completer<Set>{integers, basis}.write_h(basis.subspan(2 * Set::n)); });
}

template Completion complete_basis_vartime<Ntrusign127>(BigIntegers&, MutableBytes);
template Completion complete_basis_vartime<Ntrusign439>(BigIntegers&, MutableBytes);

}  // namespace meshcrypt::ntrusign
