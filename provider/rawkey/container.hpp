// The DER structures around a raw key. libcrypto cannot parse them for us: its parser for a SubjectPublicKeyInfo calls
// the decoders, and it tells nobody what was wrong.
#pragma once

#include "provider/rawkey/key.hpp"

namespace meshcrypt::rawkey {

enum class Container { private_key_info, subject_public_key_info };

// For encoders and decoders. A selection asks for its most private part, and an empty one for whatever is there.
template <Container Kind>
int does_selection(void* /*provider*/, int selection) {
  if (selection == 0) return 1;
  if (Kind == Container::private_key_info) return selects_private_key(selection);
  return selects_public_key(selection) && !selects_private_key(selection);
}

// Leaves room for 1 KiB of PKCS#8 attributes beside the largest key.
inline constexpr std::size_t max_container_size = 4096;
using ContainerBuffer = ct::Secret<std::array<std::uint8_t, max_container_size>>;

// The key must have the part that the container holds. The result lies in `buffer`.
Bytes wrap(Container container, const Key& key, ContainerBuffer& buffer);

// So many bytes of a container, or all of a shorter one, show whose it is.
inline constexpr std::size_t head_size = 48;

// The size that a container of this type claims to have, or nothing if `head` starts anything else.
std::optional<std::size_t> claimed_size(Container container, const KeyType& type, Bytes head);

// Finds the raw key in a whole container that claimed_size() knew. Returns null, or else what is wrong.
[[nodiscard]] const char* unwrap(Container container, const KeyType& type, Bytes der, Bytes& raw_key);

}  // namespace meshcrypt::rawkey
