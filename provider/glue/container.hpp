// The two structures that hold a key of any type, beside its algorithm (RFC 5208 and RFC 5280).
#pragma once

#include "provider/glue/der.hpp"

namespace meshcrypt {

enum class Container { private_key_info, subject_public_key_info };

// Puts a container round the key that `out` holds. `algorithm` is the contents of its OID, and `parameters` is DER.
inline void wrap(Container container, Bytes algorithm, Bytes parameters, der::Writer& out) {
  const bool is_private = container == Container::private_key_info;
  out.enclose(is_private ? der::octet_string : der::bit_string, 0);
  const std::size_t key = out.size();
  out.prepend(parameters);
  out.element(der::oid, algorithm);
  out.enclose(der::sequence, key);
  if (is_private) out.number(0);
  out.enclose(der::sequence, 0);
}

// The contents of the algorithm's OID, which is near the start. Empty if `head` starts anything else.
inline Bytes algorithm_of(Container container, Bytes head) {
  der::Reader in{head};
  const bool is_container = in.header(der::sequence) &&
                            (container != Container::private_key_info || in.element(der::integer)) &&
                            in.header(der::sequence);
  return is_container ? in.enter(der::oid).rest() : Bytes{};
}

struct Contents {
  Bytes parameters;
  Bytes key;
};

// Opens a whole container that algorithm_of() knew. Returns null, or else what is wrong.
[[nodiscard]] inline const char* unwrap(Container container, Bytes whole, Contents& contents) {
  const bool is_private = container == Container::private_key_info;
  der::Reader in = der::Reader{whole}.enter(der::sequence);
  if (is_private && !in.skip_number(0)) return "its version is not 0";
  der::Reader algorithm = in.enter(der::sequence);
  if (!algorithm.element(der::oid)) return "its algorithm's length is wrong";
  const auto key = in.element(is_private ? der::octet_string : der::bit_string);
  if (!key) {
    const auto length = is_private ? std::nullopt : in.header(der::bit_string);
    return length == in.rest().size() ? "the key is not a whole number of bytes" : "the key's tag or length is wrong";
  }
  contents = {algorithm.rest(), *key};
  // PKCS#12 files put attributes here. They say nothing about the key itself.
  if (is_private) in.element(der::field_0);
  return in.at_end() ? nullptr : "something follows the key";
}

}  // namespace meshcrypt
