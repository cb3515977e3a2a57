// The curves that tests go through.
#pragma once

#include <algorithm>
#include <array>

namespace meshcrypt::test {

// Those that the default provider has too.
inline constexpr std::array our_curves{"sect113r1",  "sect113r2", "sect131r1", "sect131r2",       "sect163k1",
                                       "sect163r1",  "sect163r2", "sect193r1", "sect193r2",       "sect233k1",
                                       "sect233r1",  "sect239k1", "sect283k1", "sect283r1",       "sect409k1",
                                       "sect409r1",  "sect571k1", "sect571r1", "secp160r1",       "secp160k1",
                                       "prime256v1", "secp256k1", "secp384r1", "brainpoolP256r1", "brainpoolP384r1"};

inline constexpr std::array curves_without_oid{"curve2251", "opf160", "opf192", "opf224", "opf256"};

inline constexpr auto every_curve = [] {
  std::array<const char*, our_curves.size() + curves_without_oid.size()> all{};
  std::ranges::copy(curves_without_oid, std::ranges::copy(our_curves, all.begin()).out);
  return all;
}();

}  // namespace meshcrypt::test
