#include "provider/rawkey/catalogue.hpp"

#include <openssl/objects.h>

#include <cstdio>
#include <cstring>

namespace meshcrypt::rawkey {
namespace {

constexpr auto signatures = for_every_key_type([]<const KeyType & Type>() {
  return std::array{OSSL_ALGORITHM{Type.name, our_property, Type.signature_functions.data(), Type.strength}};
});

// OpenSSL has no way to list a name that holds a colon.
void add_name(std::span<char> names, const char* name) {
  if (name == nullptr || *name == '\0' || std::strchr(name, ':') != nullptr) return;
  const auto rest = names.subspan(std::strlen(names.data()));
  std::snprintf(rest.data(), rest.size(), "%s%s", names[0] == '\0' ? "" : ":", name);
}

// The core accepts an OID or a signature algorithm that it knows already.
bool register_objects(const Provider& provider, const KeyType& type, const char* long_name) {
  const auto create = OSSL_FUNC_core_obj_create(provider.core(OSSL_FUNC_CORE_OBJ_CREATE));
  const auto add_signature = OSSL_FUNC_core_obj_add_sigid(provider.core(OSSL_FUNC_CORE_OBJ_ADD_SIGID));
  const OSSL_CORE_HANDLE* core = provider.handle();
  const char* key = type.key_identifier.dotted();
  const char* signature = type.signature_identifier.dotted();
  const bool has_digest = type.digest != nullptr;
  return (create(core, key, type.name, long_name) == 1 &&
          (!has_digest || create(core, signature, type.signature_name, type.signature_name) == 1) &&
          add_signature(core, signature, has_digest ? type.digest : "", key) == 1) ||
         provider.fail(Reason::libcrypto_failure, "cannot register the OIDs of %s; is that name taken?", type.name);
}

}  // namespace

bool Catalogue::start(const Provider& provider) {
  add_name(carrier_names_, "meshcrypt keys");
  std::ranges::copy(rawkey::key_managers(), key_managers_.begin());
  key_managers_.back() = carrier(carrier_names_.data());
  add_decoders(carrier_names_.data());

  for (std::size_t i = 0; i < key_types.size(); ++i) {
    std::array<char, name_size> long_name{};
    std::snprintf(long_name.data(), long_name.size(), "%s (meshcrypt)", key_types[i]->name);
    if (!register_objects(provider, *key_types[i], long_name.data())) return false;
    add_name(carrier_names_, long_name.data());
    if (provider.shares_libcrypto()) adopt_names(i, long_name.data());
  }
  return true;
}

// The application may have registered the OID first, with names of its own. A signature is checked only under a key
// that answers to the short one. Often the long one is the same, so that type cannot use the carrier.
void Catalogue::adopt_names(std::size_t index, const char* our_long_name) {
  const KeyType& type = *key_types[index];
  const int nid = OBJ_txt2nid(type.key_identifier.dotted());
  const char* short_name = OBJ_nid2sn(nid);
  std::array<char, name_size> long_name{};
  OBJ_obj2txt(long_name.data(), long_name.size(), OBJ_nid2obj(nid), 0);

  auto& names = type_names_[index];
  key_managers_[index].algorithm_names = names.data();
  add_name(names, type.name);
  if (short_name != nullptr && std::strcmp(short_name, type.name) != 0) add_name(names, short_name);
  if (std::strcmp(long_name.data(), our_long_name) == 0) return;
  add_name(names, long_name.data());
  add_decoders(names.data());
}

void Catalogue::add_decoders(const char* names) {
  for (const OSSL_ALGORITHM& decoder : decoders(names)) decoders_[decoder_count_++] = decoder;
}

Algorithms Catalogue::algorithms(int operation) const {
  switch (operation) {
    case OSSL_OP_KEYMGMT:
      return key_managers_;
    case OSSL_OP_SIGNATURE:
      return signatures;
    case OSSL_OP_ENCODER:
      return encoders();
    case OSSL_OP_DECODER:
      return Algorithms{decoders_}.first(decoder_count_);
    default:
      return {};
  }
}

}  // namespace meshcrypt::rawkey
