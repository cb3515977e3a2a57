#include "provider/glue/provider.hpp"

#include <openssl/crypto.h>
#include <openssl/params.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "provider/glue/dispatch.hpp"

namespace meshcrypt {

Provider::~Provider() {
  if (owns_library_) OSSL_LIB_CTX_free(library_);
}

bool Provider::start() { return choose_backend() && choose_library(); }

// OpenSSL drops the errors of a provider that a config file activates, and goes on without it, so this one is printed.
bool Provider::refuse_backend(const char* name, const char* why) const {
  std::fprintf(stderr, "meshcrypt: cannot use the back end '%.40s': %s\n", name, why);
  return fail(Reason::bad_backend, "'%.40s': %s", name, why);
}

const OSSL_DISPATCH* Provider::core(int id) const { return find_function(core_, id); }

bool Provider::fail(Cause cause, const char* format, ...) const {
  OSSL_FUNC_core_new_error(core(OSSL_FUNC_CORE_NEW_ERROR))(handle_);
  OSSL_FUNC_core_set_error_debug(core(OSSL_FUNC_CORE_SET_ERROR_DEBUG))(handle_, cause.place.file_name(),
                                                                       static_cast<int>(cause.place.line()), nullptr);
  va_list arguments;
  va_start(arguments, format);
  OSSL_FUNC_core_vset_error(core(OSSL_FUNC_CORE_VSET_ERROR))(handle_, static_cast<unsigned>(cause.reason), format,
                                                             arguments);
  va_end(arguments);
  return false;
}

bool Provider::choose_backend() {
  machine_ = this_machine();
  const char* name = secure_getenv("MESHCRYPT_BACKEND");
  if (name == nullptr || *name == '\0') {
    OSSL_PARAM request[] = {OSSL_PARAM_utf8_ptr("backend", &name, 0), OSSL_PARAM_END};
    OSSL_FUNC_core_get_params(core(OSSL_FUNC_CORE_GET_PARAMS))(handle_, request);
  }
  forced_ = name != nullptr && *name != '\0';
  if (!forced_) {
    backend_ = fastest_backend();
    return true;
  }
  const auto named = backend_named(name);
  if (!named) return refuse_backend(name, "the back ends are portable, neon, armv8-crypto, x86-clmul and x86-vaes");
  if (!cpu_supports(*named)) return refuse_backend(name, "this CPU cannot run it");
  backend_ = *named;
  return true;
}

// A child context repeats the application's name map, method store and random generators, which takes longer than a
// signature. When the core is the very libcrypto that we are linked to, its context is an OSSL_LIB_CTX that we can use
// as the built-in providers do. An application with a libcrypto of its own gets the child.
bool Provider::choose_library() {
  if (OSSL_FUNC_CRYPTO_malloc(core(OSSL_FUNC_CRYPTO_MALLOC)) == &CRYPTO_malloc) {
    library_ = reinterpret_cast<OSSL_LIB_CTX*>(OSSL_FUNC_core_get_libctx(core(OSSL_FUNC_CORE_GET_LIBCTX))(handle_));
    return true;
  }
  // Our libcrypto's exit handler would run before the application's, which is what tears us down.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
  library_ = OSSL_LIB_CTX_new_child(handle_, core_);
  owns_library_ = library_ != nullptr;
  return owns_library_ || fail(Reason::libcrypto_failure, "cannot make a child library context");
}

}  // namespace meshcrypt
