// kernel_probe's rival to NEON, in a file of its own so that the compiler can be told not to vectorise it.
#include "asm/portable/convolution_scalar.hpp"
#include "provider/ntrusign/convolutions.hpp"

namespace meshcrypt {

extern const ntrusign::Convolutions scalar_convolutions =
    ntrusign::convolutions_by<cyclic::Karatsuba<portable::Toeplitz>>;

}  // namespace meshcrypt
