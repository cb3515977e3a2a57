// Decoders from DER. The default provider's decoders strip PEM and encryption first.
#include <openssl/core_names.h>
#include <openssl/core_object.h>
#include <openssl/params.h>

#include "provider/glue/dispatch.hpp"
#include "provider/glue/memory.hpp"
#include "provider/rawkey/container.hpp"
#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {
namespace {

// One container's worth of input. It reads only the head until that shows a key of ours.
class Input {
 public:
  Input(const Provider& provider, Container container, OSSL_CORE_BIO* in)
      : provider_(provider), container_(container), in_(in) {
    read_up_to(head_size);
  }
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() { ct::wipe(buffer_.data(), size_); }

  [[nodiscard]] bool holds(const KeyType& type) const { return claimed_size(container_, type, bytes()).has_value(); }

  // Of a type that it holds. Raises an error if it gives nothing.
  std::optional<Bytes> raw_key(const KeyType& type) {
    const std::size_t size = *claimed_size(container_, type, bytes());
    Bytes raw;
    if (size > max_container_size) {
      provider_.fail(Reason::limit_exceeded, "this %s key claims %zu bytes; the limit is %zu", type.name, size,
                     max_container_size);
    } else if (!read_up_to(size)) {
      provider_.fail(Reason::bad_encoding, "this %s key is truncated: it has %zu of %zu bytes", type.name, size_, size);
    } else if (const char* fault = unwrap(container_, type, bytes(), raw); fault != nullptr) {
      provider_.fail(Reason::bad_encoding, "this %s key is malformed: %s", type.name, fault);
    } else {
      return raw;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Bytes bytes() const { return {buffer_.data(), size_}; }

  bool read_up_to(std::size_t size) {
    const auto read = OSSL_FUNC_BIO_read_ex(provider_.core(OSSL_FUNC_BIO_READ_EX));
    for (std::size_t more = 0; size_ < size && read(in_, &buffer_[size_], size - size_, &more) == 1;) size_ += more;
    return size_ >= size;
  }

  const Provider& provider_;
  Container container_;
  OSSL_CORE_BIO* in_;
  std::size_t size_ = 0;
  std::array<std::uint8_t, max_container_size> buffer_;
};

// Success without a call back means that the input is somebody else's. Failure ends the search and keeps our error.
int decode_as(const Provider& provider, const KeyType& type, Container container, OSSL_CORE_BIO* in,
              OSSL_CALLBACK* callback, void* argument) {
  Input input{provider, container, in};
  if (!input.holds(type)) return 1;
  const std::optional<Bytes> raw = input.raw_key(type);
  Owned<Key> key{raw ? create<Key>(provider, provider, type) : nullptr};
  const bool is_private = container == Container::private_key_info;
  if (!key || !(is_private ? key->import(raw, std::nullopt) : key->import(std::nullopt, raw))) return 0;

  void* reference = key.release();  // null again once key management has loaded it
  int object_type = OSSL_OBJECT_PKEY;
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_int(OSSL_OBJECT_PARAM_TYPE, &object_type),
      OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, const_cast<char*>(type.name), 0),
      OSSL_PARAM_construct_octet_string(OSSL_OBJECT_PARAM_REFERENCE, static_cast<void*>(&reference), sizeof reference),
      OSSL_PARAM_END,
  };
  const int result = callback(params, argument);
  destroy<Key>(reference);
  return result;
}

template <const KeyType& Type, Container Kind>
int decode(void* provider, OSSL_CORE_BIO* in, int selection, OSSL_CALLBACK* callback, void* argument,
           OSSL_PASSPHRASE_CALLBACK* /*ask*/, void* /*ask_argument*/) {
  if (does_selection<Kind>(provider, selection) == 0) return 1;
  return decode_as(as<Provider>(provider), Type, Kind, in, callback, argument);
}

// For key management in another provider, which cannot load our object.
int export_object(void* /*provider*/, const void* reference, std::size_t size, OSSL_CALLBACK* callback,
                  void* argument) {
  return size == sizeof(void*) && export_key(as<void*>(reference), OSSL_KEYMGMT_SELECT_ALL, callback, argument) != 0;
}

// Decoders have no state, so the provider serves as their context.
void* new_context(void* provider) { return provider; }
void free_context(void* /*provider*/) {}

template <const KeyType& Type, Container Kind>
const OSSL_DISPATCH functions[] = {
    entry<OSSL_FUNC_decoder_newctx_fn>(OSSL_FUNC_DECODER_NEWCTX, new_context),
    entry<OSSL_FUNC_decoder_freectx_fn>(OSSL_FUNC_DECODER_FREECTX, free_context),
    entry<OSSL_FUNC_decoder_does_selection_fn>(OSSL_FUNC_DECODER_DOES_SELECTION, does_selection<Kind>),
    entry<OSSL_FUNC_decoder_decode_fn>(OSSL_FUNC_DECODER_DECODE, decode<Type, Kind>),
    entry<OSSL_FUNC_decoder_export_object_fn>(OSSL_FUNC_DECODER_EXPORT_OBJECT, export_object),
    end_of_dispatch,
};

}  // namespace

// OpenSSL's search for decoders is quadratic in their number, and every program that reads a key pays for it. These are
// the fewest that it will find.
Algorithms decoders() {
  static constexpr auto list = for_every_key_type([]<const KeyType & Type>() {
    return std::array{
        OSSL_ALGORITHM{Type.name, "provider=meshcrypt,input=der,structure=PrivateKeyInfo",
                       functions<Type, Container::private_key_info>, nullptr},
        OSSL_ALGORITHM{Type.name, "provider=meshcrypt,input=der,structure=SubjectPublicKeyInfo",
                       functions<Type, Container::subject_public_key_info>, nullptr},
    };
  });
  return list;
}

}  // namespace meshcrypt::rawkey
