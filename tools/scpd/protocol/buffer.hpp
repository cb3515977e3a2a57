// Memory for packets and frames. It is used again, so a steady stream of them makes no call to the allocator.
#pragma once

#include <algorithm>
#include <utility>

#include "tools/scpd/protocol/types.hpp"

namespace meshcrypt::scpd {

// Each thread keeps up to 4 MiB of the blocks that it has given back.
void* take_block(std::size_t size);
void give_block(void* block, std::size_t size) noexcept;
// For a thread that will end before the process does.
void keep_no_blocks();

// For the nodes of containers.
template <class T>
struct Recycler {
  using value_type = T;

  Recycler() = default;
  template <class Other>
  Recycler(const Recycler<Other>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(take_block(count * sizeof(std::array<T, 1>))); }
  void deallocate(T* items, std::size_t count) {
    give_block(static_cast<void*>(items), count * sizeof(std::array<T, 1>));
  }
  bool operator==(const Recycler&) const = default;
};

struct Margins {
  std::size_t before = 0;
  std::size_t after = 0;
};

// Room for a datagram's number; and for that and any frame round a packet, with the default curve.
inline constexpr Margins frame_margins{4, 0};
inline constexpr Margins packet_margins{52, 120};

// Some bytes of a block, with room round them for headers. Copies share the block, and so must stay on one thread.
class Buffer {
 public:
  Buffer() = default;
  // The bytes are not set.
  Buffer(std::size_t size, Margins margins) : size_(size) {
    const std::size_t capacity = margins.before + size + margins.after;
    block_ = new (take_block(sizeof(Block) + capacity)) Block{1, static_cast<std::uint32_t>(capacity)};
    data_ = block_->bytes() + margins.before;
  }
  explicit Buffer(ByteView bytes, Margins margins = frame_margins) : Buffer(bytes.size(), margins) {
    copy_bytes(bytes, data_);
  }
  Buffer(const Bytes& bytes) : Buffer(ByteView{bytes}) {}

  Buffer(const Buffer& other) : block_(other.block_), data_(other.data_), size_(other.size_) {
    if (block_) ++block_->holders;
  }
  Buffer(Buffer&& other) noexcept
      : block_(std::exchange(other.block_, nullptr)), data_(other.data_), size_(std::exchange(other.size_, 0)) {}
  Buffer& operator=(Buffer other) noexcept {
    std::swap(block_, other.block_);
    data_ = other.data_;
    size_ = other.size_;
    return *this;
  }
  [[gnu::always_inline]] ~Buffer() {
    if (block_ && --block_->holders == 0) give_block(block_, footprint());
  }

  [[nodiscard]] std::uint8_t* data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::uint8_t* begin() const { return data_; }
  [[nodiscard]] std::uint8_t* end() const { return data_ + size_; }
  [[nodiscard]] std::span<std::uint8_t> span() const { return {data_, size_}; }
  // The memory that it holds.
  [[nodiscard]] std::size_t footprint() const { return block_ ? sizeof(Block) + block_->capacity : 0; }

  // Takes in more bytes, which are not set. Only if the block lacks the room is anything copied.
  void widen(Margins by) {
    if (!has_room(by)) *this = Buffer{*this, {by.before + frame_margins.before, by.after}};
    data_ -= by.before;
    size_ += by.before + by.after;
  }
  // To a part of its bytes.
  void narrow(ByteView part) {
    data_ += part.data() - data_;
    size_ = part.size();
  }

 private:
  struct Block {
    std::uint32_t holders;
    std::uint32_t capacity;
    std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(this + 1); }
  };

  [[nodiscard]] bool has_room(Margins wanted) const {
    if (!block_) return false;
    const auto before = static_cast<std::size_t>(data_ - block_->bytes());
    return before >= wanted.before && block_->capacity - before - size_ >= wanted.after;
  }

  Block* block_ = nullptr;
  std::uint8_t* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace meshcrypt::scpd
