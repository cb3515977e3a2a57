// A GCM context: its rules for IVs, tags and TLS records, around one Message.
#pragma once

#include "provider/aead/tls_record.hpp"
#include "provider/gcm/message.hpp"

namespace meshcrypt::gcm {

inline constexpr aead::Profile profile{
    .mode = EVP_CIPH_GCM_MODE,
    .min_iv_size = 1,
    .max_iv_size = aead::max_iv_size,
    .stated_iv_size = standard_iv_size,
    .tag_sizes = 0x1fffe,
    .tag_sizes_in_words = "1 to 16 bytes",
};

class Cipher : public aead::Context {
 public:
  Cipher(const Provider& provider, const aead::Profile& facts, std::size_t key_size, const Kernel& kernel)
      : Context(provider, facts, key_size, kernel.tables_size), kernel_(&kernel) {}

  bool init(Direction direction, Bytes key, Bytes iv) { return take_key_and_iv(direction, key, iv); }
  void set_key(Bytes key);

  // A short tag is the start of the whole one, so its size is whatever the caller gives or asks for, at any time.
  bool set_tag(Bytes tag);
  bool get_tag(MutableBytes tag) const;

  bool get_other(OSSL_PARAM& param);
  bool set_others(const OSSL_PARAM params[]);
  static const OSSL_PARAM gettable[], settable[];

  // An encrypter with no IV draws one, which get_iv() then gives. After a record's header, the input is the record.
  bool update(Bytes in, const aead::Output& out) { return in.empty() || one_shot(in, out); }
  bool finish(const aead::Output& out) { return one_shot({}, out); }
  bool one_shot(Bytes in, const aead::Output& out);

 private:
  [[nodiscard]] Key key() const { return {kernel_, tables_}; }
  bool draw_iv();
  bool start();
  bool check(Outcome outcome) const;
  bool crypt_record(Bytes record, const aead::Output& out);

  // TLS 1.2, DTLS and SSH build an IV from a fixed field and a count of messages (SP 800-38D, 8.2.1).
  // The rest of the IV starts random for an encrypter.
  bool set_fixed_iv(Bytes fixed);
  bool set_whole_iv(const std::uint8_t* iv);
  bool check_counted_iv() const;
  // Starts a message, gives the end of its IV, and counts.
  bool next_iv(MutableBytes end);
  // Starts a message on an IV whose end the peer sent.
  bool receive_iv(Bytes end);

  Message message_;
  const Kernel* kernel_;
  aead::RecordHeader header_;
  std::uint64_t counted_ivs_ = 0;
  std::size_t counting_iv_size_ = 0;  // that of the IV when its fixed field was set
};

}  // namespace meshcrypt::gcm
