// Constant-time inversion in GF(2^m) by Bernstein and Yang's divsteps, for CPUs that multiply 64-bit polynomials. The
// integer unit finds each batch's matrix in about the time of three squarings, where Itoh and Tsujii need thirty.
#pragma once

#include "asm/base/reduction.hpp"

namespace meshcrypt::gf2x {

// Kernel::divsteps<n>(minus_delta, f, g) takes n steps on words. A step adds f to an odd g, and halves g. If g was odd
// and delta positive, then f becomes the old g and delta 1 - delta; otherwise delta grows by one.
template <class Kernel>
struct DivstepBatch {
  using U = typename Kernel::Unit;
  static constexpr int run_steps = 20;
  static constexpr int steps = 3 * run_steps;

  using Entry = Poly<U, steps + 1>;

  // After k steps, x^k (f', g') = (u f + v g, q f + r g).
  struct Matrix {
    Entry u, v, q, r;
  };

  template <int Bits>
  static Poly<U, Bits> word(std::uint64_t value) {
    return {{typename U::Type{value, 0}}};
  }

  // One word holds the low bits of f or g and, above them, its two matrix entries, so a step acts on all three.
  static Matrix run(std::int64_t& minus_delta, std::uint64_t f, std::uint64_t g) {
    constexpr int u_at = run_steps;
    constexpr int v_at = 2 * run_steps + 1;
    f = (f & low_ones(run_steps)) | std::uint64_t{1} << (u_at + run_steps);
    g = (g & low_ones(run_steps)) | std::uint64_t{1} << (v_at + run_steps);
    Kernel::template divsteps<run_steps>(minus_delta, f, g);
    const auto entry = [](std::uint64_t field) { return word<Entry::bits>(field & low_ones(run_steps + 1)); };
    return {entry(f >> u_at), entry(f >> v_at), entry(g >> u_at), entry(g >> v_at)};
  }

  // The same code serves every field.
  [[gnu::noinline, gnu::flatten]] static Matrix take(std::int64_t& minus_delta, std::uint64_t f, std::uint64_t g) {
    const auto dot = [](const Entry& a, const Entry& b, const Entry& c, const Entry& d) {
      return bounded<Entry::bits>(schoolbook(a, b, c, d));
    };
    Matrix t = run(minus_delta, f, g);
    const Entry f0 = word<Entry::bits>(f);
    const Entry g0 = word<Entry::bits>(g);
    for (int done = run_steps; done < steps; done += run_steps) {
      const Matrix m =
          run(minus_delta, dot(t.u, f0, t.v, g0).unit[0][0] >> done, dot(t.q, f0, t.r, g0).unit[0][0] >> done);
      t = {dot(m.u, t.u, m.v, t.q), dot(m.u, t.v, m.v, t.r), dot(m.q, t.u, m.r, t.q), dot(m.q, t.v, m.r, t.r)};
    }
    return t;
  }
};

template <class Kernel, Modulus M, int Bound>
class Divsteps {
  using Batch = DivstepBatch<Kernel>;
  using U = typename Kernel::Unit;

 public:
  // The inverse of `a`, which is fully reduced, times x^steps. Zero gives zero.
  static Poly<U, Bound> scaled_inverse(const Poly<U, M.degree>& a) {
    // After n steps d a = x^n f and e a = x^n g in the field. After 2m - 1 steps f is 1.
    Poly<U, M.degree + 1> f = modulus();
    auto g = bounded<M.degree + 1>(a);
    Poly<U, Bound> d{};
    auto e = bounded<Bound>(one());
    std::int64_t minus_delta = -1;
    for (int done = 0; done < steps; done += batch_steps) {
      const auto t = Batch::take(minus_delta, f.unit[0][0], g.unit[0][0]);
      const auto [next_f, next_g] = apply(t, f, g);
      const auto [next_d, next_e] = apply(t, d, e);
      f = bounded<M.degree + 1>(shifted<-batch_steps>(next_f));
      g = bounded<M.degree + 1>(shifted<-batch_steps>(next_g));
      d = reduce_by_multiplier<M, Bound>(next_d);
      e = reduce_by_multiplier<M, Bound>(next_e);
    }
    return d;
  }

  static constexpr int batch_steps = Batch::steps;
  static constexpr int steps = round_up(2 * M.degree - 1, batch_steps);

  // x^-steps, least significant word first.
  static constexpr auto unscale = [] {
    std::array<std::uint64_t, words(M.degree + 1)> power{1};
    for (int i = 0; i < steps; ++i) {
      if (power[0] % 2 != 0) {
        for (const int bit : {M.degree, M.taps[0], M.taps[1], M.taps[2]})
          power[bit / 64] ^= std::uint64_t{1} << bit % 64;
      }
      for (std::size_t k = 0; k < power.size(); ++k)
        power[k] = power[k] >> 1 | (k + 1 < power.size() ? power[k + 1] << 63 : 0);
    }
    return power;
  }();

 private:
  static Poly<U, 1> one() { return Batch::template word<1>(1); }
  static Poly<U, M.degree + 1> modulus() { return shifted<M.degree>(one()) ^ times_tail<M, 0>(one()); }

  template <int Bits>
  static auto apply(const typename Batch::Matrix& t, const Poly<U, Bits>& a, const Poly<U, Bits>& b) {
    return std::pair{schoolbook(a, t.u, b, t.v), schoolbook(a, t.q, b, t.r)};
  }
};

}  // namespace meshcrypt::gf2x
