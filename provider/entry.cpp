// The entry point of meshcrypt, and its list of algorithms.
#include <meshcrypt.h>

#include "provider/backends/selector.hpp"
#include "provider/ccm/evp/ccm_family.hpp"
#include "provider/ecdsa/evp/ec_family.hpp"
#include "provider/gcm/evp/gcm_family.hpp"
#include "provider/glue/decoder_order.hpp"
#include "provider/glue/module.hpp"
#include "provider/mmo/evp/mmo_family.hpp"
#include "provider/ntrusign/evp/ntrusign_type.hpp"
#include "provider/ocb/evp/ocb_family.hpp"
#include "provider/pairing/evp/bls_signer.hpp"
#include "provider/pairing/evp/sok_type.hpp"
#include "provider/pairing/evp/zss_signer.hpp"
#include "provider/rawkey/catalogue.hpp"
#include "provider/xtr/evp/xtr_type.hpp"

namespace meshcrypt {
namespace {

// Every algorithm and key type. Each joins the provider as it is made.
struct Families {
  static constexpr const char* name = MESHCRYPT_PROVIDER_NAME;

  explicit Families(Provider& owner) : provider(owner) {}

  bool shows(int operation, int& no_cache) {
    using enum DecoderOrder::Answer;
    const auto answer = operation == OSSL_OP_DECODER ? decoder_order.answer(provider) : for_good;
    no_cache = answer == for_good ? 0 : 1;
    return answer != nothing;
  }

  Provider& provider;
  const Kernels& kernels = kernels_of(provider.backend(), provider.machine());
  const Ciphers& ciphers = ciphers_of(provider.backend(), provider.machine());
  DecoderOrder decoder_order;

  ecdsa::EcFamily ec{provider, {&kernels.binary_curves, &kernels.prime_curves}};
  gcm::GcmFamily aes_gcm{provider, ciphers.gcm};
  ccm::CcmFamily aes_ccm{provider, ciphers.ccm};
  ocb::OcbFamily aes_ocb{provider, ciphers.ocb};
  mmo::MmoFamily aes_mmo{provider, ciphers.aes};
  xtr::XtrType<xtr::Xtr170> xtr170{provider, kernels.xtr};
  xtr::XtrType<xtr::Xtr512> xtr512{provider, kernels.xtr};
  ntrusign::NtrusignType<ntrusign::Ntrusign127> ntrusign127{provider, kernels.convolutions};
  ntrusign::NtrusignType<ntrusign::Ntrusign439> ntrusign439{provider, kernels.convolutions};
  pairing::PairingFamily bls12381{provider, kernels.pairing};
  pairing::SigningType<pairing::BlsSigner<pairing::G1>> minsig{provider, bls12381};
  pairing::SigningType<pairing::BlsSigner<pairing::G2>> minpk{provider, bls12381};
  pairing::SigningType<pairing::ZssSigner> zss{provider, bls12381};
  pairing::SokType sok{provider, bls12381};
  rawkey::Catalogue raw_keys{provider};
};

}  // namespace
}  // namespace meshcrypt

extern "C" [[gnu::visibility("default")]] int OSSL_provider_init(const OSSL_CORE_HANDLE* handle,
                                                                 const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
                                                                 void** provctx) {
  return meshcrypt::Module<meshcrypt::Families>::load(handle, in, out, provctx);
}
