// A CCM context: its order of calls, around one Message.
#pragma once

#include <optional>

#include "provider/aead/tls_record.hpp"
#include "provider/ccm/message.hpp"

namespace meshcrypt::ccm {

class Cipher : public aead::Context {
 public:
  Cipher(const Provider& provider, const aead::Profile& facts, std::size_t key_size, const Kernel& kernel)
      : Context(provider, facts, key_size, kernel.cipher.prepared_size), kernel_(&kernel) {}

  bool init(Direction direction, Bytes key, Bytes iv);
  void set_key(Bytes key) const { this->key().set(key); }

  // A tag that is given sets the size too, and serves one message. One that is made can be fetched once.
  bool set_tag(Bytes tag);
  bool get_tag(MutableBytes tag);

  bool get_other(OSSL_PARAM& param) const;
  bool set_others(const OSSL_PARAM params[]);
  static const OSSL_PARAM gettable[], settable[];

  // With neither input nor output, the input's size declares the text's. A wrong tag fails the update of the text,
  // which wipes its output. After a record's header, the input is the record.
  bool update(Bytes in, const aead::Output& out);
  // Works an empty text if no other came.
  bool finish(const aead::Output& out);
  bool one_shot(Bytes in, const aead::Output& out);

 private:
  enum class Text { awaited, done, failed };

  [[nodiscard]] Key key() const { return {kernel_, tables_}; }
  bool check_text_size(std::size_t size) const;
  bool declare(std::size_t size);
  bool authenticate(Bytes aad);
  bool crypt(Bytes in, const aead::Output& out);
  bool crypt_record(Bytes record, const aead::Output& out);

  Message message_;
  const Kernel* kernel_;
  aead::RecordHeader header_;
  std::optional<std::uint32_t> declared_size_;
  Text text_ = Text::awaited;
  bool has_fixed_iv_ = false;
};

}  // namespace meshcrypt::ccm
