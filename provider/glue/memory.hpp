// Ownership without the C++ runtime: objects on OpenSSL's heap, and handles of OpenSSL's objects.
#pragma once

#include <openssl/crypto.h>

#include <atomic>
#include <cstddef>
#include <memory>
#include <new>
#include <utility>

#include "provider/glue/provider.hpp"

namespace meshcrypt {

// Returns null, with an error raised, when memory runs out.
template <class T, class... Arguments>
T* create(const Provider& provider, Arguments&&... arguments) {
  static_assert(alignof(T) <= alignof(std::max_align_t));
  void* memory = OPENSSL_malloc(sizeof(T));
  if (memory == nullptr) {
    provider.fail(Reason::out_of_memory, "%zu bytes", sizeof(T));
    return nullptr;
  }
  return new (memory) T(std::forward<Arguments>(arguments)...);
}

// Destroys and wipes what create() made. It has the type of OpenSSL's freectx functions.
template <class T>
void destroy(void* object) {
  if (object == nullptr) return;
  static_cast<T*>(object)->~T();
  OPENSSL_clear_free(object, sizeof(T));
}

template <auto Free>
struct FreeWith {
  template <class T>
  void operator()(T* object) const {
    Free(object);
  }
};

// Handle<EVP_MD, EVP_MD_free>
template <class T, auto Free>
using Handle = std::unique_ptr<T, FreeWith<Free>>;

template <class T>
using Owned = Handle<T, destroy<T>>;

// Another handle to a reference-counted object, or to none: share<EVP_MD_up_ref>(digest).
template <auto UpRef, class T, auto Free>
Handle<T, Free> share(const Handle<T, Free>& handle) {
  return Handle<T, Free>{handle && UpRef(handle.get()) == 1 ? handle.get() : nullptr};
}

// Returns what `slot` holds, filling it from make() if it is empty. If threads race, all but one result are dropped.
template <class T, class Make>
T* once(std::atomic<T*>& slot, Make make) {
  T* present = slot.load(std::memory_order_acquire);
  if (present != nullptr) return present;
  auto made = make();
  if (!made) return nullptr;
  return slot.compare_exchange_strong(present, made.get(), std::memory_order_acq_rel) ? made.release() : present;
}

inline void free_block(void* block) { OPENSSL_free(block); }
using OwnedText = Handle<char, free_block>;

// `text` may be null. Returns false, with an error raised, when memory runs out.
inline bool copy_text(const Provider& provider, const char* text, OwnedText& copy) {
  copy.reset(OPENSSL_strdup(text));
  return text == nullptr || copy || provider.fail(Reason::out_of_memory, "copying a string");
}

}  // namespace meshcrypt
