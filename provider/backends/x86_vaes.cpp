// The back end for AVX2, BMI2, ADX, VAES and VPCLMULQDQ.
#include "asm/base/gfp_words.hpp"
#include "asm/base/scan.hpp"
#include "asm/x86/carries.hpp"
#include "asm/x86/convolution_lanes.hpp"
#include "asm/x86/gf2m_vpclmul.hpp"
#include "asm/x86/product_adx.hpp"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt::x86_vaes {

void fit_prime_field(gfp::Kernel& kernel) {
  kernel.routines = routines_for(kernel);
  gfp::fit_scan<x86_clmul::XmmUnit, YmmUnit>(kernel);
}

constinit const Kernels kernels{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .prime_curves = prime_curves_on<fit_prime_field>,
    .xtr = {x86_clmul::xtr170, xtr::engine_on<xtr::Xtr512, x86::Carries, fp::OneSumAtATime<AdxRows>, Safegcd>},
    .convolutions = ntrusign::convolutions_by<cyclic::Karatsuba<cyclic::Blocks<x86::CoefficientLanes<32>>>>,
    .pairing = {make_scalars, fit_prime_field, fp2::meshcrypt_fp2_words},
};

}  // namespace meshcrypt::x86_vaes
