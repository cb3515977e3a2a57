#include "provider/gcm/evp/gcm_family.hpp"

#include "provider/aead/functions.hpp"
#include "provider/gcm/offer.hpp"

namespace meshcrypt::gcm {

template <std::size_t KeySize>
using Gcm = aead::Algorithm<GcmFamily, profile, KeySize>;

// The names and OIDs are the default provider's.
bool GcmFamily::offer(AlgorithmLists& lists) {
  if (provider().backend_is_forced() ||
      worth_offering(provider().backend(), provider().machine(), OpenSSL_version_num())) {
    Gcm<16>::add_to(lists, "AES-128-GCM:id-aes128-GCM:2.16.840.1.101.3.4.1.6", "meshcrypt AES-128-GCM");
    Gcm<24>::add_to(lists, "AES-192-GCM:id-aes192-GCM:2.16.840.1.101.3.4.1.26", "meshcrypt AES-192-GCM");
    Gcm<32>::add_to(lists, "AES-256-GCM:id-aes256-GCM:2.16.840.1.101.3.4.1.46", "meshcrypt AES-256-GCM");
  }
  return true;
}

}  // namespace meshcrypt::gcm
