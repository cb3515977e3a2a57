// The back end for NEON without the crypto extensions, in either execution state.
#include "asm/arm/carries.hpp"
#include "asm/arm/convolution_lanes.hpp"
#include "asm/arm/gf2m_knv.hpp"
#include "asm/arm/product_lanes.hpp"
#include "asm/base/product_rows.hpp"
#include "asm/base/scan.hpp"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"
#include "provider/xtr/operations.hpp"

#ifdef __aarch64__
#include "asm/base/gfp_words.hpp"
#else
#include "asm/arm/fp2_lanes.hpp"
#include "asm/arm/gfp_lanes.hpp"
#endif

namespace meshcrypt::neon {

// Whichever multiplier wins in bench/kernels: NEON on ARMv7, the scalar one on AArch64.
using Products = std::conditional_t<limb_bits == 32, ProductLanes, fp::OneSumAtATime<fp::Rows>>;

constinit const xtr::Engine<xtr::Xtr170> xtr170 = xtr::engine_on<xtr::Xtr170, arm::Carries, Products, Safegcd>;
constinit const xtr::Engine<xtr::Xtr512> xtr512 = xtr::engine_on<xtr::Xtr512, arm::Carries, Products, Safegcd>;
constinit const ntrusign::Convolutions convolutions =
    ntrusign::convolutions_by<cyclic::Karatsuba<cyclic::Blocks<CoefficientLanes>>>;

#ifndef __aarch64__
constinit const fp2::Routines quadratic_field = fp2_lanes;
#endif

void fit_prime_field(gfp::Kernel& kernel) {
#ifdef __aarch64__
  kernel.routines = routines_for(kernel);
#else
  fit_lanes(kernel);
#endif
  gfp::fit_scan<Gf2m::Unit>(kernel);
}

constinit const Kernels kernels{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .prime_curves = prime_curves_on<fit_prime_field>,
    .xtr = {xtr170, xtr512},
    .convolutions = convolutions,
    .pairing = {make_scalars, fit_prime_field, quadratic_field},
};

}  // namespace meshcrypt::neon
