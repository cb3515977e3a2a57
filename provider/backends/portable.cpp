// The back end for any CPU.
#include "asm/base/fp2_eager.hpp"
#include "asm/base/product_rows.hpp"
#include "asm/base/scan.hpp"
#include "asm/portable/carries.hpp"
#include "asm/portable/convolution_scalar.hpp"
#include "asm/portable/gf2m.hpp"
#include "asm/portable/gfp.hpp"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt::portable {

template <class Set>
constexpr const auto& engine = xtr::engine_on<Set, Carries, fp::OneSumAtATime<fp::Rows>, meshcrypt::Safegcd>;

void fit_prime_field(gfp::Kernel& kernel) {
  fit_routines(kernel);
  gfp::fit_scan<LimbUnit>(kernel);
}

constinit const fp2::Routines quadratic_field = fp2::eager::routines<>;

constinit const Kernels kernels{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .prime_curves = prime_curves_on<fit_prime_field>,
    .xtr = {engine<xtr::Xtr170>, engine<xtr::Xtr512>},
    .convolutions = ntrusign::convolutions_by<cyclic::Karatsuba<Toeplitz>>,
    .pairing = {make_scalars, fit_prime_field, quadratic_field},
};

}  // namespace meshcrypt::portable
