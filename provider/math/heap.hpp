// Heap memory for public data, without exceptions or the C++ runtime: a failed allocation gives null.
#pragma once

#include <cstdlib>
#include <memory>

#include "asm/base/uint.hpp"

namespace meshcrypt {

inline constexpr std::size_t cache_line = 64;

inline void* allocate_aligned(std::size_t size) {
  return std::aligned_alloc(cache_line, ceil_div(size, cache_line) * cache_line);
}

// A base class that makes `new` and std::make_unique follow that rule. Its objects are not copied.
struct HeapObject {
  HeapObject() = default;
  HeapObject(const HeapObject&) = delete;
  HeapObject& operator=(const HeapObject&) = delete;
  virtual ~HeapObject() = default;

  static void* operator new(std::size_t size) noexcept { return allocate_aligned(size); }
  static void operator delete(void* object) { std::free(object); }
};

struct FreeMemory {
  void operator()(void* memory) const { std::free(memory); }
};

template <class T>
using HeapArray = std::unique_ptr<T[], FreeMemory>;

// The elements are not initialised.
template <class T>
  requires std::is_trivial_v<T>
HeapArray<T> allocate_array(std::size_t count) {
  return HeapArray<T>{static_cast<T*>(allocate_aligned(count * sizeof(T)))};
}

}  // namespace meshcrypt
