// XTR-DSA as OpenSSL sees it.
#pragma once

#include "provider/rawkey/key_type.hpp"
#include "provider/xtr/scheme.hpp"

namespace meshcrypt::xtr {

template <class Set>
class XtrType final : public rawkey::KeyType {
 public:
  XtrType(Provider& provider, const Engines& kernels);

  [[nodiscard]] bool generate(MutableBytes private_key) const override;
  [[nodiscard]] bool derive_public_key(Bytes private_key, MutableBytes public_key) const override;
  [[nodiscard]] bool validate_public_key(Bytes public_key) const override;

  const Scheme<Set> scheme;
};

extern template class XtrType<Xtr170>;
extern template class XtrType<Xtr512>;

}  // namespace meshcrypt::xtr
