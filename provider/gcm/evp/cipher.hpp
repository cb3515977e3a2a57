// A cipher context: the key, the IV and the tag as EVP callers set them, in whatever order, around one Message.
#pragma once

#include <openssl/evp.h>

#include "provider/gcm/message.hpp"
#include "provider/glue/provider.hpp"

namespace meshcrypt::gcm {

// The default provider's limit.
inline constexpr std::size_t max_iv_size = 128;

// A function that returns false has raised an error, unless it says otherwise.
class Cipher {
 public:
  // Both return null when memory runs out.
  static Cipher* make(const Provider& provider, const Kernel& kernel, std::size_t key_size);
  [[nodiscard]] Cipher* duplicate() const;
  static void destroy(void* cipher);

  [[nodiscard]] const Provider& provider() const { return *provider_; }
  [[nodiscard]] std::size_t key_size() const { return key_size_; }
  [[nodiscard]] std::size_t iv_size() const { return iv_size_; }
  [[nodiscard]] std::size_t tag_size() const { return tag_size_; }
  [[nodiscard]] std::size_t record_padding() const { return record_padding_; }

  // A null key or IV leaves the present one.
  bool init(Direction direction, Bytes key, Bytes iv);
  bool set_iv_size(std::size_t size);
  bool get_iv(Bytes& iv) const;
  bool set_tag(Bytes tag);
  bool get_tag(MutableBytes tag) const;

  // An encrypter with no IV draws one, which get_iv() then gives.
  //
  // Takes associated data if `out` is null, and finishes the message if `in` is. After set_record_header() it takes a
  // whole TLS record instead. A wrong tag at the finish raises no error: see finish().
  bool update(Bytes in, std::uint8_t* out, std::size_t& written);

  // TLS 1.2, DTLS and SSH build an IV from a fixed field and a count of messages (SP 800-38D, 8.2.1).
  // The rest of the IV starts random for an encrypter.
  bool set_fixed_iv(Bytes fixed);
  bool set_whole_iv(const std::uint8_t* iv);
  // Starts a message, gives the end of its IV, and counts.
  bool next_iv(MutableBytes end);
  // Starts a message on an IV whose end the peer sent.
  bool receive_iv(Bytes end);
  bool set_record_header(Bytes header);

 private:
  enum class Phase {
    no_iv,
    iv_dropped,  // by a change of its size
    iv_given,
    started,
    iv_spent,
  };

  Cipher(const Provider& provider, const Kernel& kernel, std::size_t key_size);
  Cipher(const Cipher&) = default;

  [[nodiscard]] bool has_iv() const { return phase_ != Phase::no_iv && phase_ != Phase::iv_dropped; }
  bool check_key() const;
  bool check_counted_iv() const;
  bool draw_iv();
  bool start();
  bool check(Outcome outcome) const;
  bool finish();
  bool crypt_record(MutableBytes record, std::size_t& written);

  Message message_;
  const Provider* provider_;
  Key key_;
  std::size_t key_size_;
  std::size_t iv_size_ = standard_iv_size;
  std::size_t tag_size_ = block_size;
  std::size_t record_padding_ = 0;
  std::uint64_t counted_ivs_ = 0;
  Direction direction_ = Direction::decrypt;
  Phase phase_ = Phase::no_iv;
  bool has_key_ = false;
  bool has_tag_ = false;
  bool has_fixed_iv_ = false;
  bool has_record_header_ = false;
  Block tag_{};
  std::array<std::uint8_t, max_iv_size> iv_{};
  std::array<std::uint8_t, EVP_AEAD_TLS1_AAD_LEN> record_header_{};
};

}  // namespace meshcrypt::gcm
