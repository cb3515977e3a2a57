// What the back ends' files share. A name in a back end's namespace exists only on that back end's architecture.
//
// Each file is compiled with its back end's instruction-set flags, so it may define nothing outside that namespace but
// inline functions and template instances, and private_symbols.cmake gives those the back end's name too. Its objects
// are constants, since an initialiser would run on every CPU.
#pragma once

#include "provider/backends/kernels.hpp"
#include "provider/ec/prime/curves.hpp"

#if defined(__aarch64__) && defined(__LP64__)
#include "asm/arm/safegcd.hpp"
#elif defined(__x86_64__) && defined(__LP64__)
#include "asm/x86/safegcd.hpp"
#else
#include "asm/portable/safegcd.hpp"
#endif

namespace meshcrypt {

// These kernels need no more than every CPU of their architecture has, so all its back ends use the same one.
#if defined(__aarch64__) && defined(__LP64__)
using Safegcd = arm::Safegcd;
#elif defined(__x86_64__) && defined(__LP64__)
using Safegcd = x86::Safegcd;
#else
using Safegcd = portable::Safegcd;
#endif

ec::MakeScalars make_scalars;

// The prime curves, on the routines that Fit chooses.
template <gfp::Fit* Fit>
std::unique_ptr<ec::Group> make_prime_group(const ec::CurveParameters& curve, const ec::Scalars& scalars) {
  return ec::prime::make_group(curve, scalars, Fit, make_scalars);
}

template <gfp::Fit* Fit>
constexpr ec::CurveSet prime_curves_on{ec::prime::all_curves, make_scalars, make_prime_group<Fit>};

namespace portable {
extern const Kernels kernels;
gfp::Fit fit_prime_field;
extern const fp2::Routines quadratic_field;
}  // namespace portable

namespace neon {
extern const Kernels kernels;
gfp::Fit fit_prime_field;
extern const xtr::Engine<xtr::Xtr170> xtr170;
extern const xtr::Engine<xtr::Xtr512> xtr512;
extern const ntrusign::Convolutions convolutions;
#ifdef __aarch64__
inline constexpr const fp2::Routines& quadratic_field = fp2::meshcrypt_fp2_words;
#else
extern const fp2::Routines quadratic_field;
#endif
}  // namespace neon

namespace armv8_crypto {
extern const Kernels kernels;
}

namespace x86_clmul {
extern const Kernels kernels, adx_kernels;
gfp::Fit fit_prime_field;  // with ADX
extern const xtr::Engine<xtr::Xtr170> xtr170;
}  // namespace x86_clmul

namespace x86_vaes {
extern const Kernels kernels;
gfp::Fit fit_prime_field;
}  // namespace x86_vaes

}  // namespace meshcrypt
