#include "provider/ccm/evp/cipher.hpp"

#include "provider/aead/params.hpp"

namespace meshcrypt::ccm {

const OSSL_PARAM Cipher::gettable[] = {
    MESHCRYPT_AEAD_GETTABLE,
    OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD, nullptr),
    OSSL_PARAM_END,
};

const OSSL_PARAM Cipher::settable[] = {
    MESHCRYPT_AEAD_SETTABLE,
    OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_AAD, nullptr, 0),
    OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED, nullptr, 0),
    OSSL_PARAM_END,
};

bool Cipher::get_other(OSSL_PARAM& param) const {
  return !aead::is(param, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD) || aead::give_size(*provider_, param, header_.padding());
}

bool Cipher::set_others(const OSSL_PARAM params[]) {
  for (const OSSL_PARAM* param = params; param->key != nullptr; ++param) {
    if (aead::is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD)) {
      if (!aead::check_bytes(*provider_, *param) ||
          !header_.set(*provider_, Reason::bad_ccm_header, aead::bytes_of(*param), direction_, tag_size_)) {
        return false;
      }
    } else if (aead::is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED)) {
      if (!aead::check_bytes(*provider_, *param)) return false;
      if (param->data_size != aead::fixed_iv_size) {
        return provider_->fail(Reason::bad_iv, "an IV's fixed field has 4 bytes, not %zu", param->data_size);
      }
      std::memcpy(iv_.data(), param->data, aead::fixed_iv_size);
      has_fixed_iv_ = true;
    }
  }
  return true;
}

// Nothing depends on the direction until the text comes, so that may change at any time.
bool Cipher::init(Direction direction, Bytes key, Bytes iv) {
  const bool is_changed = key.data() != nullptr || direction != direction_;
  if (!take_key_and_iv(direction, key, iv)) return false;
  if (iv.data() != nullptr) {
    declared_size_.reset();
    text_ = Text::awaited;
  } else if (is_changed && text_ != Text::failed) {
    text_ = Text::awaited;  // so that finish() does not vouch for a message of the past
  }
  return true;
}

bool Cipher::set_tag(Bytes tag) {
  if (tag.data() == nullptr) return set_tag_size(tag.size());
  if (encrypting()) return provider_->fail(Reason::unwanted_ccm_tag, "only a decrypter is given a tag");
  if (!set_tag_size(tag.size())) return false;
  take_tag(tag);
  if (text_ == Text::done) text_ = Text::awaited;  // this is not the tag that was checked
  return true;
}

bool Cipher::get_tag(MutableBytes tag) {
  if (tag_state_ != Tag::made) {
    return provider_->fail(Reason::no_tag, "there is no tag until a text has been encrypted, and it is fetched once");
  }
  if (!Context::get_tag(tag)) return false;
  tag_state_ = Tag::none;
  return true;
}

bool Cipher::update(Bytes in, const aead::Output& out) {
  if (header_.take()) [[unlikely]] {
    const bool done = crypt_record(in, out);
    if (has_iv()) phase_ = Phase::iv_spent;
    text_ = Text::awaited;
    return done;
  }
  if (out.data == nullptr) {
    if (!(in.data() == nullptr ? declare(in.size()) : authenticate(in))) return false;
  } else if (in.data() == nullptr) {
    return finish(out);
  } else if (!crypt(in, out)) {
    text_ = Text::failed;
    return false;
  }
  out.written = in.size();
  return true;
}

bool Cipher::finish(const aead::Output& out) {
  if (text_ == Text::failed) return provider_->fail(Reason::cipher_failed, "the update of the text failed");
  return text_ == Text::done || crypt({}, out);
}

bool Cipher::one_shot(Bytes in, const aead::Output& out) {
  return in.data() == nullptr && in.empty() ? finish(out) : update(in, out);
}

inline bool Cipher::check_text_size(std::size_t size) const {
  const std::uint32_t most = max_text_size(iv_size_);
  return size <= most ||
         provider_->fail(Reason::cipher_failed, "with a nonce of %zu bytes a text has at most %u, not %zu", iv_size_,
                         unsigned{most}, size);
}

inline bool Cipher::declare(std::size_t size) {
  if (!check_ready() || !check_text_size(size)) return false;
  if (phase_ == Phase::started && size != declared_size_) {
    return provider_->fail(Reason::cipher_failed, "the text's length cannot change after the associated data");
  }
  declared_size_ = static_cast<std::uint32_t>(size);
  return true;
}

inline bool Cipher::authenticate(Bytes aad) {
  if (!check_ready()) return false;
  if (aad.empty()) return true;
  if (phase_ == Phase::started) return provider_->fail(Reason::cipher_failed, "CCM takes associated data in one piece");
  if (!declared_size_) {
    return provider_->fail(Reason::cipher_failed, "declare the text's length before the associated data");
  }
  message_.start(key(), iv(), tag_size_, *declared_size_, aad);
  begin_message();
  return true;
}

inline bool Cipher::crypt(Bytes in, const aead::Output& out) {
  if (!check_ready() || !check_room(out, in.size()) || !check_text_size(in.size())) return false;
  if (declared_size_ && in.size() != declared_size_) {
    return provider_->fail(Reason::cipher_failed, "CCM takes the text in one piece: %u bytes were declared, not %zu",
                           unsigned{*declared_size_}, in.size());
  }
  if (!encrypting() && tag_state_ != Tag::given && tag_size_ != 0) {
    return provider_->fail(Reason::cipher_failed, "set the tag before the text");
  }
  if (phase_ != Phase::started) message_.start(key(), iv(), tag_size_, static_cast<std::uint32_t>(in.size()), {});
  const bool is_authentic = end_message(message_.crypt(key(), direction_, in, out.data));
  if (!encrypting()) tag_state_ = Tag::none;
  if (!is_authentic) return aead::refuse_forgery(*provider_, {out.data, in.size()}, "message");
  text_ = Text::done;
  return true;
}

// The explicit part of the nonce is the record's sequence number, with which its header begins.
bool Cipher::crypt_record(Bytes record, const aead::Output& out) {
  MutableBytes text;
  if (!check_key() || !find_record_text(*provider_, record, out, tag_size_, text) || !check_room(out, record.size()) ||
      !check_text_size(text.size())) {
    return false;
  }
  if (iv_size_ != aead::fixed_iv_size + aead::explicit_iv_size || !(has_fixed_iv_ || has_iv())) {
    return provider_->fail(Reason::bad_iv, "a TLS record needs an IV of 12 bytes, with its fixed field set");
  }
  if (encrypting()) std::memcpy(out.data, header_.bytes().data(), aead::explicit_iv_size);
  std::memcpy(&iv_[aead::fixed_iv_size], out.data, aead::explicit_iv_size);
  message_.start(key(), iv(), tag_size_, static_cast<std::uint32_t>(text.size()), header_.bytes());
  begin_message();
  const Block& tag = message_.crypt(key(), direction_, text, text.data());
  return end_record(*provider_, direction_, text, tag, tag_size_, out);
}

}  // namespace meshcrypt::ccm
