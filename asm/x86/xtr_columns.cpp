// XTR's field on x86-64, by product scanning. The carry chains are in assembly, since compilers take the carry out of
// the flags at every limb. They use only the base instruction set.
#include "provider/xtr/operations.hpp"

namespace meshcrypt::xtr {
namespace {

// out = a OP b, limb by limb. Leaves the carry in `carry`.
#define MESHCRYPT_CHAIN(op)                                                   \
  asm("xor %k[carry], %k[carry]\n"                                            \
      ".set .Loffset, 0\n"                                                    \
      ".rept %c[n]\n"                                                         \
      "  mov .Loffset(%[a]), %[limb]\n"                                       \
      "  " op                                                                 \
      " .Loffset(%[b]), %[limb]\n"                                            \
      "  mov %[limb], .Loffset(%[out])\n"                                     \
      "  .set .Loffset, .Loffset + 8\n"                                       \
      ".endr\n"                                                               \
      "setc %b[carry]"                                                        \
      : [carry] "=&r"(carry), [limb] "=&r"(limb), "=m"(out)                   \
      : [out] "r"(&out), [a] "r"(&a), [b] "r"(&b), [n] "i"(N), "m"(a), "m"(b) \
      : "cc")

struct Carries {
  template <std::size_t N>
  static Limb add(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    Limb carry;
    Limb limb;
    MESHCRYPT_CHAIN("adc");
    return carry;
  }

  template <std::size_t N>
  static Limb subtract(Uint<N>& out, const Uint<N>& a, const Uint<N>& b) {
    Limb carry;
    Limb limb;
    MESHCRYPT_CHAIN("sbb");
    return carry;
  }

  template <std::size_t N>
  static Limb add_masked(Uint<N>& x, const Uint<N>& m, Limb mask) {
    Uint<N> masked;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < N; ++i) masked.limb[i] = m.limb[i] & mask;
    return add(x, x, masked);
  }
};

#undef MESHCRYPT_CHAIN

// The sum of one column of products, in three limbs.
class Column {
 public:
  [[gnu::always_inline]] void add_product(Limb a, const Limb& b) {
    asm("mulq %[b]\n"
        "add %%rax, %[low]\n"
        "adc %%rdx, %[middle]\n"
        "adc $0, %[high]"
        : [low] "+r"(low_), [middle] "+r"(middle_), [high] "+r"(high_), "+a"(a)
        : [b] "m"(b)
        : "rdx", "cc");
  }

  [[nodiscard]] Limb low() const { return low_; }

  // Moves on to the next column, and returns the limb that is finished.
  Limb shift() { return std::exchange(low_, std::exchange(middle_, std::exchange(high_, 0))); }

 private:
  Limb low_ = 0;
  Limb middle_ = 0;
  Limb high_ = 0;
};

struct Columns {
  template <class Set, std::size_t Terms>
  static void sums(const Sum<Set, Terms>& first, const Sum<Set, Terms>& second, Pair<Unreduced<Set>>& out) {
    sum<Set>(first, out.first);
    sum<Set>(second, out.second);
  }

  template <class Set, std::size_t Terms>
  [[gnu::noinline]] static void sum(const Sum<Set, Terms>& terms, Unreduced<Set>& __restrict out) {
    static constexpr auto p = modulo_p<Set>.modulus().limb;
    constexpr std::size_t n = p.size();
    std::array<Limb, n> quotient;
    Column column;
#pragma GCC unroll 16
    for (std::size_t k = 0; k < 2 * n; ++k) {
#pragma GCC unroll 8
      for (std::size_t i = 0; i < n; ++i) {
        if (i > k || k - i >= n) continue;
#pragma GCC unroll 3
        for (const auto& [a, b] : terms) column.add_product(a.limb[i], b.limb[k - i]);
        if (i == k) quotient[i] = column.low() * modulo_p<Set>.minus_inverse();
        column.add_product(quotient[i], p[k - i]);
      }
      const Limb finished = column.shift();
      if (k >= n) out.low.limb[k - n] = finished;
    }
    out.top = column.low();
  }
};

}  // namespace

constinit const Engines x86_engines = make_engines<Carries, Columns>();

}  // namespace meshcrypt::xtr
