// An EC key on any curve.
//
// On one of our curves the key's numbers are ours, and so is all arithmetic. On any other curve it is only a wrapper
// round its twin: the same key in the next provider. One of ours gets a twin too, when asked for something that is not
// worth doing twice (an encoding, explicit parameters, a rare setting), so those answers are always exactly stock's.
#pragma once

#include <optional>

#include "provider/ecdsa/evp/state.hpp"

namespace meshcrypt::ecdsa {

class Key;
void release(const Key* key);

// Contexts keep a key alive, since OpenSSL may drop its own reference to an exported one.
using KeyReference = Handle<const Key, release>;

// Whether every setting in the list that is about the curve or its encoding has its default value.
bool has_default_settings(const OSSL_PARAM params[]);

// Functions that return false or null have raised an error.
class Key {
 public:
  explicit Key(const Provider& provider) : provider_(provider) {}
  Key(const Key&) = delete;
  Key& operator=(const Key&) = delete;
  ~Key();

  [[nodiscard]] KeyReference retain() const;

  [[nodiscard]] const Provider& provider() const { return provider_; }

  // Null, with no error, if the key is handed on or still empty.
  [[nodiscard]] const Curve* curve() const { return curve_; }

  [[nodiscard]] void* twin() const;
  [[nodiscard]] const NextProvider& next() const { return *provider_.ec_state->next(); }  // once there is a twin

  // Whether the curve's name says all that there is to say about the domain parameters.
  [[nodiscard]] bool is_plain() const { return plain_ && point_format_ == nullptr; }
  [[nodiscard]] bool uses_cofactor() const { return use_cofactor_; }

  // On our curves: the parts that are there, whether valid or not.
  [[nodiscard]] const std::optional<PublicKey>& public_part() const { return public_; }
  [[nodiscard]] const std::optional<ct::Secret<Scalar>>& private_part() const { return private_; }

  // On our curves: the parts, if they are there and valid.
  [[nodiscard]] const BasePoint* validated_public() const;
  [[nodiscard]] const Scalar* validated_private() const;

  [[nodiscard]] bool import_from(int selection, const OSSL_PARAM params[]);
  [[nodiscard]] bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] bool copy_from(const Key& other, int selection);

  // The steps of generation, on an empty key. adopt() takes a twin, which may be null after an error, and finds out
  // whether its curve is ours.
  [[nodiscard]] bool set_curve(const CurveParameters* parameters, bool use_cofactor);
  [[nodiscard]] bool adopt(void* twin, bool may_be_ours, bool use_cofactor);
  [[nodiscard]] bool generate_pair();

 private:
  friend void release(const Key* key);

  bool read_numbers(int selection, const OSSL_PARAM params[]);
  bool read_point(const OSSL_PARAM params[], const char* name, std::optional<AffinePoint>& point) const;
  bool read_private(const OSSL_PARAM& param);
  bool read_cofactor_flag(const OSSL_PARAM params[]);
  void set_public(const AffinePoint& point, bool in_subgroup);
  bool import_numbers_into(void* twin, int selection, const OSSL_PARAM domain[]) const;
  [[nodiscard]] const CurveParameters* curve_of_twin() const;

  const Provider& provider_;
  mutable std::atomic<unsigned> references_{1};
  mutable std::atomic<void*> twin_{};
  const Curve* curve_ = nullptr;
  std::optional<PublicKey> public_;
  std::optional<ct::Secret<Scalar>> private_;
  const char* point_format_ = nullptr;  // static text; null for uncompressed
  bool use_cofactor_ = false;
  bool plain_ = true;  // if not, the twin is there and holds settings that we do not
};

}  // namespace meshcrypt::ecdsa
