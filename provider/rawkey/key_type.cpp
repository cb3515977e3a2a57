// Making a raw key type's OIDs and names known to OpenSSL.
#include "provider/rawkey/key_type.hpp"

#include <openssl/objects.h>

#include <cstdio>
#include <cstring>

namespace meshcrypt::rawkey {

// OpenSSL has no way to list a name that holds a colon.
void add_name(std::span<char> names, const char* name) {
  if (name == nullptr || *name == '\0' || std::strchr(name, ':') != nullptr) return;
  const auto rest = names.subspan(std::strlen(names.data()));
  std::snprintf(rest.data(), rest.size(), "%s%s", names[0] == '\0' ? "" : ":", name);
}

bool KeyType::offer(AlgorithmLists& lists) {
  std::snprintf(long_name_.data(), long_name_.size(), "%s (meshcrypt)", name);
  if (!register_objects() || !family<KeyTypeList>(provider()).enter(*this)) return false;
  add_name(names_, name);
  needs_own_decoders_ = provider().shares_libcrypto() && adopt_names();
  lists.add(OSSL_OP_KEYMGMT, {names_.data(), our_property, key_table_.get(), strength});
  lists.add(operation_.id, {name, our_property, operation_.functions, strength});
  return true;
}

// The core accepts an OID or a signature algorithm that it knows already.
bool KeyType::register_objects() const {
  const auto create = OSSL_FUNC_core_obj_create(provider().core(OSSL_FUNC_CORE_OBJ_CREATE));
  const auto add_signature = OSSL_FUNC_core_obj_add_sigid(provider().core(OSSL_FUNC_CORE_OBJ_ADD_SIGID));
  const OSSL_CORE_HANDLE* core = provider().handle();
  const char* key = key_identifier.dotted();
  const char* signature = signature_identifier.dotted();
  return (create(core, key, name, long_name()) == 1 &&
          (digest == nullptr || create(core, signature, signature_name, signature_name) == 1) &&
          (operation_.id != OSSL_OP_SIGNATURE ||
           add_signature(core, signature, digest != nullptr ? digest : "", key) == 1)) ||
         provider().fail(Reason::libcrypto_failure, "cannot register the OIDs of %s; is that name taken?", name);
}

// The application may have registered the OID first, with names of its own. A signature is checked only under a key
// that answers to the short one. Often the long one is the same, so that the type cannot use the carrier: returns
// whether it needs decoders of its own.
bool KeyType::adopt_names() {
  const int nid = OBJ_txt2nid(key_identifier.dotted());
  const char* short_name = OBJ_nid2sn(nid);
  Names<1> registered{};
  OBJ_obj2txt(registered.data(), registered.size(), OBJ_nid2obj(nid), 0);
  if (short_name != nullptr && std::strcmp(short_name, name) != 0) add_name(names_, short_name);
  if (std::strcmp(registered.data(), long_name()) == 0) return false;
  add_name(names_, registered.data());
  return true;
}

}  // namespace meshcrypt::rawkey
