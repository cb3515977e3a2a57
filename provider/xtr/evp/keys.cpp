// Generating and checking XTR-DSA keys.
#include "provider/glue/nonce.hpp"
#include "provider/xtr/evp/key_types.hpp"
#include "provider/xtr/scheme.hpp"

namespace meshcrypt::xtr {
namespace {

// Twice the length leaves no bias worth the name. The key zero, which only a broken generator gives, fails validation.
template <class Set>
bool generate(const Provider& provider, MutableBytes private_key) {
  ct::Secret<std::array<std::uint8_t, 2 * Set::scalar_size>> random;
  if (!random_secret(provider, random)) return false;
  Scheme<Set>::reduce(random, private_key);
  return true;
}

template <class Set>
bool derive_public_key(const Provider& provider, Bytes private_key, MutableBytes public_key) {
  // The caller learns whether its key is valid.
  if (!Scheme<Set>::is_valid_private_key(private_key).declassify()) {
    return provider.fail(Reason::bad_key, "this %s key is not from 1 to q - 1", Set::name);
  }
  Scheme<Set>{provider.backend()}.derive_public_key(private_key, public_key);
  return true;
}

template <class Set>
bool validate_public_key(const Provider& provider, Bytes public_key) {
  const char* fault = Scheme<Set>{provider.backend()}.find_fault_vartime(public_key);
  return fault == nullptr || provider.fail(Reason::bad_key, "this %s key is invalid: %s", Set::name, fault);
}

template <class Set>
constexpr rawkey::KeyFunctions key_functions{generate<Set>, derive_public_key<Set>, validate_public_key<Set>};

}  // namespace

const rawkey::KeyFunctions key_functions_170 = key_functions<Xtr170>;
const rawkey::KeyFunctions key_functions_512 = key_functions<Xtr512>;

}  // namespace meshcrypt::xtr
