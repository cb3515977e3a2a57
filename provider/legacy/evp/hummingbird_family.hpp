// The cipher HUMMINGBIRD-2.
#pragma once

#include "provider/glue/family.hpp"

namespace meshcrypt::legacy {

class HummingbirdFamily final : public Family {
 public:
  class Cipher;

  explicit HummingbirdFamily(Provider& provider) : Family(provider, this) {}

  bool offer(AlgorithmLists& lists) override;

  static constexpr std::nullptr_t kernel{};  // the code is the same on every back end
};

}  // namespace meshcrypt::legacy
