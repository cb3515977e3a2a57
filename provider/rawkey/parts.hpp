// The parts of a raw key, as its type makes and checks them.
#pragma once

#include <algorithm>
#include <atomic>

#include "provider/math/heap.hpp"

namespace meshcrypt::rawkey {

template <std::size_t Max>
class Bounded {
 public:
  static constexpr std::size_t max_size = Max;

  [[nodiscard]] Bytes get() const { return Bytes{room_}.first(size_); }

  // These take at most max_size.
  MutableBytes resize(std::size_t size) { return MutableBytes{room_}.first(size_ = size); }
  void assign(Bytes bytes) { std::ranges::copy(bytes, resize(bytes.size()).begin()); }

 private:
  std::array<std::uint8_t, Max> room_{};
  std::size_t size_ = 0;
};

// What a type has worked out from a public key, and does not want to again.
class Prepared : public HeapObject {
  friend class SharedPrepared;
  std::atomic<unsigned> owners_{1};
};

// Every copy of a key has the same one, on any thread.
class SharedPrepared {
 public:
  SharedPrepared() = default;
  explicit SharedPrepared(Prepared* made) : object_(made) {}
  SharedPrepared(const SharedPrepared& other) : object_(other.object_) {
    if (object_ != nullptr) object_->owners_.fetch_add(1, std::memory_order_relaxed);
  }
  SharedPrepared& operator=(SharedPrepared other) {
    std::swap(object_, other.object_);
    return *this;
  }
  ~SharedPrepared() {
    if (object_ != nullptr && object_->owners_.fetch_sub(1, std::memory_order_acq_rel) == 1) delete object_;
  }

  template <class T>
  [[nodiscard]] const T& as() const {
    return static_cast<const T&>(*object_);
  }

 private:
  Prepared* object_ = nullptr;
};

// A part that a key lacks is empty.
using PrivatePart = ct::Secret<Bounded<2964>>;

struct PublicPart : Bounded<604> {
  SharedPrepared prepared;
};

}  // namespace meshcrypt::rawkey
