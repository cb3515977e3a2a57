// What this CPU can do: which back ends it can run, and what else bears on choosing code for it.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace meshcrypt {

enum class Backend {
  portable,
  neon,          // NEON alone: 8-bit polynomial multiplication, no AES instructions
  armv8_crypto,  // NEON, AES and 64-bit PMULL, in either execution state
  x86_clmul,     // SSE4.1, AES-NI and PCLMULQDQ
  x86_vaes,      // those, and AVX2, BMI2, ADX, VAES and VPCLMULQDQ
};

// Fastest first.
inline constexpr std::array all_backends{Backend::x86_vaes, Backend::x86_clmul, Backend::armv8_crypto, Backend::neon,
                                         Backend::portable};

// The name that users give in MESHCRYPT_BACKEND or the config file.
const char* name_of(Backend backend);
std::optional<Backend> backend_named(std::string_view name);

bool cpu_supports(Backend backend);
Backend fastest_backend();

// Features that no back end needs.
struct Machine {
  bool foreign = false;  // neither x86-64 nor ARM
  bool wide = false;     // it has AVX-512 or EOR3, which only other people's code uses
  bool ssse3 = false;    // which only other people's AES uses
  bool avx = false;      // x86-clmul uses these two where it finds them
  bool adx = false;      // with BMI2 and AVX
};

Machine this_machine();

}  // namespace meshcrypt
