// The raw key types of one provider instance, and the encoders and decoders that they share.
//
// OpenSSL finds the decoder for a key by its OID's long name, which must also name some key management. Its search is
// quadratic in the number of decoders, and every program that reads any key pays for it. So the long names are not the
// types' own, but all name one stand-in, the carrier, whose two decoders deliver keys of the true types.
#pragma once

#include "provider/rawkey/key_type.hpp"

namespace meshcrypt::rawkey {

class Catalogue final : public KeyTypeList {
 public:
  explicit Catalogue(Provider& provider) : KeyTypeList(provider) {}

  bool offer(AlgorithmLists& lists) override;

 private:
  Names<max_types + 1> carrier_names_{};
};

}  // namespace meshcrypt::rawkey
