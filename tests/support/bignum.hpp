// libcrypto's BIGNUM with value semantics, as the reference for our own arithmetic.
#pragma once

#include <openssl/bn.h>

#include <ostream>

#include "asm/base/uint.hpp"
#include "provider/glue/memory.hpp"
#include "tests/support/bytes.hpp"

namespace meshcrypt::test {

class Bignum {
 public:
  Bignum(BN_ULONG value = 0) { BN_set_word(get(), value); }
  explicit Bignum(Bytes big_endian) { BN_bin2bn(big_endian.data(), static_cast<int>(big_endian.size()), get()); }
  explicit Bignum(const BIGNUM* other) { BN_copy(get(), other); }
  Bignum(const Bignum& other) : Bignum(other.get()) {}
  Bignum& operator=(Bignum other) {
    value_.swap(other.value_);
    return *this;
  }
  ~Bignum() = default;

  template <std::size_t N>
  explicit Bignum(const Uint<N>& value) {
    std::array<std::uint8_t, Uint<N>::bytes> bytes{};
    value.to_bytes(bytes);
    BN_bin2bn(bytes.data(), bytes.size(), get());
  }

  static BN_CTX* scratch() {
    static thread_local const Handle<BN_CTX, BN_CTX_free> context{BN_CTX_new()};
    return context.get();
  }

  [[nodiscard]] BIGNUM* get() const { return value_.get(); }

  [[nodiscard]] Buffer bytes(std::size_t size) const {
    Buffer out(size);
    BN_bn2binpad(get(), out.data(), static_cast<int>(size));
    return out;
  }

  template <std::size_t N>
  [[nodiscard]] Uint<N> to_uint() const {
    return Uint<N>::from_bytes(bytes(Uint<N>::bytes));
  }

  // The result of a BN_ function that writes to its first argument.
  template <class Function, class... Arguments>
  static Bignum of(Function function, Arguments... arguments) {
    Bignum result;
    function(result.get(), arguments...);
    return result;
  }

  friend Bignum operator+(const Bignum& a, const Bignum& b) { return of(BN_add, a.get(), b.get()); }
  friend Bignum operator-(const Bignum& a, const Bignum& b) { return of(BN_sub, a.get(), b.get()); }
  friend Bignum operator*(const Bignum& a, const Bignum& b) { return of(BN_mul, a.get(), b.get(), scratch()); }
  friend Bignum operator%(const Bignum& a, const Bignum& b) { return of(BN_nnmod, a.get(), b.get(), scratch()); }
  friend Bignum operator<<(const Bignum& a, std::size_t n) { return of(BN_lshift, a.get(), static_cast<int>(n)); }
  friend Bignum operator>>(const Bignum& a, std::size_t n) { return of(BN_rshift, a.get(), static_cast<int>(n)); }
  friend bool operator==(const Bignum& a, const Bignum& b) { return BN_cmp(a.get(), b.get()) == 0; }
  friend std::ostream& operator<<(std::ostream& out, const Bignum& a) {
    return out << OwnedText{BN_bn2hex(a.get())}.get();
  }

  [[nodiscard]] Bignum inverse(const Bignum& modulus) const {
    return of(BN_mod_inverse, get(), modulus.get(), scratch());
  }

 private:
  Handle<BIGNUM, BN_free> value_{BN_new()};
};

}  // namespace meshcrypt::test
