#include "provider/rawkey/key.hpp"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>

namespace meshcrypt::rawkey {

bool Key::has(int selection) const {
  return (has_private_ || !selects_private_key(selection)) && (has_public_ || !selects_public_key(selection));
}

bool Key::require(int selection) const {
  const bool is_private = selects_private_key(selection);
  return has(selection) ||
         provider().fail(is_private ? Reason::not_a_private_key : Reason::not_a_public_key,
                         "this %s key has no %s part", type_->name, is_private ? "private" : "public");
}

bool Key::generate() {
  decltype(private_) buffer;
  const MutableBytes fresh = MutableBytes{buffer}.first(type_->private_key_size);
  return type_->generate(fresh) && import(fresh, std::nullopt);
}

bool Key::has_size(const char* part, Bytes key, std::size_t size) const {
  return key.size() == size || provider().fail(Reason::bad_key_length, "a %s key of %s has %zu bytes, not %zu", part,
                                               type_->name, size, key.size());
}

bool Key::import(std::optional<Bytes> private_key, std::optional<Bytes> public_key) {
  if (private_key && !has_size("private", *private_key, type_->private_key_size)) return false;
  if (public_key && !has_size("public", *public_key, type_->public_key_size)) return false;

  if (private_key) {
    decltype(public_) buffer{};
    const MutableBytes derived = MutableBytes{buffer}.first(type_->public_key_size);
    if (!type_->derive_public_key(*private_key, derived)) return false;
    ct::declassify(buffer);  // it is the public key
    if (public_key && !std::ranges::equal(*public_key, derived)) {
      return provider().fail(Reason::bad_key, "the %s public key is not that of the private key", type_->name);
    }
    std::ranges::copy(*private_key, private_.begin());
    public_ = buffer;
    has_private_ = has_public_ = true;
    return true;
  }

  if (!public_key) return provider().fail(Reason::missing_key, "%s needs the parameter 'priv' or 'pub'", type_->name);
  if (!type_->validate_public_key(*public_key)) return false;
  std::ranges::copy(*public_key, public_.begin());
  has_public_ = true;
  keep(OSSL_KEYMGMT_SELECT_PUBLIC_KEY);
  return true;
}

void Key::keep(int selection) {
  has_public_ = has_public_ && selects_either_key(selection);
  if (selects_private_key(selection)) return;
  has_private_ = false;
  private_.fill(0);
}

int has_parts(const void* key, int selection) { return key != nullptr && as<Key>(key).has(selection); }

int export_key(void* key, int selection, OSSL_CALLBACK* callback, void* argument) {
  std::array<OSSL_PARAM, 3> params{};
  std::size_t used = 0;
  const auto add = [&](const char* name, Bytes part) {
    if (part.empty()) return;
    params[used++] = OSSL_PARAM_construct_octet_string(name, const_cast<std::uint8_t*>(part.data()), part.size());
  };
  if (selects_public_key(selection)) add(OSSL_PKEY_PARAM_PUB_KEY, as<Key>(key).public_key());
  if (selects_private_key(selection)) add(OSSL_PKEY_PARAM_PRIV_KEY, as<Key>(key).private_key());
  return callback(params.data(), argument);
}

}  // namespace meshcrypt::rawkey
