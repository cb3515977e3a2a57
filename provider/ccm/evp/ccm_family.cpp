#include "provider/ccm/evp/ccm_family.hpp"

#include <meshcrypt.h>

#include "provider/aead/functions.hpp"
#include "provider/aes/offer.hpp"

namespace meshcrypt::ccm {
namespace {

// The default provider's, which states one size of nonce and starts with another.
constexpr aead::Profile profile{
    .mode = EVP_CIPH_CCM_MODE,
    .min_iv_size = min_nonce_size,
    .max_iv_size = max_nonce_size,
    .stated_iv_size = 12,
    .first_iv_size = 7,
    .tag_sizes = 0x15550,
    .tag_sizes_in_words = "an even 4 to 16 bytes",
    .first_tag_size = 12,
};

constexpr aead::Profile star_profile{
    .mode = EVP_CIPH_CCM_MODE,
    .min_iv_size = min_nonce_size,
    .max_iv_size = max_nonce_size,
    .stated_iv_size = 13,
    .tag_sizes = profile.tag_sizes | 1,
    .tag_sizes_in_words = "an even 4 to 16 bytes, or none",
};

template <std::size_t KeySize, const aead::Profile& Facts = profile>
using Ccm = aead::Algorithm<CcmFamily, Facts, KeySize>;

}  // namespace

// The names and OIDs are the default provider's, but for CCM*, which it lacks.
bool CcmFamily::offer(AlgorithmLists& lists) {
  if (provider().backend_is_forced() || aes::worth_offering(provider().backend(), provider().machine())) {
    Ccm<16>::add_to(lists, "AES-128-CCM:id-aes128-CCM:2.16.840.1.101.3.4.1.7", "meshcrypt AES-128-CCM");
    Ccm<24>::add_to(lists, "AES-192-CCM:id-aes192-CCM:2.16.840.1.101.3.4.1.27", "meshcrypt AES-192-CCM");
    Ccm<32>::add_to(lists, "AES-256-CCM:id-aes256-CCM:2.16.840.1.101.3.4.1.47", "meshcrypt AES-256-CCM");
  }
  Ccm<16, star_profile>::add_to(lists, MESHCRYPT_CIPHER_CCM_STAR, "meshcrypt CCM* of IEEE 802.15.4");
  return true;
}

}  // namespace meshcrypt::ccm
