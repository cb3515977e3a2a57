// BLS12-381 on one back end. It may be shared between threads.
#pragma once

#include "provider/pairing/arithmetic.hpp"
#include "provider/pairing/product.hpp"

namespace meshcrypt::pairing {

// For the generators' tables, and the lines of all the public keys of one provider instance.
inline constexpr std::size_t generator_table_limit = 256 << 10;
inline constexpr std::size_t key_table_limit = 4 << 20;

// A private key is a number in (0, r), big-endian.
inline constexpr std::size_t scalar_size = 32;

// Calls a function that handles secrets. The depth covers the optimised build with room to spare; a test looks for what
// is left on the stack.
template <class Function>
auto then_wipe_stack(Function function) {
  return ct::then_wipe_stack<24 << 10>(function);
}

template <class G>
using OtherGroup = std::conditional_t<std::is_same_v<G, G1>, G2, G1>;

class Curve : public HeapObject {
  std::unique_ptr<ec::Scalars> scalars_;
  ec::prime::Model model_;
  G2::Law twist_;
  ec::TableBudget generator_budget_{generator_table_limit};

 public:
  // Null if memory runs out.
  static std::unique_ptr<Curve> make(const Arithmetic& arithmetic);
  Curve(std::unique_ptr<ec::Scalars> order, Field field, const fp2::Routines& quadratic);

  template <class G>
  [[nodiscard]] const G& group() const {
    if constexpr (std::is_same_v<G, G1>) {
      return g1;
    } else {
      return g2;
    }
  }

  [[nodiscard]] PairingProduct product() const { return {tower, g1}; }

  // Writes a number of any length modulo r.
  void reduce(Bytes number, MutableBytes key) const;
  [[nodiscard]] ct::Mask is_private_key(Bytes key) const;

  // Writes the key times the generator, and returns that point, which is public.
  template <class G>
  typename G::NormalPoint derive_public_key(Bytes key, MutableBytes out) const {
    return then_wipe_stack([&] {
      auto point = group<G>().normal(group<G>().multiply_generator(Scalar::from_bytes(key)));
      ct::declassify(point);
      group<G>().encode(point, out);
      return point;
    });
  }

  const ec::Scalars& scalars = *scalars_;
  const Roots roots{twist_.field};
  const Tower tower{twist_.field};
  const G1 g1{model_, roots, generator_budget_};
  const G2 g2{twist_, roots, scalars};
  const ec::EarnedTable g2_lines{lines_price, generator_budget_};  // of the generator
  mutable ec::TableBudget key_budget{key_table_limit};
};

}  // namespace meshcrypt::pairing
