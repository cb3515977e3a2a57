#include "provider/ocb/evp/cipher.hpp"

namespace meshcrypt::ocb {

void Cipher::set_key(Bytes key) {
  this->key().set(key);
  message_.forget_key();
}

inline bool Cipher::start() {
  if (phase_ == Phase::started) return true;
  if (!check_ready()) return false;
  message_.start(key(), iv(), tag_size_);
  text_has_ended_ = false;
  begin_message();
  return true;
}

bool Cipher::update(Bytes in, const aead::Output& out) {
  if (in.empty()) return true;
  if (in.data() == nullptr) return provider_->fail(Reason::cipher_failed, "OCB takes no declaration of a length");
  if (!start()) return false;
  const Stream& stream = out.data == nullptr ? message_.aad() : message_.text();
  if (!stream.has_room_for(in.size())) {
    return provider_->fail(Reason::cipher_failed, "OCB takes 2^52 - 1 bytes of text, and as much associated data");
  }
  const std::size_t size = stream.yield(in.size());
  if (out.data == nullptr) {
    message_.authenticate(key(), in);
  } else if (text_has_ended_) {
    return provider_->fail(Reason::cipher_failed, "the text ended with a part of a block");
  } else {
    if (!check_room(out, size)) return false;
    message_.crypt(key(), direction_, in, out.data);
  }
  out.written = size;
  return true;
}

bool Cipher::finish(const aead::Output& out) {
  if (!start()) return false;
  const std::size_t rest = message_.text().waiting_size;
  if (!check_tag_given() || !check_room(out, rest)) return false;
  message_.end_text(key(), direction_, out.data);
  if (!end_message(message_.finish(key()))) {
    if (rest != 0) ct::wipe(out.data, rest);
    return false;
  }
  out.written = rest;
  return true;
}

bool Cipher::one_shot(Bytes in, const aead::Output& out) {
  if (in.data() == nullptr) return finish(out);
  if (out.data == nullptr || in.empty()) return update(in, out);
  if (!start() || !check_room(out, in.size())) return false;
  if (message_.text().waiting_size != 0) {
    return provider_->fail(Reason::cipher_failed, "EVP_Cipher() cannot follow an update that left a part of a block");
  }
  if (!update(in, out)) return false;
  text_has_ended_ = out.written != in.size();
  message_.end_text(key(), direction_, out.data + out.written);
  return true;
}

}  // namespace meshcrypt::ocb
