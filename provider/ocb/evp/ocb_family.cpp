#include "provider/ocb/evp/ocb_family.hpp"

#include "provider/aead/functions.hpp"
#include "provider/aes/offer.hpp"

namespace meshcrypt::ocb {
namespace {

constexpr aead::Profile profile{
    .mode = EVP_CIPH_OCB_MODE,
    .block_size = block_size,
    .min_iv_size = 1,
    .max_iv_size = max_nonce_size,
    .stated_iv_size = 12,
    .tag_sizes = 0x1fffe,
    .tag_sizes_in_words = "1 to 16 bytes",
};

template <std::size_t KeySize>
using Ocb = aead::Algorithm<OcbFamily, profile, KeySize>;

}  // namespace

// The names are the default provider's. It has no OIDs for them.
bool OcbFamily::offer(AlgorithmLists& lists) {
  if (provider().backend_is_forced() || aes::worth_offering(provider().backend(), provider().machine())) {
    Ocb<16>::add_to(lists, "AES-128-OCB", "meshcrypt AES-128-OCB");
    Ocb<24>::add_to(lists, "AES-192-OCB", "meshcrypt AES-192-OCB");
    Ocb<32>::add_to(lists, "AES-256-OCB", "meshcrypt AES-256-OCB");
  }
  return true;
}

}  // namespace meshcrypt::ocb
