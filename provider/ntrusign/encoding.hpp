// Polynomials as bytes. Everything is constant-time.
#pragma once

#include "asm/base/ct.hpp"
#include "provider/ntrusign/convolutions.hpp"

namespace meshcrypt::ntrusign {

// One two's-complement byte for each coefficient: f, g and s.
template <class Set>
Polynomial<Set::n> read_small(Bytes in) {
  Polynomial<Set::n> a{};
  for (std::size_t i = 0; i < Set::n; ++i) a[i] = static_cast<Coefficient>((in[i] ^ 0x80) - 0x80);
  return a;
}

template <class Set>
void write_small(const Polynomial<Set::n>& a, MutableBytes out) {
  for (std::size_t i = 0; i < Set::n; ++i) out[i] = static_cast<std::uint8_t>(a[i]);
}

// log_q bits for each coefficient, most significant first, then zero bits up to a whole byte: h.
template <class Set>
Polynomial<Set::n> read_packed(Bytes in) {
  Polynomial<Set::n> a{};
  const auto read = [&](std::size_t group, std::size_t count) {  // eight coefficients fill log_q bytes
    const std::uint8_t* next = &in[group * Set::log_q];
    std::uint32_t window = 0;
    unsigned bits = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) {
      for (; bits < Set::log_q; bits += 8) window = window << 8 | *next++;
      bits -= Set::log_q;
      a[8 * group + i] = (window >> bits) % Set::q;
    }
  };
  for (std::size_t group = 0; group < Set::n / 8; ++group) read(group, 8);
  read(Set::n / 8, Set::n % 8);
  return a;
}

template <class Set>
void write_packed(const Polynomial<Set::n>& a, MutableBytes out) {
  std::uint32_t window = 0;
  unsigned bits = 0;
  for (std::size_t i = 0, written = 0; written < Set::public_key_size; ++i) {
    window = window << Set::log_q | a[i] % Set::q;  // a[n] is zero, and supplies the padding
    for (bits += Set::log_q; bits >= 8 && written < Set::public_key_size; bits -= 8) {
      out[written++] = static_cast<std::uint8_t>(window >> (bits - 8));
    }
  }
}

template <class Set>
ct::Mask padding_is_zero(Bytes packed) {
  constexpr unsigned padding = 8 * Set::public_key_size - Set::n * Set::log_q;
  return ct::Mask::if_zero(packed[Set::public_key_size - 1] & ((1U << padding) - 1));
}

// One byte of hash output for each coefficient, or two, big-endian. The result is meant modulo q.
template <class Set>
Polynomial<Set::n> read_point(Bytes hash) {
  Polynomial<Set::n> m{};
  for (std::size_t i = 0; i < Set::n; ++i) {
    m[i] = static_cast<Coefficient>(Set::log_q <= 8 ? hash[i] : hash[2 * i] << 8 | hash[2 * i + 1]);
  }
  return m;
}

}  // namespace meshcrypt::ntrusign
