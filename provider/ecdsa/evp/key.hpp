// An EC key on any curve.
//
// On one of our curves it is wholly ours, and needs nothing of libcrypto's binary curves. On any other it is only a
// wrapper round its twin: the same key in the next provider. On no curve does it hold the point at infinity, under
// which OpenSSL would accept a signature that anybody can make.
#pragma once

#include <optional>

#include "provider/ecdsa/evp/ec_family.hpp"
#include "provider/ecdsa/evp/numbers.hpp"
#include "provider/ecdsa/evp/settings.hpp"

namespace meshcrypt::ecdsa {

class Key;
void release(const Key* key);

// Contexts keep a key alive, since OpenSSL may drop its own reference to an exported one.
using KeyReference = Handle<const Key, release>;

// Functions that return false or null have raised an error.
class Key {
 public:
  explicit Key(const Provider& provider) : provider_(provider) {}
  Key(const Key&) = delete;
  Key& operator=(const Key&) = delete;
  ~Key();

  [[nodiscard]] KeyReference retain() const;

  [[nodiscard]] const Provider& provider() const { return provider_; }

  // A key has one of these two, or neither while it is empty. They raise no error.
  [[nodiscard]] const Curve* curve() const { return curve_; }
  [[nodiscard]] void* twin() const { return twin_; }

  [[nodiscard]] bool require_domain() const;

  // Once there is a twin.
  [[nodiscard]] const NextProvider& next() const { return *family<EcFamily>(provider_).next(); }

  // On our curves: the parts that are there, whether valid or not.
  [[nodiscard]] const std::optional<PublicKey>& public_part() const { return public_; }
  [[nodiscard]] const std::optional<ct::Secret<Scalar>>& private_part() const { return private_; }

  // On our curves: the parts, if they are there and valid.
  [[nodiscard]] const BasePoint* validated_public() const;
  [[nodiscard]] const Scalar* validated_private() const;

  // On our curves, of parts that are there: the point in the key's form, and the scalar at the width of the order.
  using ScalarBuffer = ct::Secret<std::array<std::uint8_t, max_bytes>>;
  [[nodiscard]] Bytes encoded_public(Curve::PointBuffer& buffer) const;
  [[nodiscard]] Bytes encoded_private(ScalarBuffer& buffer) const;

  [[nodiscard]] bool import_from(int selection, const OSSL_PARAM params[]);
  [[nodiscard]] bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] bool copy_from(const Key& other, int selection);

  // Give an empty key its curve. adopt() takes a twin on a curve that is not ours, and take_over() one on any curve. A
  // twin may be null after an error.
  [[nodiscard]] bool set_curve(const CurveParameters& parameters);
  [[nodiscard]] bool adopt(void* twin);
  [[nodiscard]] bool take_over(void* twin);

  // Give a key on one of our curves its numbers.
  [[nodiscard]] bool generate_pair();
  [[nodiscard]] bool set_public(Bytes encoded);
  [[nodiscard]] bool set_private(Digits digits);
  [[nodiscard]] bool derive_public();

  // On our curves.
  DomainSettings domain;
  KeySettings settings;

 private:
  friend void release(const Key* key);

  bool import_named(const CurveParameters& curve, int selection, const OSSL_PARAM params[]);
  bool read_pair(int selection, const OSSL_PARAM params[]);
  bool read_private(const OSSL_PARAM& param);
  void keep_public(const AffinePoint& point, bool in_subgroup);

  const Provider& provider_;
  mutable std::atomic<unsigned> references_{1};
  void* twin_ = nullptr;
  const Curve* curve_ = nullptr;
  std::optional<PublicKey> public_;
  std::optional<ct::Secret<Scalar>> private_;
};

}  // namespace meshcrypt::ecdsa
