#include "provider/xtr/scheme.hpp"

#include <atomic>

namespace meshcrypt::xtr {
namespace {

// The generator's table, for the whole process. It lies in zero-filled static storage, so it takes no memory until it
// is built, and goes when the module is unloaded. Building it costs about ten ladders, so a process that signs once
// does without. No thread ever waits for it.
template <class Set>
class SharedTable {
 public:
  // Null means: use the ladder.
  const CombTable<Set>* get(const Engine<Set>& engine) {
    State seen = state_.load(std::memory_order_acquire);
    if (seen == State::unused) {
      state_.compare_exchange_strong(seen, State::wanted);
      return nullptr;
    }
    if (seen == State::wanted && state_.compare_exchange_strong(seen, State::building)) {
      engine.build_table(table_);
      state_.store(seen = State::ready, std::memory_order_release);
    }
    return seen == State::ready ? &table_ : nullptr;
  }

 private:
  enum class State { unused, wanted, building, ready };
  std::atomic<State> state_{};
  alignas(64) CombTable<Set> table_{};
};

template <class Set>
constinit SharedTable<Set> shared_table;

// The coordinates of a public key, in order.
template <class Set, class Key, class Span, class Visit>
void for_each_coordinate(Key& key, Span encoding, Visit visit) {
  for (std::size_t i = 0; i < 6; ++i) {
    visit(i % 2 == 0 ? key[i / 2].first : key[i / 2].second,
          encoding.subspan(i * Set::coordinate_size, Set::coordinate_size));
  }
}

template <class Set>
Triple<Set> read_public_key(Bytes encoding) {
  Triple<Set> key;
  for_each_coordinate<Set>(key, encoding, [](Residue<Set>& x, Bytes in) { x = Residue<Set>::from_bytes(in); });
  return key;
}

// (first + p second) mod q
template <class Set>
Scalar<Set> to_scalar(const Trace<Set>& x) {
  constexpr std::size_t size = 2 * limbs_for(Set::p_bits);
  std::array<std::uint8_t, 2 * Set::coordinate_size> bytes;
  (multiply(x.second, modulo_p<Set>.modulus()) + x.first.template resized<size>()).to_bytes(bytes);
  return modulo_q<Set>.reduce(bytes);
}

// R/x, so that a Montgomery product with it is a plain quotient.
template <class Set>
Scalar<Set> reciprocal(const Engine<Set>& engine, const Scalar<Set>& x) {
  return modulo_q<Set>.to_montgomery(engine.invert_scalar(x));
}

}  // namespace

template <class Set>
void Scheme<Set>::reduce(Bytes wide, MutableBytes scalar) {
  const ct::Secret reduced = modulo_q<Set>.reduce(wide);
  reduced.to_bytes(scalar);
  ct::wipe_stack<stack_size>();
}

template <class Set>
ct::Mask Scheme<Set>::is_valid_private_key(Bytes private_key) {
  return modulo_q<Set>.is_unit(ct::Secret{Scalar<Set>::from_bytes(private_key)});
}

template <class Set>
void Scheme<Set>::derive_public_key(Bytes private_key, MutableBytes public_key) const {
  ct::then_wipe_stack<stack_size>([&] {
    const Triple<Set> key = engine_.power_by_ladder(Scalar<Set>::from_bytes(private_key));
    for_each_coordinate<Set>(key, public_key, [](const Residue<Set>& x, MutableBytes out) { x.to_bytes(out); });
  });
}

template <class Set>
const char* Scheme<Set>::find_fault_vartime(Bytes public_key) const {
  const Triple<Set> key = read_public_key<Set>(public_key);
  constexpr const auto& p = modulo_p<Set>.modulus();
  for (const auto& [first, second] : key) {
    if (!(less(first, p) & less(second, p)).declassify()) return "a coordinate is not below p";  // the key is public
  }
  return engine_.is_valid_key_vartime(key) ? nullptr : "its traces are not those of an element of order q";
}

template <class Set>
ct::Mask Scheme<Set>::try_sign(Bytes private_key, Bytes digest, Bytes nonce, Signature& signature) const {
  return ct::then_wipe_stack<stack_size>([&] {
    constexpr const auto& q = modulo_q<Set>;
    const Scalar<Set> u = q.reduce(nonce);
    const CombTable<Set>* table = shared_table<Set>.get(engine_);
    const Scalar<Set> r =
        to_scalar<Set>(table != nullptr ? engine_.power_by_comb(*table, u) : engine_.power_by_ladder(u)[1]);
    const Scalar<Set> key_times_r = q.multiply(q.to_montgomery(r), Scalar<Set>::from_bytes(private_key));
    const Scalar<Set> s =
        q.multiply(reciprocal(engine_, u), q.add(q.reduce_once(q.leftmost_bits(digest)), key_times_r));
    r.to_bytes(signature.r);
    s.to_bytes(signature.s);
    return ~r.is_zero() & ~s.is_zero();  // a nonce of zero has the reciprocal zero
  });
}

// Everything here is public.
template <class Set>
bool Scheme<Set>::verify_vartime(Bytes public_key, Bytes digest, const Signature& signature) const {
  constexpr const auto& q = modulo_q<Set>;
  const auto r = Scalar<Set>::from_bytes(signature.r);
  const auto s = Scalar<Set>::from_bytes(signature.s);
  if (!(q.is_unit(r) & q.is_unit(s)).declassify()) return false;

  const Scalar<Set> over_s = reciprocal(engine_, s);
  const Trace<Set> trace = engine_.double_power_vartime(
      read_public_key<Set>(public_key), q.multiply(over_s, q.leftmost_bits(digest)), q.multiply(over_s, r));
  constexpr auto minus_three = modulo_p<Set>.modulus() - Residue<Set>::from_limb(3);
  const ct::Mask is_of_one = equal(trace.first, minus_three) & equal(trace.second, minus_three);
  return (~is_of_one & equal(to_scalar<Set>(trace), r)).declassify();
}

template class Scheme<Xtr170>;
template class Scheme<Xtr512>;

}  // namespace meshcrypt::xtr
