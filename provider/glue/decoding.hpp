// What decoders of keys share. Each takes DER: the default provider's decoders strip PEM and encryption first.
//
// A decoder that succeeds without delivering a key says that the input is somebody else's. One that fails ends the
// search, and its error is the one that the application sees.
#pragma once

#include <array>

#include "provider/glue/container.hpp"
#include "provider/glue/family.hpp"
#include "provider/glue/operations.hpp"

namespace meshcrypt {

// One element of DER from the input and no more, or the first der::max_key_size bytes of a longer one.
class KeyInput {
 public:
  KeyInput(const Provider& provider, OSSL_CORE_BIO* in);
  KeyInput(const KeyInput&) = delete;
  KeyInput& operator=(const KeyInput&) = delete;
  ~KeyInput() { ct::wipe(buffer_.data(), size_); }

  [[nodiscard]] Bytes bytes() const { return {buffer_.data(), size_}; }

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

// One call to decode.
struct DecodeRequest {
  const Provider& provider;
  Container container;
  const KeyInput& input;
  int selection;
  OSSL_CALLBACK* callback;
  void* argument;
};

// A family of key types has two decoders, one for each container. They have no state, so the provider is their context.
// `PrivateParts` is the selection that the one for PKCS#8 serves.
template <int (*Decode)(const DecodeRequest&), OSSL_FUNC_keymgmt_export_fn* Export, int PrivateParts>
class DecoderPair {
 public:
  static void offer(AlgorithmLists& lists, const char* names) {
    using enum Container;
    lists.add(OSSL_OP_DECODER,
              {names, "provider=meshcrypt,input=der,structure=PrivateKeyInfo", table<private_key_info>.get(), nullptr});
    lists.add(OSSL_OP_DECODER, {names, "provider=meshcrypt,input=der,structure=SubjectPublicKeyInfo",
                                table<subject_public_key_info>.get(), nullptr});
  }

 private:
  template <Container Kind>
  static int does_selection(void* /*provider*/, int selection) {
    return codec_serves(Kind == Container::private_key_info ? PrivateParts : OSSL_KEYMGMT_SELECT_PUBLIC_KEY, selection);
  }

  template <Container Kind>
  static int decode(void* context, OSSL_CORE_BIO* in, int selection, OSSL_CALLBACK* callback, void* argument,
                    OSSL_PASSPHRASE_CALLBACK* /*ask*/, void* /*ask_argument*/) {
    if (does_selection<Kind>(context, selection) == 0) return 1;
    const KeyInput input{as<Provider>(context), in};
    return Decode({as<Provider>(context), Kind, input, selection, callback, argument});
  }

  // For key management in another provider, which cannot load our object.
  static int export_object(void* /*provider*/, const void* reference, std::size_t size, OSSL_CALLBACK* callback,
                           void* argument) {
    return size == sizeof(void*) && Export(as<void*>(reference), OSSL_KEYMGMT_SELECT_ALL, callback, argument) != 0;
  }

  template <Container Kind>
  static inline const DispatchTable<DecoderFunctions> table{{
      .create = +[](void* provider) { return provider; },
      .free = +[](void* /*provider*/) {},
      .does_selection = does_selection<Kind>,
      .decode = decode<Kind>,
      .export_object = export_object,
  }};
};

}  // namespace meshcrypt
