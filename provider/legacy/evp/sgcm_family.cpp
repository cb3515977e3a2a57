#include "provider/legacy/evp/sgcm_family.hpp"

#include <meshcrypt.h>

#include "provider/aead/functions.hpp"

namespace meshcrypt::legacy {
namespace {

constexpr aead::Profile sgcm_profile = [] {
  aead::Profile profile = gcm::profile;
  profile.min_iv_size = profile.max_iv_size = gcm::standard_iv_size;
  return profile;
}();

template <std::size_t KeySize>
void add_sgcm(AlgorithmLists& lists, const char* name) {
  aead::Algorithm<SgcmFamily, sgcm_profile, KeySize>::add_to(
      lists, name, "meshcrypt SGCM, checked by no outside vector", MESHCRYPT_LEGACY_QUERY_REQUIRE);
}

}  // namespace

bool SgcmFamily::offer(AlgorithmLists& lists) {
  add_sgcm<16>(lists, "AES-128-SGCM-PROVISIONAL");
  add_sgcm<24>(lists, "AES-192-SGCM-PROVISIONAL");
  add_sgcm<32>(lists, "AES-256-SGCM-PROVISIONAL");
  return true;
}

}  // namespace meshcrypt::legacy
