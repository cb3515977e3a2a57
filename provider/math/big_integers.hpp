// What our mathematics asks of a library of big integers. It is NOT constant-time.
#pragma once

#include <cstddef>
#include <cstdint>

namespace meshcrypt {

// A bank of signed integers, which start as zero and are named by their index. A result may replace an operand. Once
// memory has run out nothing more is computed, and answers are zero, so good() need be asked only at the end.
class BigIntegers {
 public:
  using Name = std::size_t;

  [[nodiscard]] virtual bool good() const = 0;
  [[nodiscard]] virtual int bits(Name a) const = 0;  // of its size

  virtual void set(Name out, std::uint32_t word) = 0;
  virtual void add(Name out, Name a, Name b) = 0;
  virtual void subtract(Name out, Name a, Name b) = 0;
  virtual void multiply_by_word(Name out, Name a, std::uint32_t word) = 0;

  // For a >= 0. Returns the remainder.
  virtual std::uint32_t divide_by_word(Name out, Name a, std::uint32_t word) = 0;

  // Modulo m, into [0, m). There is no inverse, and the result is false, if m is 1 or has a factor in common with a.
  virtual void reduce(Name out, Name a, Name m) = 0;
  virtual void multiply_modulo(Name out, Name a, Name b, Name m) = 0;
  [[nodiscard]] virtual bool invert_modulo(Name out, Name a, Name m) = 0;

  // The first 64 bits of a / m, for a in [0, m). It uses `a` up.
  virtual std::uint64_t fraction(Name a, Name m) = 0;

 protected:
  ~BigIntegers() = default;
};

}  // namespace meshcrypt
