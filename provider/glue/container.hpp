// The two structures that hold a key of any type, beside its algorithm (RFC 5208 and RFC 5280).
#pragma once

#include "provider/glue/der.hpp"

namespace meshcrypt {

enum class Container { private_key_info, subject_public_key_info };

// Puts a container round the key that `out` holds. `algorithm` is the contents of its OID, and `parameters` is DER.
void wrap(Container container, Bytes algorithm, Bytes parameters, der::Writer& out);

// The contents of the algorithm's OID, which is near the start. Empty if `head` starts anything else.
Bytes algorithm_of(Container container, Bytes head);

struct Contents {
  Bytes parameters;
  Bytes key;
};

// Opens a whole container that algorithm_of() knew. Returns null, or else what is wrong.
[[nodiscard]] const char* unwrap(Container container, Bytes whole, Contents& contents);

}  // namespace meshcrypt
