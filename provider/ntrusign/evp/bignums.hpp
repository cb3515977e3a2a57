// BigIntegers on libcrypto's BIGNUM. They are wiped when they are freed.
#pragma once

#include <openssl/bn.h>

#include <algorithm>
#include <array>

#include "asm/base/bytes.hpp"
#include "provider/glue/memory.hpp"
#include "provider/math/big_integers.hpp"

namespace meshcrypt::ntrusign {

template <std::size_t Count>
class Bignums final : public BigIntegers {
 public:
  Bignums() {
    for (auto& number : numbers_) number.reset(BN_new());
    good_ = context_ && std::ranges::all_of(numbers_, [](const auto& number) { return number != nullptr; });
  }

  [[nodiscard]] bool good() const override { return good_; }
  [[nodiscard]] int bits(Name a) const override { return good_ ? BN_num_bits(at(a)) : 0; }

  void set(Name out, std::uint32_t word) override { run(BN_set_word, at(out), word); }
  void add(Name out, Name a, Name b) override { run(BN_add, at(out), at(a), at(b)); }
  void subtract(Name out, Name a, Name b) override { run(BN_sub, at(out), at(a), at(b)); }

  void multiply_by_word(Name out, Name a, std::uint32_t word) override {
    run(BN_copy, at(out), at(a));
    run(BN_mul_word, at(out), word);
  }

  std::uint32_t divide_by_word(Name out, Name a, std::uint32_t word) override {
    const BN_ULONG remainder = run(BN_copy, at(out), at(a)) ? BN_div_word(at(out), word) : 0;
    good_ = good_ && remainder < word;
    return good_ ? static_cast<std::uint32_t>(remainder) : 0;
  }

  void reduce(Name out, Name a, Name m) override { run(BN_nnmod, at(out), at(a), at(m), context_.get()); }

  void multiply_modulo(Name out, Name a, Name b, Name m) override {
    run(BN_mod_mul, at(out), at(a), at(b), at(m), context_.get());
  }

  // Asked for an inverse that there is not, libcrypto would raise an error.
  bool invert_modulo(Name out, Name a, Name m) override {
    const Number divisor{BN_new()};
    good_ = good_ && divisor;
    return run(BN_gcd, divisor.get(), at(a), at(m), context_.get()) && BN_is_one(divisor.get()) != 0 &&
           BN_is_one(at(m)) == 0 && run(BN_mod_inverse, at(out), at(a), at(m), context_.get());
  }

  std::uint64_t fraction(Name a, Name m) override {
    std::array<std::uint8_t, 8> digits{};
    run(BN_lshift, at(a), at(a), 64);
    run(BN_div, at(a), nullptr, at(a), at(m), context_.get());
    good_ = good_ && BN_bn2binpad(at(a), digits.data(), digits.size()) >= 0;
    return load_word<std::endian::big, std::uint64_t>(digits.data());
  }

 private:
  using Number = Handle<BIGNUM, BN_clear_free>;

  [[nodiscard]] BIGNUM* at(Name name) const { return numbers_[name].get(); }

  // For a function that fails with zero or null.
  bool run(auto function, auto... arguments) { return good_ = good_ && function(arguments...); }

  Handle<BN_CTX, BN_CTX_free> context_{BN_CTX_new()};
  std::array<Number, Count> numbers_;
  bool good_;
};

}  // namespace meshcrypt::ntrusign
