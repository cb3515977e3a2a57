// The whole operations of XTR that a back end supplies, and the data that they take.
#pragma once

#include "asm/base/product_sums.hpp"
#include "provider/math/montgomery.hpp"
#include "provider/xtr/parameters.hpp"

namespace meshcrypt::xtr {

template <class Set>
using Residue = Uint<limbs_for(Set::p_bits)>;

template <class Set>
using Scalar = Uint<limbs_for(Set::q_bits)>;

template <class Set>
inline constexpr Montgomery modulo_p{Residue<Set>::from_hex(Set::p)};

template <class Set>
inline constexpr Montgomery modulo_q{Scalar<Set>::from_hex(Set::q)};

// first * w + second * w^2, where w^2 + w + 1 = 0. Raising it to the power p swaps the two.
using fp::Pair;

// An element of GF(p^2). c(n) is the trace of g^n.
template <class Set>
using Trace = Pair<Residue<Set>>;

// c(k - 1), c(k), c(k + 1)
template <class Set>
using Triple = std::array<Trace<Set>, 3>;

// An element of GF(p^3).
template <class Set>
using Cubic = std::array<Residue<Set>, 3>;

// Powers of the generator, the same for every back end.
inline constexpr std::size_t comb_teeth = 6;
template <class Set>
using CombTable = std::array<std::array<Cubic<Set>, 1 << (comb_teeth - 1)>, Set::combs>;

// Residues are below p and not in Montgomery form; scalars are below q. A power of the generator takes constant time.
template <class Set>
struct Engine {
  Triple<Set> (*power_by_ladder)(const Scalar<Set>& k);
  Trace<Set> (*power_by_comb)(const CombTable<Set>& table, const Scalar<Set>& k);
  void (*build_table)(CombTable<Set>& table);

  // 1/k modulo q, or zero for zero, in constant time.
  Scalar<Set> (*invert_scalar)(const Scalar<Set>& k);

  // c(a + b k), for a valid key and b != 0.
  Trace<Set> (*double_power_vartime)(const Triple<Set>& key, const Scalar<Set>& a, const Scalar<Set>& b);

  // Whether the triple is that of some k from 1 to q - 1.
  bool (*is_valid_key_vartime)(const Triple<Set>& key);
};

struct Engines {
  const Engine<Xtr170>& of_170;
  const Engine<Xtr512>& of_512;

  template <class Set>
  [[nodiscard]] const Engine<Set>& of() const {
    return *std::get<const Engine<Set>*>(std::pair{&of_170, &of_512});
  }
};

}  // namespace meshcrypt::xtr
