// A message that is kept whole, for a scheme that must hash something else first.
#pragma once

#include <openssl/buffer.h>

#include "asm/base/ct.hpp"
#include "provider/glue/memory.hpp"

namespace meshcrypt {

class MessageBuffer {
 public:
  static constexpr std::size_t max_size = std::size_t{1} << 30;

  [[nodiscard]] Bytes bytes() const {
    return buffer_ ? Bytes{reinterpret_cast<const std::uint8_t*>(buffer_->data), buffer_->length} : Bytes{};
  }

  void clear() { buffer_.reset(); }

  // If it returns false it has raised an error, and the message is as it was.
  [[nodiscard]] bool append(const Provider& provider, Bytes more) {
    const std::size_t size = bytes().size();
    if (more.empty()) return true;
    if (more.size() > max_size - size) {
      return provider.fail(Reason::limit_exceeded, "a message that comes in parts has at most %zu bytes", max_size);
    }
    if (!buffer_) buffer_.reset(BUF_MEM_new());
    if (!buffer_ || BUF_MEM_grow_clean(buffer_.get(), size + more.size()) == 0) {
      return provider.fail(Reason::out_of_memory, "a message of %zu bytes", size + more.size());
    }
    std::memcpy(buffer_->data + size, more.data(), more.size());
    return true;
  }

 private:
  Handle<BUF_MEM, BUF_MEM_free> buffer_;
};

}  // namespace meshcrypt
