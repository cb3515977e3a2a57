#include "provider/algorithms.hpp"

namespace meshcrypt::ecdsa {

Algorithms algorithms(const Provider& /*provider*/, int /*operation*/) { return {}; }
bool describe_tls_groups(const Provider&, OSSL_CALLBACK*, void*) { return true; }
void release_next_provider(const Provider&) {}

}  // namespace meshcrypt::ecdsa
