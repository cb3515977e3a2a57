// Ownership of OpenSSL's objects and of secrets, and OpenSSL's failures as exceptions.
#pragma once

#include <openssl/evp.h>
#include <openssl/x509.h>

#include <memory>
#include <string>
#include <string_view>

#include "tools/common/error.hpp"

namespace meshcrypt::tools {

template <auto Free>
struct Release {
  void operator()(auto* object) const { Free(object); }
};
template <class T, auto Free>
using Handle = std::unique_ptr<T, Release<Free>>;

using Bio = Handle<BIO, BIO_free>;
using Certificate = Handle<X509, X509_free>;
using Crl = Handle<X509_CRL, X509_CRL_free>;
using DigestContext = Handle<EVP_MD_CTX, EVP_MD_CTX_free>;
using Extension = Handle<X509_EXTENSION, X509_EXTENSION_free>;
using Key = Handle<EVP_PKEY, EVP_PKEY_free>;
using KeyContext = Handle<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;
using Request = Handle<X509_REQ, X509_REQ_free>;
using Subject = Handle<X509_NAME, X509_NAME_free>;

// Bytes that are wiped when they go out of scope.
class Secret {
 public:
  // Takes over the string's buffer.
  explicit Secret(std::string&& bytes) : bytes_(new std::string(std::move(bytes))) {}
  [[nodiscard]] std::string_view view() const { return *bytes_; }

 private:
  static void wipe(std::string* bytes);
  Handle<std::string, wipe> bytes_;
};

// Empties OpenSSL's error stack, and returns its reasons in one line.
std::string take_openssl_errors();

// Throws "cannot ACTION: OpenSSL's reasons".
[[noreturn]] void throw_openssl_error(std::string_view action);

// For OpenSSL calls that report success as a positive number or a pointer.
inline void require(int result, std::string_view action) {
  if (result <= 0) throw_openssl_error(action);
}
template <class T>
T* require(T* result, std::string_view action) {
  if (result == nullptr) throw_openssl_error(action);
  return result;
}

inline const unsigned char* byte_data(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

// The contents of a memory BIO, valid until it is next written to.
std::string_view contents(BIO& memory);

// For example to_der(i2d_X509, certificate).
template <class T>
std::string to_der(int (*encode)(const T*, unsigned char**), const T& object) {
  const int size = encode(&object, nullptr);
  require(size, "encode as DER");
  std::string der(static_cast<std::size_t>(size), '\0');
  auto* out = reinterpret_cast<unsigned char*>(der.data());
  require(encode(&object, &out), "encode as DER");
  return der;
}

}  // namespace meshcrypt::tools
