#include "provider/glue/family.hpp"

#include <algorithm>

namespace meshcrypt {

AlgorithmLists::AlgorithmLists() {
  for (std::size_t i = 0; i < starts_.size(); ++i) starts_[i] = i;  // each list is only its terminator
}

void AlgorithmLists::add(int operation, const OSSL_ALGORITHM& algorithm) {
  overflowed = starts_.back() == entries_.size();
  if (overflowed) return;
  OSSL_ALGORITHM* terminator = &entries_[starts_[operation + 1] - 1];
  OSSL_ALGORITHM* end = &entries_[starts_.back()];
  std::copy_backward(terminator, end, end + 1);
  *terminator = algorithm;
  for (int later = operation + 1; later <= operations; ++later) ++starts_[later];
}

const OSSL_ALGORITHM* AlgorithmLists::of(int operation) const {
  if (operation < 0 || operation >= operations) return nullptr;
  const OSSL_ALGORITHM* list = &entries_[starts_[operation]];
  return list->algorithm_names != nullptr ? list : nullptr;
}

}  // namespace meshcrypt
