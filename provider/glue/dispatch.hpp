// OSSL_DISPATCH tables, built with the type checks that OpenSSL's casts give up.
#pragma once

#include <openssl/core.h>
#include <openssl/core_dispatch.h>

#include <type_traits>

namespace meshcrypt {

// entry<OSSL_FUNC_signature_sign_fn>(OSSL_FUNC_SIGNATURE_SIGN, sign) compiles only if `sign` has that type.
template <class Signature>
OSSL_DISPATCH entry(int id, std::type_identity_t<Signature>* function) noexcept {
  return {id, reinterpret_cast<void (*)()>(function)};
}

inline constexpr OSSL_DISPATCH end_of_dispatch{0, nullptr};

// The entry for `id`, or else the table's last, whose function is null.
inline const OSSL_DISPATCH* find_function(const OSSL_DISPATCH* table, int id) {
  while (table->function_id != 0 && table->function_id != id) ++table;
  return table;
}

// Takes functions from another provider's table, which may be null.
struct Binder {
  const OSSL_DISPATCH* table;

  // Returns whether the table has it.
  template <class Signature>
  bool operator()(Signature*& function, int id) const {
    function = table == nullptr ? nullptr : reinterpret_cast<Signature*>(find_function(table, id)->function);
    return function != nullptr;
  }
};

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
