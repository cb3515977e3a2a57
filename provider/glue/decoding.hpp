// What decoders of keys share. Each takes DER: the default provider's decoders strip PEM and encryption first.
//
// A decoder that succeeds without delivering a key says that the input is somebody else's. One that fails ends the
// search, and its error is the one that the application sees.
#pragma once

#include <array>

#include "provider/glue/der.hpp"
#include "provider/glue/provider.hpp"

namespace meshcrypt {

// One element of DER from the input and no more, or the first der::max_key_size bytes of a longer one.
class KeyInput {
 public:
  KeyInput(const Provider& provider, OSSL_CORE_BIO* in);
  KeyInput(const KeyInput&) = delete;
  KeyInput& operator=(const KeyInput&) = delete;
  ~KeyInput() { ct::wipe(buffer_.data(), size_); }

  [[nodiscard]] Bytes bytes() const { return {buffer_.data(), size_}; }
  [[nodiscard]] bool is_whole() const { return size_ == claimed_; }

  // Raises an error about a key of this type unless it is whole.
  [[nodiscard]] bool require_whole(const char* type) const;

  // The input from its start again, for another provider's decoder. Null if it cannot seek.
  [[nodiscard]] OSSL_CORE_BIO* rewound() const;

 private:
  bool read_up_to(std::size_t size);

  const Provider& provider_;
  OSSL_CORE_BIO* in_;
  long start_;
  std::optional<std::size_t> claimed_;
  std::size_t size_ = 0;
  std::array<std::uint8_t, der::max_key_size> buffer_;
};

// Offers a key to the key management of that name, which takes it over by load_key(). Otherwise it is freed.
int deliver_key(const char* type, void* key, OSSL_FUNC_keymgmt_free_fn* free, OSSL_CALLBACK* callback, void* argument);
OSSL_FUNC_keymgmt_load_fn load_key;

// Our decoders have no state, so the provider serves as their context.
inline void* new_decoder(void* provider) { return provider; }
inline void free_decoder(void* /*provider*/) {}

}  // namespace meshcrypt
