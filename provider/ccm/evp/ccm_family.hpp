// AES-CCM at its three key sizes, and CCM*.
#pragma once

#include "provider/ccm/evp/cipher.hpp"
#include "provider/glue/family.hpp"

namespace meshcrypt::ccm {

class CcmFamily final : public Family {
 public:
  using Cipher = ccm::Cipher;

  CcmFamily(Provider& provider, const Kernel& its_kernel) : Family(provider, this), kernel(its_kernel) {}

  bool offer(AlgorithmLists& lists) override;

  const Kernel& kernel;
};

}  // namespace meshcrypt::ccm
