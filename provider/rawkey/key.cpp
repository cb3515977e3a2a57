#include "provider/rawkey/key.hpp"

#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>

namespace meshcrypt::rawkey {

bool Key::has(int selection) const {
  return !(private_key().empty() && selects_private_key(selection)) &&
         !(public_key().empty() && selects_public_key(selection));
}

bool Key::require(int selection) const {
  const bool is_private = selects_private_key(selection);
  return has(selection) ||
         provider().fail(is_private ? Reason::not_a_private_key : Reason::not_a_public_key,
                         "this %s key has no %s part", type_->name, is_private ? "private" : "public");
}

bool Key::take(const void* other) {
  if (other == nullptr) return true;
  const Key& given = as<Key>(other);
  if (given.type_ != type_) {
    return provider().fail(Reason::bad_key, "%s cannot use a key of %s", type_->name, given.type_->name);
  }
  *this = given;
  return true;
}

bool Key::generate(const Recipe& recipe) {
  PrivatePart fresh;
  return type_->generate(recipe, fresh) && import(fresh.get(), std::nullopt);
}

bool Key::import(std::optional<Bytes> private_key, std::optional<Bytes> public_key) {
  if (private_key && !type_->allows_size(Part::private_key, private_key->size())) return false;
  if (public_key && !type_->allows_size(Part::public_key, public_key->size())) return false;

  PublicPart checked;
  if (private_key) {
    if (!type_->derive_public_key(*private_key, checked)) return false;
    ct::declassify(checked.get().data(), checked.get().size());  // it is the public key
    if (public_key && !std::ranges::equal(*public_key, checked.get())) {
      return provider().fail(Reason::bad_key, "the %s public key is not that of the private key", type_->name);
    }
  } else if (public_key) {
    checked.assign(*public_key);
    if (!type_->validate_public_key(checked)) return false;
  } else {
    return provider().fail(Reason::missing_key, "%s needs the parameter 'priv' or 'pub'", type_->name);
  }
  public_ = checked;
  private_ = {};
  if (private_key) private_.assign(*private_key);
  return true;
}

void Key::keep(int selection) {
  if (!selects_either_key(selection)) public_ = {};
  if (!selects_private_key(selection)) private_ = {};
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
