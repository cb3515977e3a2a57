// Convolution on sixteen coefficients at a time.
#include "asm/x86/convolution_blocks.hpp"

namespace meshcrypt::ntrusign {
namespace {

struct Avx2 {
  using Vector [[gnu::vector_size(32)]] = Coefficient;
};

}  // namespace

constinit const Convolutions avx2_convolutions = Karatsuba<Blocks<Avx2>>::convolutions;

}  // namespace meshcrypt::ntrusign
