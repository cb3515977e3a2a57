// ECDH with keys on one of our curves, plain or with the cofactor, raw or through the X9.63 KDF. A function that fails
// has raised an error.
#pragma once

#include "provider/ecdsa/evp/key.hpp"

namespace meshcrypt::ecdsa {

class Agreement {
 public:
  explicit Agreement(const Provider& provider) : provider_(provider) {}

  [[nodiscard]] bool copy_from(const Agreement& other);
  [[nodiscard]] bool start(const Key& key, const OSSL_PARAM params[]);
  [[nodiscard]] bool set_peer(const Key& peer);

  // With no `out`, gives the size. A raw secret is cut to fit `room`.
  [[nodiscard]] bool derive(std::uint8_t* out, std::size_t& size, std::size_t room) const;

  [[nodiscard]] bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] bool get_params(OSSL_PARAM params[]) const;
  static const OSSL_PARAM settable_params[];
  static const OSSL_PARAM gettable_params[];

 private:
  [[nodiscard]] bool uses_cofactor() const {
    return cofactor_mode_ == -1 ? key_->settings.use_cofactor : cofactor_mode_ == 1;
  }
  [[nodiscard]] bool same_curve(const Key& peer) const;
  [[nodiscard]] const BasePoint* validated_peer() const;
  [[nodiscard]] bool expand(MutableBytes secret, MutableBytes out) const;
  bool set_shared_info(Bytes info);

  const Provider& provider_;
  KeyReference key_;
  KeyReference peer_;
  int cofactor_mode_ = -1;  // -1 follows the key's flag
  bool use_kdf_ = false;
  Handle<EVP_MD, EVP_MD_free> kdf_digest_;
  std::size_t kdf_size_ = 0;
  Handle<std::uint8_t, free_block> shared_info_;
  std::size_t shared_info_size_ = 0;
};

}  // namespace meshcrypt::ecdsa
