#include "provider/gcm/evp/cipher.hpp"

#include <openssl/crypto.h>
#include <openssl/rand.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

namespace meshcrypt::gcm {
namespace {

constexpr std::size_t explicit_iv_size = EVP_GCM_TLS_EXPLICIT_IV_LEN;
constexpr std::size_t record_overhead = explicit_iv_size + block_size;

// The key's tables follow the context in one allocation, as their size differs fivefold between kernels.
std::size_t allocation_size(const Kernel& kernel) { return sizeof(Cipher) + tables_alignment + kernel.tables_size; }

}  // namespace

Cipher::Cipher(const Provider& provider, const Kernel& kernel, std::size_t key_size)
    : provider_(&provider), key_{&kernel}, key_size_(key_size) {}

Cipher* Cipher::make(const Provider& provider, const Kernel& kernel, std::size_t key_size) {
  return Cipher{provider, kernel, key_size}.duplicate();
}

Cipher* Cipher::duplicate() const {
  const std::size_t size = allocation_size(*key_.kernel);
  void* memory = OPENSSL_malloc(size);
  if (memory == nullptr) {
    provider_->fail(Reason::out_of_memory, "%zu bytes", size);
    return nullptr;
  }
  auto* copy = new (memory) Cipher{*this};
  void* tables = copy + 1;
  std::size_t room = size - sizeof(Cipher);
  copy->key_.tables = std::align(tables_alignment, key_.kernel->tables_size, tables, room);
  if (has_key_) std::memcpy(tables, key_.tables, key_.kernel->tables_size);
  return copy;
}

void Cipher::destroy(void* cipher) {
  if (cipher == nullptr) return;
  ct::wipe(cipher, allocation_size(*static_cast<Cipher*>(cipher)->key_.kernel));
  OPENSSL_free(cipher);
}

bool Cipher::init(Direction direction, Bytes key, Bytes iv) {
  if (key.data() != nullptr && key.size() != key_size_) {
    return provider_->fail(Reason::bad_key_length, "the key has %zu bytes, not %zu", key.size(), key_size_);
  }
  if (iv.data() != nullptr) {
    if (iv.size() != iv_size_ && !set_iv_size(iv.size())) return false;
    std::memmove(iv_.data(), iv.data(), iv.size());
    phase_ = Phase::iv_given;
  }
  if (key.data() != nullptr) {
    key_.set(key);
    has_key_ = true;
    counted_ivs_ = 0;
    // The new key may be the old one, so starting again could repeat the key stream.
    if (phase_ == Phase::started) phase_ = Phase::iv_spent;
  }
  direction_ = direction;
  return true;
}

bool Cipher::set_iv_size(std::size_t size) {
  if (size == 0 || size > max_iv_size) {
    return provider_->fail(Reason::bad_iv, "an IV has 1 to %zu bytes, not %zu", max_iv_size, size);
  }
  if (size != iv_size_) {
    iv_size_ = size;
    if (phase_ != Phase::no_iv) phase_ = Phase::iv_dropped;
    has_fixed_iv_ = false;
  }
  return true;
}

bool Cipher::get_iv(Bytes& iv) const {
  iv = {iv_.data(), iv_size_};
  return has_iv() || provider_->fail(Reason::bad_iv, "no IV has been set");
}

bool Cipher::set_tag(Bytes tag) {
  if (tag.empty() || tag.size() > block_size) {
    return provider_->fail(tag.empty() ? Reason::bad_tag : Reason::bad_parameter, "a tag has 1 to 16 bytes, not %zu",
                           tag.size());
  }
  if (direction_ == Direction::encrypt) return provider_->fail(Reason::bad_tag, "only a decrypter is given a tag");
  std::memcpy(tag_.data(), tag.data(), tag.size());
  tag_size_ = tag.size();
  has_tag_ = true;
  return true;
}

bool Cipher::get_tag(MutableBytes tag) const {
  if (direction_ != Direction::encrypt || !has_tag_) {
    return provider_->fail(Reason::bad_tag, "there is no tag until a message has been encrypted and finished");
  }
  if (tag.empty() || tag.size() > block_size) {
    return provider_->fail(Reason::bad_tag, "a tag has 1 to 16 bytes, not %zu", tag.size());
  }
  std::memcpy(tag.data(), tag_.data(), tag.size());
  return true;
}

bool Cipher::update(Bytes in, std::uint8_t* out, std::size_t& written) {
  written = 0;
  if (has_record_header_) [[unlikely]] {
    has_record_header_ = false;
    if (out == nullptr || out != in.data())
      return provider_->fail(Reason::cipher_failed, "a TLS record is worked in place");
    const bool done = crypt_record({out, in.size()}, written);
    if (has_iv()) phase_ = Phase::iv_spent;
    return done;
  }
  if (phase_ != Phase::started && !start()) return false;
  if (in.data() == nullptr) return finish();
  if (!check(out == nullptr ? message_.authenticate(key_, in) : message_.crypt(key_, direction_, in, out)))
    return false;
  written = in.size();
  return true;
}

inline bool Cipher::check_key() const {
  return has_key_ || provider_->fail(Reason::cipher_failed, "no key has been set");
}

// Only an encrypter that was never given an IV draws one, and none shorter than SP 800-38D, 8.2.2, allows.
bool Cipher::draw_iv() {
  if (phase_ == Phase::iv_spent) return provider_->fail(Reason::cipher_failed, "the message is over; set a new IV");
  if (phase_ == Phase::iv_dropped || direction_ == Direction::decrypt) {
    return provider_->fail(Reason::cipher_failed, "no IV has been set");
  }
  if (iv_size_ < standard_iv_size) {
    return provider_->fail(Reason::cipher_failed, "no IV has been set, and a random one needs at least 12 bytes");
  }
  return RAND_bytes_ex(provider_->library(), iv_.data(), iv_size_, 0) > 0 ||
         provider_->fail(Reason::random_failure, "cannot choose an IV");
}

inline bool Cipher::start() {
  if (!check_key()) return false;
  if (phase_ != Phase::iv_given && !draw_iv()) return false;
  message_.start(key_, {iv_.data(), iv_size_});
  phase_ = Phase::started;
  if (direction_ == Direction::encrypt) has_tag_ = false;
  return true;
}

inline bool Cipher::check(Outcome outcome) const {
  if (outcome == Outcome::aad_after_text) {
    return provider_->fail(Reason::cipher_failed, "associated data must come before the text");
  }
  return outcome == Outcome::done ||
         provider_->fail(Reason::cipher_failed, "GCM takes 2^36 - 32 bytes of text and 2^61 - 1 of associated data");
}

// A wrong tag leaves the error queue alone, as with the default provider. Callers that drop a forged packet and carry
// on, such as OpenSSL's QUIC, never clear the queue, and SSL_get_error() would then report the connection as broken.
inline bool Cipher::finish() {
  if (direction_ == Direction::decrypt && !has_tag_) {
    return provider_->fail(Reason::bad_tag, "set the tag before finishing a decryption");
  }
  phase_ = Phase::iv_spent;
  if (direction_ == Direction::decrypt) return message_.verify(key_, {tag_.data(), tag_size_});
  message_.finish(key_, tag_);
  tag_size_ = block_size;
  has_tag_ = true;
  return true;
}

bool Cipher::set_fixed_iv(Bytes fixed) {
  if (fixed.size() < EVP_GCM_TLS_FIXED_IV_LEN || iv_size_ < explicit_iv_size ||
      fixed.size() > iv_size_ - explicit_iv_size) {
    return provider_->fail(Reason::bad_parameter, "an IV's fixed field has at least 4 bytes, and leaves at least 8");
  }
  auto iv = iv_;
  std::ranges::copy(fixed, iv.begin());
  if (direction_ == Direction::encrypt &&
      RAND_bytes_ex(provider_->library(), &iv[fixed.size()], iv_size_ - fixed.size(), 0) <= 0) {
    return provider_->fail(Reason::random_failure, "cannot choose an IV");
  }
  return set_whole_iv(iv.data());
}

bool Cipher::set_whole_iv(const std::uint8_t* iv) {
  if (iv_size_ < explicit_iv_size) return provider_->fail(Reason::bad_iv, "an IV that counts has at least 8 bytes");
  std::memmove(iv_.data(), iv, iv_size_);
  has_fixed_iv_ = true;
  phase_ = Phase::iv_given;
  return true;
}

bool Cipher::check_counted_iv() const {
  return check_key() && (has_fixed_iv_ || provider_->fail(Reason::bad_iv, "the IV's fixed field has not been set"));
}

bool Cipher::next_iv(MutableBytes end) {
  if (!check_counted_iv()) return false;
  if (counted_ivs_ == UINT64_MAX) return provider_->fail(Reason::too_many_records, "this key has used up its IVs");
  ++counted_ivs_;
  phase_ = Phase::iv_given;
  if (!start()) return false;
  std::memcpy(end.data(), &iv_[iv_size_ - end.size()], end.size());
  std::uint8_t* count = &iv_[iv_size_ - explicit_iv_size];
  store_word<std::endian::big>(count, load_word<std::endian::big, std::uint64_t>(count) + 1);
  return true;
}

bool Cipher::receive_iv(Bytes end) {
  if (!check_counted_iv()) return false;
  if (direction_ == Direction::encrypt) return provider_->fail(Reason::bad_iv, "only a decrypter is given an IV's end");
  if (end.size() > iv_size_) return provider_->fail(Reason::bad_iv, "%zu bytes are more than the IV has", end.size());
  std::ranges::copy(end, iv_.begin() + (iv_size_ - end.size()));
  phase_ = Phase::iv_given;
  return start();
}

// The header ends with a length. The caller's includes the explicit IV and, if it is there yet, the tag. The one that
// is authenticated is the text's alone.
bool Cipher::set_record_header(Bytes header) {
  if (header.size() != record_header_.size()) {
    return provider_->fail(Reason::bad_record_header, "a TLS record header has 13 bytes, not %zu", header.size());
  }
  const std::size_t overhead = direction_ == Direction::encrypt ? explicit_iv_size : record_overhead;
  const std::size_t length = header[11] << 8 | header[12];
  if (length < overhead)
    return provider_->fail(Reason::bad_record_header, "a TLS record of %zu bytes is too short", length);
  std::ranges::copy(header, record_header_.begin());
  record_header_[11] = static_cast<std::uint8_t>((length - overhead) >> 8);
  record_header_[12] = static_cast<std::uint8_t>(length - overhead);
  record_padding_ = block_size;
  has_record_header_ = true;
  return true;
}

// A record is the explicit IV, the text and the tag (RFC 5288).
bool Cipher::crypt_record(MutableBytes record, std::size_t& written) {
  if (record.size() < record_overhead) {
    return provider_->fail(Reason::cipher_failed, "a TLS record of %zu bytes is too short", record.size());
  }
  const MutableBytes iv = record.first(explicit_iv_size);
  const MutableBytes text = record.subspan(explicit_iv_size, record.size() - record_overhead);
  const bool encrypting = direction_ == Direction::encrypt;
  if (!(encrypting ? next_iv(iv) : receive_iv(iv)) || !check(message_.authenticate(key_, record_header_)) ||
      !check(message_.crypt(key_, direction_, text, text.data()))) {
    return false;
  }
  if (encrypting) {
    Block tag;
    message_.finish(key_, tag);
    std::ranges::copy(tag, text.end());
  } else if (!message_.verify(key_, record.last(block_size))) {
    ct::wipe(text.data(), text.size());
    return provider_->fail(Reason::cipher_failed, "the TLS record is not authentic");
  }
  written = encrypting ? record.size() : text.size();
  return true;
}

}  // namespace meshcrypt::gcm
