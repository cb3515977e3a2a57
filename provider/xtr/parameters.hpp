// The parameter sets of XTR-DSA. docs/xtr.md specifies the scheme and derives these numbers.
//
//   p, q             primes with q | p^2 - p + 1 and p = 2 mod 9
//   generator        of order q, as two cubics of three coefficients (see tower.hpp)
//   kernel_a, _b     a + b p = 0 mod q, with a^2 + a b + b^2 = q
//   combs, spacing   the shape of the fixed-base table (see comb.hpp)
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace meshcrypt::xtr {

template <std::size_t PBits, std::size_t QBits>
struct Sizes {
  static constexpr std::size_t p_bits = PBits;
  static constexpr std::size_t q_bits = QBits;

  // In bytes.
  static constexpr std::size_t coordinate_size = (PBits + 7) / 8;
  static constexpr std::size_t scalar_size = QBits / 8;
  static constexpr std::size_t public_key_size = 6 * coordinate_size;
};

struct Xtr170 : Sizes<170, 160> {
  static constexpr const char* name = "xtr170";
  static constexpr std::string_view p = "275c45eda7a4ef4c810c4b645200ba9fb8114c924b3";
  static constexpr std::string_view q = "93c5e4fb2f3c875711c761bba144a62f35ab3a19";
  static constexpr std::array<std::string_view, 6> generator{
      "270460d46c366ef42ebe7137989a20a59c5b417f1f5", "ec1b0856d5aaf507fd9fb2c417c17ab08967ad8b1b",
      "e1961b658aa92166968e3714d1147e6d7f045735ed",  "214009ba044777c7ebd1310f6027c7279c068ca024",
      "21eaf0df100256f46fdcf06d7db693de04c583ae929", "6d6924dcec1c71e2e3d0716e97525fd1eecf5d6ab",
  };
  static constexpr std::string_view kernel_a = "1";
  static constexpr std::string_view kernel_b = "c27fc419c04f5c108c27";
  static constexpr std::size_t combs = 9;
  static constexpr std::size_t spacing = 3;
};

struct Xtr512 : Sizes<512, 256> {
  static constexpr const char* name = "xtr512";
  static constexpr std::string_view p =
      "eb8bcb930c03dab50e18e2e2fbca518f16d4d44b712ac8565f1e561ba78d8799"
      "09c3eede50d4830b9058df1c84d33ca2b04a296e881c7b9b1716e62b76851cf7";
  static constexpr std::string_view q = "cd55b7865d73e80fcca960ebc02d0fcc3d48d3a0092949938ad9057725a9b3dd";
  static constexpr std::array<std::string_view, 6> generator{
      "ced1b9c29ebe1aa99c7985d4622d2d2603129f0461606b7b16201e57ef2f2f10"
      "1c81bf34b7c0a3836ca95e6482e49ed0f171eede109a16e5f253c7993593bd15",
      "4513f97749b67fbe444a514ac561798dd4c61532ac00a0a8bed8efcb41de4d06"
      "c2d0d2f41da5266cf66777bef82ef16fcceb96c7bf2dd66c73c5790f6d1f7b0b",
      "271c20c97bd671d94cc718cb98df3dedb6ab2ddda7f6b9afec1f842bab65a67a"
      "68333e90f869cadcf092a87b26b7370ae3e98352e41fa7427febc2c06ca785b3",
      "470f552472eb4dcd8a234f87c17bc4870c6a21d3c6161b7b791d12672378153d"
      "c5333c6473885ba3cb421bc77888d72e9f33df6aeda87ac0ba04548b9b958801",
      "e59be8281c329ecded56b345e47f60aec850417e38901f85dca44f40620d7cd7"
      "3ed9572e261f9a45a9bca2efb429ee7274e763be8a22b6393ca10f6b342ba1da",
      "2d62a79dc919f907f3cf8691ede4c7b7caf30749fe5f4aacf33b65475e9cbbed"
      "a489ecfba20d2237fc56222d45d654ed94a74acba40b32c2672bc8f4c83bdc7e",
  };
  static constexpr std::string_view kernel_a = "b8be00bf3eae72349563e0cbdbc1303f";
  static constexpr std::string_view kernel_b = "47d9831f3fcfbb67143a098bbe74c48d";
  static constexpr std::size_t combs = 11;
  static constexpr std::size_t spacing = 4;
};

}  // namespace meshcrypt::xtr
