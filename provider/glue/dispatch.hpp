// OSSL_DISPATCH tables, with the type checks that OpenSSL's casts give up.
//
// An operation is a struct of Slots: see operations.hpp. The same struct makes a table of our functions, and takes
// another provider's out of theirs.
#pragma once

#include <openssl/core.h>
#include <openssl/core_dispatch.h>

#include <algorithm>
#include <array>
#include <bit>

namespace meshcrypt {

// One function, or none. It has the layout of an OSSL_DISPATCH, and is called as the function is.
template <int Id, class Signature>
class Slot {
 public:
  constexpr Slot(Signature* function = nullptr) : function_(function) {}
  constexpr operator Signature*() const { return function_; }

 private:
  [[maybe_unused]] int id_ = Id;
  Signature* function_;
};

template <class Functions>
using Entries = std::array<OSSL_DISPATCH, sizeof(Functions) / sizeof(OSSL_DISPATCH)>;

// The terminated table of the slots that are filled.
template <class Functions>
class DispatchTable {
 public:
  [[gnu::noinline]] explicit DispatchTable(const Functions& functions) {
    OSSL_DISPATCH* next = entries_;
    for (const OSSL_DISPATCH& entry : std::bit_cast<Entries<Functions>>(functions)) {
      if (entry.function != nullptr) *next++ = entry;
    }
  }

  [[nodiscard]] const OSSL_DISPATCH* get() const { return entries_; }

 private:
  OSSL_DISPATCH entries_[std::tuple_size_v<Entries<Functions>> + 1]{};
};

// The entry for `id`, or else the table's last, whose function is null.
inline const OSSL_DISPATCH* find_function(const OSSL_DISPATCH* table, int id) {
  while (table->function_id != 0 && table->function_id != id) ++table;
  return table;
}

// Fills the slots from a table, which may be null. Returns whether it has them all, but for the unneeded ones.
template <class Functions>
bool take_functions(Functions& functions, const OSSL_DISPATCH* table, std::initializer_list<int> unneeded = {}) {
  if (table == nullptr) return false;
  auto entries = std::bit_cast<Entries<Functions>>(functions);
  for (auto& [id, function] : entries) {
    function = find_function(table, id)->function;
    if (function == nullptr && std::find(unneeded.begin(), unneeded.end(), id) == unneeded.end()) return false;
  }
  functions = std::bit_cast<Functions>(entries);
  return true;
}

// The object behind one of OpenSSL's opaque context pointers.
template <class T>
T& as(void* object) {
  return *static_cast<T*>(object);
}

template <class T>
const T& as(const void* object) {
  return *static_cast<const T*>(object);
}

}  // namespace meshcrypt
