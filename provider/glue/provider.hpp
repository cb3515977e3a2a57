// One loaded instance of the provider: its back end, its library context, and its way to OpenSSL's error stack.
#pragma once

#include <openssl/core.h>
#include <openssl/core_dispatch.h>
#include <openssl/types.h>

#include <source_location>

#include "asm/base/cpu.hpp"
#include "provider/glue/reason.hpp"

namespace meshcrypt {

class Family;

// The property that every algorithm of ours carries, and the query that avoids them.
inline constexpr const char* our_property = "provider=meshcrypt";
inline constexpr const char* not_our_property = "provider!=meshcrypt";

class Provider {
 public:
  // A reason, with the place that gave it.
  struct Cause {
    Cause(Reason why, std::source_location where = std::source_location::current()) : reason(why), place(where) {}
    Reason reason;
    std::source_location place;
  };

  Provider(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* core) : handle_(handle), core_(core) {}
  Provider(const Provider&) = delete;
  Provider& operator=(const Provider&) = delete;
  ~Provider();

  // Chooses the back end and the library context.
  [[nodiscard]] bool start();

  [[nodiscard]] Backend backend() const { return backend_; }
  [[nodiscard]] Machine machine() const { return machine_; }
  [[nodiscard]] bool backend_is_forced() const { return forced_; }

  // Where hashes and randomness come from. It follows the application's providers and default properties.
  [[nodiscard]] OSSL_LIB_CTX* library() const { return library_; }

  // False in an application that has a libcrypto of its own.
  [[nodiscard]] bool shares_libcrypto() const { return !owns_library_; }

  [[nodiscard]] const OSSL_CORE_HANDLE* handle() const { return handle_; }

  // A function of the core, for the OSSL_FUNC_... accessors: OSSL_FUNC_BIO_write_ex(core(OSSL_FUNC_BIO_WRITE_EX)).
  [[nodiscard]] const OSSL_DISPATCH* core(int id) const;

  // Raises an error and returns false.
  [[gnu::cold, gnu::format(printf, 3, 4)]] bool fail(Cause cause, const char* format, ...) const;

  Family* families = nullptr;  // the first of a chain: see family.hpp

 private:
  bool choose_backend();
  bool refuse_backend(const char* name, const char* why) const;
  bool choose_library();

  const OSSL_CORE_HANDLE* handle_;
  const OSSL_DISPATCH* core_;
  OSSL_LIB_CTX* library_ = nullptr;
  bool owns_library_ = false;
  Backend backend_ = Backend::portable;
  Machine machine_;
  bool forced_ = false;
};

}  // namespace meshcrypt
