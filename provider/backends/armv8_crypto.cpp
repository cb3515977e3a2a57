// The back end for NEON with AES and PMULL, in either execution state.
#include "asm/arm/gf2m_pmull.hpp"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"

namespace meshcrypt::armv8_crypto {

constinit const Kernels kernels{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .prime_curves = prime_curves_on<neon::fit_prime_field>,
    .xtr = {neon::xtr170, neon::xtr512},
    .convolutions = neon::convolutions,
    .pairing = {make_scalars, neon::fit_prime_field, neon::quadratic_field},
};

}  // namespace meshcrypt::armv8_crypto
