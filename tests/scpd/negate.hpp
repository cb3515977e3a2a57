#pragma once

#include <openssl/ec.h>

#include "tools/common/pki/openssl.hpp"
#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

// Turns the ECDSA signature (r, s) into (r, n - s), which is just as valid.
inline Bytes with_s_negated(const Bytes& signature) {
  const std::uint8_t* in = signature.data();
  const tools::Handle<ECDSA_SIG, ECDSA_SIG_free> parts{
      d2i_ECDSA_SIG(nullptr, &in, static_cast<long>(signature.size()))};
  const tools::Handle<EC_GROUP, EC_GROUP_free> curve{EC_GROUP_new_by_curve_name(NID_sect283k1)};
  BIGNUM* negated = BN_new();
  BN_sub(negated, EC_GROUP_get0_order(curve.get()), ECDSA_SIG_get0_s(parts.get()));
  ECDSA_SIG_set0(parts.get(), BN_dup(ECDSA_SIG_get0_r(parts.get())), negated);
  return to_bytes(tools::to_der(i2d_ECDSA_SIG, *parts));
}

}  // namespace meshcrypt::scpd
