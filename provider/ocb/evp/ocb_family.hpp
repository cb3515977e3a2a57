// AES-OCB at its three key sizes.
#pragma once

#include "provider/glue/family.hpp"
#include "provider/ocb/evp/cipher.hpp"

namespace meshcrypt::ocb {

class OcbFamily final : public Family {
 public:
  using Cipher = ocb::Cipher;

  OcbFamily(Provider& provider, const Kernel& its_kernel) : Family(provider, this), kernel(its_kernel) {}

  bool offer(AlgorithmLists& lists) override;

  const Kernel& kernel;
};

}  // namespace meshcrypt::ocb
