// XTR's field on ARM, with whichever multiplier wins in bench/kernels: NEON on ARMv7, the scalar one on AArch64.
#include "asm/arm/xtr_carries.hpp"
#include "asm/arm/xtr_lanes.hpp"
#include "asm/portable/xtr_rows.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt::xtr {
namespace {

struct Neon;
using Products = std::conditional_t<limb_bits == 32, Lanes<Neon>, Rows<Neon>>;

}  // namespace

constinit const Engines neon_engines = make_engines<ArmCarries, Products>();

}  // namespace meshcrypt::xtr
