// NTRUSign as OpenSSL sees it.
#pragma once

#include "provider/ntrusign/scheme.hpp"
#include "provider/rawkey/key_type.hpp"

namespace meshcrypt::ntrusign {

template <class Set>
class NtrusignType final : public rawkey::KeyType {
 public:
  NtrusignType(Provider& provider, const Convolutions& kernels);

  [[nodiscard]] bool generate(MutableBytes private_key) const override;
  [[nodiscard]] bool derive_public_key(Bytes private_key, MutableBytes public_key) const override;
  [[nodiscard]] bool validate_public_key(Bytes public_key) const override;

  const Scheme<Set> scheme;
};

extern template class NtrusignType<Ntrusign127>;
extern template class NtrusignType<Ntrusign439>;

}  // namespace meshcrypt::ntrusign
