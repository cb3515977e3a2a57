// XTR-DSA on encoded keys and scalars, which are big-endian and whose lengths the caller has checked.
#pragma once

#include "provider/xtr/engine.hpp"

namespace meshcrypt::xtr {

template <class Set>
class Scheme {
 public:
  struct Signature {
    std::array<std::uint8_t, Set::scalar_size> r;
    std::array<std::uint8_t, Set::scalar_size> s;
  };

  explicit Scheme(const Engines& engines) : engine_(engines.of<Set>()) {}

  // Reduces a string of any length modulo q.
  static void reduce(Bytes wide, MutableBytes scalar);

  // Whether it lies from 1 to q - 1.
  [[nodiscard]] static ct::Mask is_valid_private_key(Bytes private_key);

  void derive_public_key(Bytes private_key, MutableBytes public_key) const;

  // Returns null, or else what is wrong.
  [[nodiscard]] const char* find_fault_vartime(Bytes public_key) const;

  // The nonce is reduced modulo q. Unless the result is set, the signature is useless and another nonce is needed.
  [[nodiscard]] ct::Mask try_sign(Bytes private_key, Bytes digest, Bytes nonce, Signature& signature) const;

  // The key must be valid.
  [[nodiscard]] bool verify_vartime(Bytes public_key, Bytes digest, const Signature& signature) const;

 private:
  // Above what any function here leaves on the stack.
  static constexpr std::size_t stack_size = 96 * sizeof(Residue<Set>) + 4096;

  const Engine<Set>& engine_;
};

extern template class Scheme<Xtr170>;
extern template class Scheme<Xtr512>;

}  // namespace meshcrypt::xtr
