// XTR's field on ARM. bench/kernels compares the two ways to multiply.
#include "asm/arm/xtr_carries.hpp"
#include "asm/arm/xtr_lanes.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt::xtr {
namespace {

struct Neon;

}  // namespace

constinit const Engines neon_engines = make_engines<ArmCarries, Lanes<Neon>>();

}  // namespace meshcrypt::xtr
