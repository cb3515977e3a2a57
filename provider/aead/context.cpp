#include "provider/aead/context.hpp"

#include <memory>

#include "provider/aead/params.hpp"

namespace meshcrypt::aead {

const OSSL_PARAM Context::gettable[] = {MESHCRYPT_AEAD_GETTABLE, OSSL_PARAM_END};
const OSSL_PARAM Context::settable[] = {
    MESHCRYPT_AEAD_SETTABLE,
    OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_KEYLEN, nullptr),
    OSSL_PARAM_END,
};

void Context::move_tables(void* end) {
  std::size_t room = tables_alignment + tables_size_;
  std::align(tables_alignment, tables_size_, end, room);
  if (has_key_) std::memcpy(end, tables_, tables_size_);
  tables_ = end;
}

bool Context::init(Direction direction, Bytes key, Bytes iv) {
  if (phase_ == Phase::started && direction != direction_) phase_ = Phase::iv_spent;
  return take_key_and_iv(direction, key, iv);
}

bool Context::take_key_and_iv(Direction direction, Bytes key, Bytes iv) {
  if (key.data() != nullptr && key.size() != key_size_) {
    return provider_->fail(Reason::bad_key_length, "the key has %zu bytes, not %zu", key.size(), key_size_);
  }
  if (iv.data() != nullptr) {
    if (iv.size() != iv_size_ && !set_iv_size(iv.size())) return false;
    std::memmove(iv_.data(), iv.data(), iv.size());
    phase_ = Phase::iv_given;
  }
  if (key.data() != nullptr) {
    has_key_ = true;
    // The new key may be the old one, so starting again could repeat the key stream.
    if (phase_ == Phase::started) phase_ = Phase::iv_spent;
  }
  direction_ = direction;
  return true;
}

bool Context::set_iv_size(std::size_t size) {
  const std::size_t least = profile_->min_iv_size;
  const std::size_t most = profile_->max_iv_size;
  if (size < least || size > most) {
    return least == most ? provider_->fail(Reason::bad_iv, "an IV has %zu bytes, not %zu", least, size)
                         : provider_->fail(Reason::bad_iv, "an IV has %zu to %zu bytes, not %zu", least, most, size);
  }
  if (size != iv_size_ && phase_ != Phase::no_iv) phase_ = Phase::iv_dropped;
  iv_size_ = size;
  return true;
}

bool Context::get_iv(Bytes& iv) const {
  iv = this->iv();
  return has_iv() || provider_->fail(Reason::bad_iv, "no IV has been set");
}

bool Context::set_tag_size(std::size_t size) {
  if (size == tag_size_) return true;
  if (!check_tag_size(size, Reason::bad_tag_size)) return false;
  if (phase_ == Phase::started) {
    return provider_->fail(Reason::bad_tag_size, "the message began with a tag of %zu bytes, not %zu", tag_size_, size);
  }
  tag_size_ = size;
  tag_state_ = Tag::none;
  return true;
}

void Context::take_tag(Bytes tag) {
  std::memcpy(tag_.data(), tag.data(), tag.size());
  tag_size_ = tag.size();
  tag_state_ = Tag::given;
}

bool Context::set_tag(Bytes tag) {
  if (tag.data() == nullptr) return set_tag_size(tag.size());
  if (encrypting()) return provider_->fail(Reason::unwanted_tag, "only a decrypter is given a tag");
  if (tag.size() != tag_size_) {
    return provider_->fail(Reason::bad_tag_size, "the tag has %zu bytes, not %zu; set its length first", tag.size(),
                           tag_size_);
  }
  take_tag(tag);
  return true;
}

bool Context::get_tag(MutableBytes tag) const {
  if (tag.size() != tag_size_) {
    return provider_->fail(Reason::bad_tag_size, "the tag has %zu bytes, not %zu", tag_size_, tag.size());
  }
  if (!encrypting() || tag_state_ != Tag::made || phase_ != Phase::iv_spent) {
    return provider_->fail(Reason::no_tag, "there is no tag until a message has been encrypted and finished");
  }
  std::memcpy(tag.data(), tag_.data(), tag.size());
  return true;
}

bool Context::set_others(const OSSL_PARAM params[]) const {
  const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_CIPHER_PARAM_KEYLEN);
  std::size_t size = key_size_;
  if (param != nullptr && !take_size(*provider_, *param, size)) return false;
  return size == key_size_ ||
         provider_->fail(Reason::bad_key_length, "the key has %zu bytes, not %zu", key_size_, size);
}

bool Context::check_ready() const {
  if (!check_key()) return false;
  if (phase_ == Phase::iv_spent) return provider_->fail(Reason::cipher_failed, "the message is over; set a new IV");
  return has_iv() || provider_->fail(Reason::cipher_failed, "no IV has been set");
}

bool Context::check_tag_size(std::size_t size, Reason reason) const {
  return (size <= block_size && (profile_->tag_sizes >> size & 1) != 0) ||
         provider_->fail(reason, "a tag has %s, not %zu", profile_->tag_sizes_in_words, size);
}

bool Context::check_room(const Output& out, std::size_t size) const {
  const std::size_t room = out.data == nullptr ? 0 : out.room;
  return room >= size || provider_->fail(Reason::buffer_too_small, "%zu bytes for %zu of output", room, size);
}

bool Context::check_tag_given() const {
  return encrypting() || tag_state_ == Tag::given ||
         provider_->fail(Reason::bad_tag, "set the tag before finishing a decryption");
}

void Context::begin_message() {
  phase_ = Phase::started;
  if (tag_state_ == Tag::made) tag_state_ = Tag::none;
}

// A wrong tag leaves the error queue alone, as with the default provider. Callers that drop a forged packet and carry
// on, such as OpenSSL's QUIC, never clear the queue, and SSL_get_error() would then report the connection as broken.
bool Context::end_message(const Block& tag) {
  phase_ = Phase::iv_spent;
  if (!encrypting()) return tags_agree(tag, tag_, tag_size_);
  tag_ = tag;
  tag_state_ = Tag::made;
  return true;
}

// The registers still hold the right tag, and a variadic call may save them all on the stack.
bool refuse_forgery(const Provider& provider, MutableBytes text, const char* what) {
  if (!text.empty()) ct::wipe(text.data(), text.size());
  return ct::then_wipe_stack<4096>(
      [&] { return provider.fail(Reason::cipher_failed, "the %s is not authentic", what); });
}

}  // namespace meshcrypt::aead
