// OSSL_KEYMGMT_SELECT_... masks, which name the parts of a key that a call is about.
#pragma once

#include <openssl/core_dispatch.h>

namespace meshcrypt {

constexpr bool selects_private_key(int selection) { return (selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0; }
constexpr bool selects_public_key(int selection) { return (selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 0; }
constexpr bool selects_either_key(int selection) { return (selection & OSSL_KEYMGMT_SELECT_KEYPAIR) != 0; }
constexpr bool selects_domain(int selection) { return (selection & OSSL_KEYMGMT_SELECT_DOMAIN_PARAMETERS) != 0; }
constexpr bool selects_settings(int selection) { return (selection & OSSL_KEYMGMT_SELECT_OTHER_PARAMETERS) != 0; }

// Whether an encoder or decoder of `parts` is the one to ask. A selection asks for its most private part, and an empty
// one for whatever is there.
constexpr bool codec_serves(int parts, int selection) {
  if (selection == 0) return true;
  if (selects_private_key(selection)) return selects_private_key(parts);
  return selects_public_key(selection) ? selects_public_key(parts) : selects_domain(parts);
}

}  // namespace meshcrypt
