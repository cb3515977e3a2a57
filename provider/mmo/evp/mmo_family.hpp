// The digest AES-MMO.
#pragma once

#include "asm/base/aes_kernel.hpp"
#include "provider/glue/family.hpp"

namespace meshcrypt::mmo {

class MmoFamily final : public Family {
 public:
  MmoFamily(Provider& provider, const aes::Kernel& its_kernel) : Family(provider, this), kernel(its_kernel) {}

  bool offer(AlgorithmLists& lists) override;

  const aes::Kernel& kernel;
};

}  // namespace meshcrypt::mmo
