#include "provider/gcm/message.hpp"

#include <algorithm>

#include "provider/aes/key.hpp"

namespace meshcrypt::gcm {

void Key::set(Bytes key) const {
  ct::then_wipe_stack<4096>([&] {
    const aes::Key cipher{&kernel->cipher, tables};
    cipher.set(key);
    Block h{};
    cipher.encrypt(h);
    kernel->set_hash_key(tables, h);
  });
}

void Message::start(const Key& key, Bytes iv) {
  digest_ = {};
  pending_size_ = 0;
  aad_size_ = text_size_ = 0;
  if (iv.size() == standard_iv_size) {
    std::memcpy(counter_.data(), iv.data(), standard_iv_size);
    store_word<std::endian::big, std::uint32_t>(&counter_[standard_iv_size], 1);
  } else {
    absorb(key, iv);
    finish_digest(key, 0, iv.size());
    counter_ = digest_;
    digest_ = {};
  }
  refill(key);
  std::memcpy(tag_mask_.data(), key_stream_.data(), block_size);
  key_stream_used_ = block_size;
}

Outcome Message::authenticate(const Key& key, Bytes aad) {
  if (text_size_ != 0) return Outcome::aad_after_text;
  if (aad.size() > max_aad_size - aad_size_) return Outcome::too_long;
  aad_size_ += aad.size();
  absorb(key, aad);
  return Outcome::done;
}

Outcome Message::crypt(const Key& key, Direction direction, Bytes in, std::uint8_t* out) {
  if (in.size() > max_text_size - text_size_) return Outcome::too_long;
  if (text_size_ == 0 && !in.empty()) pad();
  text_size_ += in.size();
  while (!in.empty()) {
    std::size_t done = 0;
    if (key_stream_used_ == batch_size && in.size() >= stride_size) {
      done = in.size() - in.size() % stride_size;
      crypt_strides(key, direction, in.first(done), out);
    } else {
      done = crypt_buffered(key, direction, in, out);
    }
    in = in.subspan(done);
    out += done;
  }
  return Outcome::done;
}

const Block& Message::finish(const Key& key) {
  finish_digest(key, aad_size_, text_size_);
  xor_bytes(digest_.data(), digest_.data(), tag_mask_.data(), block_size);
  key.kernel->cipher.clean_up();
  return digest_;
}

inline void Message::absorb(const Key& key, Bytes data) {
  if (data.size() > stride_size - pending_size_) [[unlikely]] {
    const std::size_t head = stride_size - pending_size_;
    std::memcpy(&pending_[pending_size_], data.data(), head);
    pending_size_ = stride_size;
    flush(key);
    const std::size_t whole = (data.size() - head) / stride_size * stride_size;
    key.kernel->hash(key.tables, digest_, data.data() + head, whole);
    data = data.subspan(head + whole);
  }
  std::memcpy(&pending_[pending_size_], data.data(), data.size());
  pending_size_ += data.size();
}

// Fills the last pending block with zeros.
inline void Message::pad() {
  std::memset(&pending_[pending_size_], 0, block_size);
  pending_size_ += -pending_size_ % block_size;
}

// The pending input is whole blocks.
inline void Message::flush(const Key& key) {
  key.kernel->hash(key.tables, digest_, pending_.data(), pending_size_);
  pending_size_ = 0;
}

inline void Message::finish_digest(const Key& key, std::uint64_t first_size, std::uint64_t second_size) {
  pad();
  store_word<std::endian::big>(&pending_[pending_size_], 8 * first_size);
  store_word<std::endian::big>(&pending_[pending_size_ + 8], 8 * second_size);
  pending_size_ += block_size;
  flush(key);
}

inline void Message::refill(const Key& key) {
  key.kernel->count(key.tables, counter_, zero_batch.data(), key_stream_.data(), batch_size);
  key_stream_used_ = 0;
}

// Goes as far as one batch of key stream lasts, and returns how far that is.
inline std::size_t Message::crypt_buffered(const Key& key, Direction direction, Bytes in, std::uint8_t* out) {
  if (key_stream_used_ == batch_size) refill(key);
  const std::size_t size = std::min(in.size(), batch_size - key_stream_used_);
  if (direction == Direction::decrypt) absorb(key, in.first(size));
  xor_bytes(out, in.data(), &key_stream_[key_stream_used_], size);
  if (direction == Direction::encrypt) absorb(key, {out, size});
  key_stream_used_ += size;
  return size;
}

inline void Message::crypt_strides(const Key& key, Direction direction, Bytes in, std::uint8_t* out) {
  const Kernel& kernel = *key.kernel;
  flush(key);
  if (kernel.hash_and_count == nullptr) {
    for (std::size_t done = 0; done < in.size(); done += stride_size) {
      if (direction == Direction::decrypt) kernel.hash(key.tables, digest_, &in[done], stride_size);
      kernel.count(key.tables, counter_, &in[done], out + done, stride_size);
      if (direction == Direction::encrypt) kernel.hash(key.tables, digest_, out + done, stride_size);
    }
    return;
  }
  if (direction == Direction::decrypt) {
    kernel.hash_and_count(key.tables, digest_, in.data(), counter_, in.data(), out, in.size());
    return;
  }
  // Ciphertext can be hashed only once it exists, so the hash runs a stride behind.
  const std::size_t rest = in.size() - stride_size;
  kernel.count(key.tables, counter_, in.data(), out, stride_size);
  kernel.hash_and_count(key.tables, digest_, out, counter_, in.data() + stride_size, out + stride_size, rest);
  kernel.hash(key.tables, digest_, out + rest, stride_size);
}

}  // namespace meshcrypt::gcm
