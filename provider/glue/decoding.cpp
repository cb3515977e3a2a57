#include "provider/glue/decoding.hpp"

#include <openssl/bio.h>
#include <openssl/core_names.h>
#include <openssl/core_object.h>
#include <openssl/params.h>

#include <utility>

namespace meshcrypt {
namespace {

long control(const Provider& provider, OSSL_CORE_BIO* bio, int command, long number) {
  return OSSL_FUNC_BIO_ctrl(provider.core(OSSL_FUNC_BIO_CTRL))(bio, command, number, nullptr);
}

}  // namespace

KeyInput::KeyInput(const Provider& provider, OSSL_CORE_BIO* in)
    : provider_(provider), in_(in), start_(control(provider, in, BIO_C_FILE_TELL, 0)) {
  // A header has a tag, a byte of length, and as many more as that one's low bits say if its high bit is set.
  if (!read_up_to(2) || (buffer_[1] >= 0x80 && !read_up_to(2 + (buffer_[1] & 0x7fU)))) return;
  const auto length = der::Reader{bytes()}.header(static_cast<der::Tag>(buffer_[0]));
  if (!length) return;
  claimed_ = size_ + *length;
  read_up_to(std::min(*claimed_, buffer_.size()));
}

bool KeyInput::read_up_to(std::size_t size) {
  const auto read = OSSL_FUNC_BIO_read_ex(provider_.core(OSSL_FUNC_BIO_READ_EX));
  for (std::size_t more = 0; size_ < size && read(in_, &buffer_[size_], size - size_, &more) == 1;) size_ += more;
  return size_ >= size;
}

bool KeyInput::require_whole(const char* type) const {
  const std::size_t claimed = claimed_.value_or(0);
  if (claimed > buffer_.size()) {
    return provider_.fail(Reason::limit_exceeded, "this %s key claims %zu bytes; the limit is %zu", type, claimed,
                          buffer_.size());
  }
  return size_ == claimed_ || provider_.fail(Reason::bad_encoding, "this %s key is truncated: it has %zu of %zu bytes",
                                             type, size_, claimed);
}

OSSL_CORE_BIO* KeyInput::rewound() const {
  control(provider_, in_, BIO_C_FILE_SEEK, start_);  // BIOs disagree on what this returns
  return control(provider_, in_, BIO_C_FILE_TELL, 0) == start_ ? in_ : nullptr;
}

int deliver_key(const char* type, void* key, OSSL_FUNC_keymgmt_free_fn* free, OSSL_CALLBACK* callback, void* argument) {
  int object_type = OSSL_OBJECT_PKEY;
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_int(OSSL_OBJECT_PARAM_TYPE, &object_type),
      OSSL_PARAM_construct_utf8_string(OSSL_OBJECT_PARAM_DATA_TYPE, const_cast<char*>(type), 0),
      OSSL_PARAM_construct_octet_string(OSSL_OBJECT_PARAM_REFERENCE, static_cast<void*>(&key), sizeof key),
      OSSL_PARAM_END,
  };
  const int result = callback(params, argument);
  free(key);
  return result;
}

void* load_key(const void* reference, std::size_t size) {
  return size == sizeof(void*) ? std::exchange(as<void*>(const_cast<void*>(reference)), nullptr) : nullptr;
}

}  // namespace meshcrypt
