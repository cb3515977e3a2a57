// Convolution on eight coefficients at a time.
#include "asm/x86/convolution_blocks.hpp"

namespace meshcrypt::ntrusign {
namespace {

struct Sse {
  using Vector [[gnu::vector_size(16)]] = Coefficient;
};

}  // namespace

constinit const Convolutions sse_convolutions = Karatsuba<Blocks<Sse>>::convolutions;

}  // namespace meshcrypt::ntrusign
