// The back end for SSE4.1, AES-NI and PCLMULQDQ. It has a further table for CPUs that also have ADX.
#include "asm/base/gfp_words.hpp"
#include "asm/base/scan.hpp"
#include "asm/x86/carries.hpp"
#include "asm/x86/convolution_lanes.hpp"
#include "asm/x86/gf2m_clmul.hpp"
#include "asm/x86/product_columns.hpp"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt::x86_clmul {

template <class Set>
constexpr const auto& engine = xtr::engine_on<Set, x86::Carries, fp::OneSumAtATime<x86::Columns>, meshcrypt::Safegcd>;

constinit const xtr::Engine<xtr::Xtr170> xtr170 = engine<xtr::Xtr170>;

void fit_prime_field(gfp::Kernel& kernel) {
  kernel.routines = routines_for(kernel);
  gfp::fit_scan<XmmUnit>(kernel);
}

template <gfp::Fit* Fit, const fp2::Routines& Quadratic>
constexpr Kernels kernels_with{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .prime_curves = prime_curves_on<Fit>,
    .xtr = {xtr170, engine<xtr::Xtr512>},
    .convolutions = ntrusign::convolutions_by<cyclic::Karatsuba<cyclic::Blocks<x86::CoefficientLanes<16>>>>,
    .pairing = {make_scalars, Fit, Quadratic},
};

constinit const Kernels kernels = kernels_with<portable::fit_prime_field, portable::quadratic_field>;
constinit const Kernels adx_kernels = kernels_with<fit_prime_field, fp2::meshcrypt_fp2_words>;

}  // namespace meshcrypt::x86_clmul
