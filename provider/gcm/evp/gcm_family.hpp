// AES-GCM at its three key sizes.
#pragma once

#include "provider/gcm/evp/cipher.hpp"
#include "provider/glue/family.hpp"

namespace meshcrypt::gcm {

class GcmFamily final : public Family {
 public:
  using Cipher = gcm::Cipher;

  GcmFamily(Provider& provider, const Kernel& its_kernel) : Family(provider, this), kernel(its_kernel) {}

  bool offer(AlgorithmLists& lists) override;

  const Kernel& kernel;
};

}  // namespace meshcrypt::gcm
