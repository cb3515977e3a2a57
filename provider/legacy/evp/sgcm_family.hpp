// The provisional AES-SGCM at its three key sizes.
#pragma once

#include "provider/gcm/evp/cipher.hpp"
#include "provider/glue/family.hpp"
#include "provider/legacy/sgcm.hpp"

namespace meshcrypt::legacy {

class SgcmFamily final : public Family {
 public:
  // GCM's rules, without the parameters of TLS.
  struct Cipher : gcm::Cipher {
    using aead::Context::get_other, aead::Context::set_others, aead::Context::gettable, aead::Context::settable;
    using gcm::Cipher::Cipher;
  };

  SgcmFamily(Provider& provider, const gcm::Kernel& counter_mode)
      : Family(provider, this), kernel(sgcm_kernel(counter_mode)) {}

  bool offer(AlgorithmLists& lists) override;

  const gcm::Kernel kernel;
};

}  // namespace meshcrypt::legacy
