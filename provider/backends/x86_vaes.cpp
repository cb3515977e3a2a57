// The back end for AVX2, BMI2, ADX, VAES and VPCLMULQDQ.
#include "asm/base/gcm_interleaved.hpp"
#include "asm/x86/carries.hpp"
#include "asm/x86/cipher_unit_ymm.hpp"
#include "asm/x86/convolution_lanes.hpp"
#include "asm/x86/gf2m_vpclmul.hpp"
#include "asm/x86/product_adx.hpp"
#include "provider/backends/parts.hpp"
#include "provider/ec/binary/field_group.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt::x86_vaes {

constinit const Kernels kernels{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .aes = aes::Instructions<CipherUnit>::kernel,
    .gcm = gcm::Interleaved<CipherUnit>::kernel,
    .xtr = {x86_clmul::xtr170, xtr::engine_on<xtr::Xtr512, x86::Carries, fp::OneSumAtATime<AdxRows>, Safegcd>},
    .convolutions = ntrusign::convolutions_by<cyclic::Karatsuba<cyclic::Blocks<x86::CoefficientLanes<32>>>>,
};

}  // namespace meshcrypt::x86_vaes
