#include "provider/legacy/evp/hummingbird_family.hpp"

#include <meshcrypt.h>

#include "provider/aead/functions.hpp"
#include "provider/legacy/hummingbird2.hpp"

namespace meshcrypt::legacy {

class HummingbirdFamily::Cipher : public aead::Context {
 public:
  Cipher(const Provider& provider, const aead::Profile& facts, std::size_t key_size, std::nullptr_t /*kernel*/)
      : Context(provider, facts, key_size, 0) {}

  void set_key(Bytes key) { state_.set_key(key); }

  bool update(Bytes in, const aead::Output& out) {
    if (in.empty()) return true;
    if (in.data() == nullptr || in.size() % Hummingbird2::word_size != 0) {
      return provider_->fail(Reason::cipher_failed, "Hummingbird-2 takes whole 16-bit words in each update");
    }
    if (!start()) return false;
    if (out.data == nullptr) {
      if (!keep(in)) return false;
    } else {
      if (!check_room(out, in.size())) return false;
      state_.crypt(direction_, in, out.data);
    }
    out.written = in.size();
    return true;
  }

  bool finish(const aead::Output& /*out*/) {
    return start() && check_tag_given() && end_message(state_.finish({aad_.data(), aad_size_}, tag_size_));
  }

  bool one_shot(Bytes in, const aead::Output& out) { return in.data() == nullptr ? finish(out) : update(in, out); }

 private:
  bool start() {
    if (phase_ == Phase::started) return true;
    if (!check_ready()) return false;
    state_.start(iv());
    aad_size_ = 0;
    begin_message();
    return true;
  }

  // EVP callers give the associated data first, and the cipher takes it last.
  bool keep(Bytes aad) {
    if (aad.size() > aad_.size() - aad_size_) {
      return provider_->fail(Reason::cipher_failed, "Hummingbird-2 takes %zu bytes of associated data", aad_.size());
    }
    std::memcpy(&aad_[aad_size_], aad.data(), aad.size());
    aad_size_ += aad.size();
    return true;
  }

  Hummingbird2 state_;
  std::size_t aad_size_ = 0;
  std::array<std::uint8_t, 4096> aad_{};
};

namespace {

constexpr aead::Profile hummingbird_profile{
    .mode = EVP_CIPH_STREAM_CIPHER,
    .min_iv_size = Hummingbird2::iv_size,
    .max_iv_size = Hummingbird2::iv_size,
    .stated_iv_size = Hummingbird2::iv_size,
    .tag_sizes = 0x15554,
    .tag_sizes_in_words = "an even 2 to 16 bytes",
};

}  // namespace

bool HummingbirdFamily::offer(AlgorithmLists& lists) {
  aead::Algorithm<HummingbirdFamily, hummingbird_profile, Hummingbird2::key_size>::add_to(
      lists, "HUMMINGBIRD-2", "meshcrypt Hummingbird-2, historical and weak", MESHCRYPT_LEGACY_QUERY_REQUIRE);
  return true;
}

}  // namespace meshcrypt::legacy
