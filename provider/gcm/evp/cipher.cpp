#include "provider/gcm/evp/cipher.hpp"

#include <openssl/rand.h>

#include <algorithm>

#include "provider/aead/params.hpp"

namespace meshcrypt::gcm {

using aead::explicit_iv_size;

const OSSL_PARAM Cipher::gettable[] = {
    MESHCRYPT_AEAD_GETTABLE,
    OSSL_PARAM_size_t(OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD, nullptr),
    OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_GET_IV_GEN, nullptr, 0),
    OSSL_PARAM_END,
};

const OSSL_PARAM Cipher::settable[] = {
    MESHCRYPT_AEAD_SETTABLE,
    OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_AAD, nullptr, 0),
    OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED, nullptr, 0),
    OSSL_PARAM_octet_string(OSSL_CIPHER_PARAM_AEAD_TLS1_SET_IV_INV, nullptr, 0),
    OSSL_PARAM_END,
};

bool Cipher::get_other(OSSL_PARAM& param) {
  if (aead::is(param, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD_PAD))
    return aead::give_size(*provider_, param, header_.padding());
  if (!aead::is(param, OSSL_CIPHER_PARAM_AEAD_TLS1_GET_IV_GEN)) return true;
  // No size, or too great a one, asks for the whole IV.
  const std::size_t size = param.data_size == 0 ? iv_size_ : std::min(param.data_size, iv_size_);
  if (!aead::check_bytes(*provider_, param) || !next_iv({static_cast<std::uint8_t*>(param.data), size})) return false;
  param.return_size = size;
  return true;
}

bool Cipher::set_others(const OSSL_PARAM params[]) {
  const OSSL_PARAM* end = nullptr;  // it takes effect after the fixed field
  for (const OSSL_PARAM* param = params; param->key != nullptr; ++param) {
    if (aead::is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_AAD)) {
      if (!aead::check_bytes(*provider_, *param) ||
          !header_.set(*provider_, Reason::bad_gcm_header, aead::bytes_of(*param), direction_, block_size)) {
        return false;
      }
    } else if (aead::is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_IV_FIXED)) {
      if (!aead::check_bytes(*provider_, *param)) return false;
      const auto* data = static_cast<const std::uint8_t*>(param->data);
      // A size of -1 stands for the whole IV.
      if (!(param->data_size == SIZE_MAX ? set_whole_iv(data) : set_fixed_iv({data, param->data_size}))) return false;
    } else if (aead::is(*param, OSSL_CIPHER_PARAM_AEAD_TLS1_SET_IV_INV)) {
      end = param;
    }
  }
  return end == nullptr || (aead::check_bytes(*provider_, *end) && receive_iv(aead::bytes_of(*end)));
}

void Cipher::set_key(Bytes key) {
  this->key().set(key);
  counted_ivs_ = 0;
}

bool Cipher::set_tag(Bytes tag) {
  if (tag.data() == nullptr) return provider_->fail(Reason::bad_parameter, "'tag' has no data");
  if (!check_tag_size(tag.size(), tag.empty() ? Reason::bad_tag : Reason::bad_parameter)) return false;
  if (encrypting()) return provider_->fail(Reason::bad_tag, "only a decrypter is given a tag");
  take_tag(tag);
  return true;
}

bool Cipher::get_tag(MutableBytes tag) const {
  if (!encrypting() || tag_state_ != Tag::made) {
    return provider_->fail(Reason::bad_tag, "there is no tag until a message has been encrypted and finished");
  }
  if (!check_tag_size(tag.size(), Reason::bad_tag)) return false;
  std::memcpy(tag.data(), tag_.data(), tag.size());
  return true;
}

bool Cipher::one_shot(Bytes in, const aead::Output& out) {
  if (out.data != nullptr && !check_room(out, in.size())) return false;
  if (header_.take()) [[unlikely]] {
    const bool done = crypt_record(in, out);
    if (has_iv()) phase_ = Phase::iv_spent;
    return done;
  }
  if (phase_ != Phase::started && !start()) return false;
  if (in.data() == nullptr) {
    if (encrypting()) tag_size_ = block_size;
    // As with the default provider, a context that has just sealed can open with the tag that it made.
    return (tag_state_ == Tag::made || check_tag_given()) && end_message(message_.finish(key()));
  }
  if (!check(out.data == nullptr ? message_.authenticate(key(), in) : message_.crypt(key(), direction_, in, out.data)))
    return false;
  out.written = in.size();
  return true;
}

// Only an encrypter that was never given an IV draws one, and none shorter than SP 800-38D, 8.2.2, allows.
bool Cipher::draw_iv() {
  if (iv_size_ < standard_iv_size) {
    return provider_->fail(Reason::cipher_failed, "no IV has been set, and a random one needs at least 12 bytes");
  }
  return RAND_bytes_ex(provider_->library(), iv_.data(), iv_size_, 0) > 0 ||
         provider_->fail(Reason::random_failure, "cannot choose an IV");
}

inline bool Cipher::start() {
  if (!(phase_ == Phase::no_iv && encrypting() ? check_key() && draw_iv() : check_ready())) return false;
  message_.start(key(), iv());
  phase_ = Phase::started;
  if (encrypting()) tag_state_ = Tag::none;
  return true;
}

inline bool Cipher::check(Outcome outcome) const {
  if (outcome == Outcome::aad_after_text) {
    return provider_->fail(Reason::cipher_failed, "associated data must come before the text");
  }
  return outcome == Outcome::done ||
         provider_->fail(Reason::cipher_failed, "GCM takes 2^36 - 32 bytes of text and 2^61 - 1 of associated data");
}

bool Cipher::set_fixed_iv(Bytes fixed) {
  if (fixed.size() < aead::fixed_iv_size || iv_size_ < explicit_iv_size || fixed.size() > iv_size_ - explicit_iv_size) {
    return provider_->fail(Reason::bad_parameter, "an IV's fixed field has at least 4 bytes, and leaves at least 8");
  }
  auto whole = iv_;
  std::ranges::copy(fixed, whole.begin());
  if (encrypting() && RAND_bytes_ex(provider_->library(), &whole[fixed.size()], iv_size_ - fixed.size(), 0) <= 0) {
    return provider_->fail(Reason::random_failure, "cannot choose an IV");
  }
  return set_whole_iv(whole.data());
}

bool Cipher::set_whole_iv(const std::uint8_t* iv) {
  if (iv_size_ < explicit_iv_size) return provider_->fail(Reason::bad_iv, "an IV that counts has at least 8 bytes");
  std::memmove(iv_.data(), iv, iv_size_);
  counting_iv_size_ = iv_size_;
  phase_ = Phase::iv_given;
  return true;
}

bool Cipher::check_counted_iv() const {
  return check_key() &&
         (counting_iv_size_ == iv_size_ || provider_->fail(Reason::bad_iv, "the IV's fixed field has not been set"));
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
  if (encrypting()) return provider_->fail(Reason::bad_iv, "only a decrypter is given an IV's end");
  if (end.size() > iv_size_) return provider_->fail(Reason::bad_iv, "%zu bytes are more than the IV has", end.size());
  std::ranges::copy(end, iv_.begin() + (iv_size_ - end.size()));
  phase_ = Phase::iv_given;
  return start();
}

bool Cipher::crypt_record(Bytes record, const aead::Output& out) {
  MutableBytes text;
  if (!find_record_text(*provider_, record, out, block_size, text)) return false;
  const MutableBytes iv_end{out.data, explicit_iv_size};
  return (encrypting() ? next_iv(iv_end) : receive_iv(iv_end)) &&
         check(message_.authenticate(key(), header_.bytes())) &&
         check(message_.crypt(key(), direction_, text, text.data())) &&
         end_record(*provider_, direction_, text, message_.finish(key()), block_size, out);
}

}  // namespace meshcrypt::gcm
