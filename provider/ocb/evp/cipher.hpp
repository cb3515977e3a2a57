// An OCB context, around one Message.
#pragma once

#include "provider/aead/context.hpp"
#include "provider/ocb/message.hpp"

namespace meshcrypt::ocb {

class Cipher : public aead::Context {
 public:
  Cipher(const Provider& provider, const aead::Profile& facts, std::size_t key_size, const Kernel& kernel)
      : Context(provider, facts, key_size, kernel.tables_size), kernel_(&kernel) {}

  void set_key(Bytes key);

  // Writes whole blocks, and finish() the rest, which it wipes if the tag is wrong.
  bool update(Bytes in, const aead::Output& out);
  bool finish(const aead::Output& out);
  // Writes all of its text, so that one which is not whole blocks is the last. Finishes if there is no input.
  bool one_shot(Bytes in, const aead::Output& out);

 private:
  [[nodiscard]] Key key() const { return {kernel_, tables_}; }
  bool start();

  Message message_;
  const Kernel* kernel_;
  bool text_has_ended_ = false;
};

}  // namespace meshcrypt::ocb
