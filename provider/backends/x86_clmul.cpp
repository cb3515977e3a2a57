// The back end for SSE4.1, AES-NI and PCLMULQDQ.
#include "asm/base/gcm_interleaved.hpp"
#include "asm/x86/carries.hpp"
#include "asm/x86/cipher_unit_xmm.hpp"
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

constinit const Kernels kernels{
    .binary_curves = {ec::binary::all_curves, make_scalars, ec::binary::make_group<Gf2m>},
    .aes = aes::Instructions<CipherUnit>::kernel,
    .gcm = gcm::Interleaved<CipherUnit>::kernel,
    .xtr = {xtr170, engine<xtr::Xtr512>},
    .convolutions = ntrusign::convolutions_by<cyclic::Karatsuba<cyclic::Blocks<x86::CoefficientLanes<16>>>>,
};

}  // namespace meshcrypt::x86_clmul
