// Constant-time primitives: secret conditions as masks, wiping, and the release of values that become public.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "asm/base/bytes.hpp"

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#endif

namespace meshcrypt {

// The machine word.
using Limb = std::conditional_t<sizeof(void*) == 8, std::uint64_t, std::uint32_t>;
inline constexpr unsigned limb_bits = 8 * sizeof(Limb);

namespace ct {

// Hides a value from the optimiser, which could otherwise turn arithmetic on a mask back into a branch.
template <std::integral T>
constexpr T barrier(T value) {
  if (!std::is_constant_evaluated()) asm("" : "+r"(value));
  return value;
}

// Tells the taint checker that bytes derived from secrets are now public. Every call states why they are. Outside
// Valgrind it costs a few register rotations, so the module that ships is the one that is checked.
inline void declassify([[maybe_unused]] const void* data, [[maybe_unused]] std::size_t size) {
#ifdef VALGRIND_MAKE_MEM_DEFINED
  static_cast<void>(VALGRIND_MAKE_MEM_DEFINED(data, size));
#endif
}

template <class T>
  requires std::is_trivially_copyable_v<T>
void declassify(T& object) {
  declassify(&object, sizeof object);
}

// A secret condition: all ones or all zeros. It does not convert to bool.
class Mask {
 public:
  static constexpr Mask from_bit(Limb bit) { return Mask{barrier(Limb{0} - (bit & 1))}; }
  static constexpr Mask if_zero(Limb x) { return from_bit((~x & (x - 1)) >> (limb_bits - 1)); }
  static constexpr Mask if_equal(Limb a, Limb b) { return if_zero(a ^ b); }

  constexpr Mask operator~() const { return Mask{~bits_}; }
  constexpr Mask operator&(Mask other) const { return Mask{bits_ & other.bits_}; }
  constexpr Mask operator|(Mask other) const { return Mask{bits_ | other.bits_}; }
  constexpr Mask operator^(Mask other) const { return Mask{bits_ ^ other.bits_}; }

  // The mask at any integer width.
  template <std::integral T = Limb>
  [[nodiscard]] constexpr T bits() const {
    return static_cast<T>(static_cast<std::make_signed_t<Limb>>(bits_));
  }

  template <std::integral T>
  [[nodiscard]] constexpr T select(T if_set, T if_clear) const {
    return static_cast<T>(if_clear ^ (bits<T>() & (if_set ^ if_clear)));
  }

  // Makes the condition public. Every call states why it may be.
  [[nodiscard]] bool declassify() const {
    Limb value = bits_;
    ct::declassify(value);
    return value != 0;
  }

 private:
  explicit constexpr Mask(Limb value) : bits_(value) {}
  Limb bits_;
};

// Compares byte strings of the same public length.
inline Mask equal(Bytes a, Bytes b) {
  Limb difference = 0;
  for (std::size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
  return Mask::if_zero(difference);
}

inline void wipe(void* data, std::size_t size) {
  std::memset(data, 0, size);
  asm volatile("" : : "r"(data) : "memory");
}

// Wipes the stack below the caller, where functions that have returned left their temporaries and spilled registers.
template <std::size_t Size>
[[gnu::noinline]] void wipe_stack() {
  std::uint8_t area[Size];
  wipe(area, barrier(Size));  // for a known size, GCC uses `rep stos`, which is slow to start
}

template <class Function>
[[gnu::noinline]] auto in_own_frame(Function& function) {
  return function();
}

// Calls a function that handles secrets and takes at most so much stack, and then wipes that.
template <std::size_t Size, class Function>
auto then_wipe_stack(Function function) {
  struct Wiper {
    [[gnu::always_inline]] ~Wiper() { wipe_stack<Size>(); }
  } const wiper;
  return in_own_frame(function);
}

// A T that wipes itself when it goes out of scope.
template <class T>
  requires std::is_trivially_copyable_v<T>
struct Secret : T {
  Secret() : T{} {}
  Secret(const T& value) : T(value) {}
  Secret(const Secret&) = default;
  Secret& operator=(const Secret&) = default;
  ~Secret() { wipe(static_cast<T*>(this), sizeof(T)); }
};

}  // namespace ct
}  // namespace meshcrypt
