// What each family of algorithms gives the entry point.
#pragma once

#include <openssl/core.h>

#include <span>

#include "provider/glue/provider.hpp"

namespace meshcrypt {

// A family's algorithms for one OSSL_OP_... operation, with no terminating entry. Asked once, at load.
using Algorithms = std::span<const OSSL_ALGORITHM>;

namespace ecdsa {
bool start(Provider& provider);
void stop(Provider& provider);
Algorithms algorithms(const Provider& provider, int operation);
// Reports the TLS groups that our key management serves.
bool describe_tls_groups(const Provider& provider, OSSL_CALLBACK* callback, void* argument);
}  // namespace ecdsa

namespace gcm {
Algorithms algorithms(const Provider& provider, int operation);
}

}  // namespace meshcrypt
