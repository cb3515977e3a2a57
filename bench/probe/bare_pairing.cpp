#include "bench/probe/bare_pairing.h"

#include "provider/backends/selector.hpp"
#include "provider/pairing/curve.hpp"

// In constant time, and with no table of lines.
void step_bare_pairing(job* /*job*/) {
  using namespace meshcrypt;
  static const auto curve = [] {
    const char* forced = std::getenv("MESHCRYPT_BACKEND");
    return pairing::Curve::make(
        kernels_of(backend_named(forced != nullptr ? forced : "").value_or(fastest_backend())).pairing);
  }();
  pairing::PairingProduct product = curve->product();
  product.include(curve->g1.generator, curve->g2.generator);
  if (product.is_one().declassify()) std::abort();
}
