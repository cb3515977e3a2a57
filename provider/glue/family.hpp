// What a scheme gives the entry point: some algorithms, and the state that they share in one provider instance.
#pragma once

#include <algorithm>
#include <array>

#include "provider/glue/provider.hpp"

namespace meshcrypt {

// One terminated list for each OSSL_OP_... operation, end to end.
class AlgorithmLists {
 public:
  static constexpr std::size_t max_algorithms = 128;

  AlgorithmLists() {
    for (std::size_t i = 0; i < starts_.size(); ++i) starts_[i] = i;  // each list is only its terminator
  }

  // The strings and the table outlive the lists. If there is no room, it sets `overflowed`.
  void add(int operation, const OSSL_ALGORITHM& algorithm) {
    overflowed = starts_.back() == entries_.size();
    if (overflowed) return;
    OSSL_ALGORITHM* terminator = &entries_[starts_[operation + 1] - 1];
    OSSL_ALGORITHM* end = &entries_[starts_.back()];
    std::copy_backward(terminator, end, end + 1);
    *terminator = algorithm;
    for (int later = operation + 1; later <= operations; ++later) ++starts_[later];
  }

  // Null if there are none.
  [[nodiscard]] const OSSL_ALGORITHM* of(int operation) const {
    if (operation < 0 || operation >= operations) return nullptr;
    const OSSL_ALGORITHM* list = &entries_[starts_[operation]];
    return list->algorithm_names != nullptr ? list : nullptr;
  }

  bool overflowed = false;

 private:
  static constexpr int operations = OSSL_OP__HIGHEST + 1;

  std::array<std::size_t, operations + 1> starts_{};
  std::array<OSSL_ALGORITHM, max_algorithms + operations> entries_{};
};

class Family {
 public:
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;

  [[nodiscard]] const Provider& provider() const { return provider_; }

  // The next that the provider was given, or null.
  [[nodiscard]] Family* next_family() const { return next_; }

  // Called once, at load, when every family has been made. Raises an error if it returns false.
  [[nodiscard]] virtual bool offer(AlgorithmLists& lists) = 0;

  // Reports the TLS groups that the family's key management serves.
  [[nodiscard]] virtual bool describe_tls_groups(OSSL_CALLBACK* /*callback*/, void* /*argument*/) { return true; }

 protected:
  // Joins the provider, which has at most one family of each class. `self` is the derived `this`.
  template <class Self>
  Family(Provider& provider, const Self* /*self*/) : provider_(provider), class_(&marker<Self>) {
    Family** end = &provider.families;
    while (*end != nullptr) end = &(*end)->next_;
    *end = this;
  }
  ~Family() = default;

 private:
  template <class Self>
  friend Self& family(const Provider& provider);

  // Its address stands for the class.
  template <class Self>
  static inline char marker = 0;

  const Provider& provider_;
  const char* class_;
  Family* next_ = nullptr;
};

// OpenSSL gives a dispatch function no more than the provider. This is the way from there to the function's own family.
template <class Self>
Self& family(const Provider& provider) {
  Family* found = provider.families;
  while (found->class_ != &Family::marker<Self>) found = found->next_;
  return static_cast<Self&>(*found);
}

}  // namespace meshcrypt
