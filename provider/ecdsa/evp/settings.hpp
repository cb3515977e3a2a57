// What OpenSSL keeps with an EC key besides its numbers. Each read() takes the settings that a list has, and raises an
// error if it returns false.
#pragma once

#include <optional>

#include "provider/ecdsa/curve.hpp"
#include "provider/glue/params.hpp"

namespace meshcrypt::ecdsa {

// What a curve was drawn from. Explicit parameters repeat it, and nothing checks it.
class Seed {
 public:
  static constexpr std::size_t max_size = 64;

  Seed() = default;
  explicit Seed(Bytes bytes) : size_(bytes.size()) { std::ranges::copy(bytes, bytes_.begin()); }
  explicit Seed(const CurveParameters& curve);

  [[nodiscard]] Bytes bytes() const { return Bytes{bytes_}.first(size_); }

 private:
  std::array<std::uint8_t, max_size> bytes_{};
  std::size_t size_ = 0;
};

// How the curve is written.
struct DomainSettings {
  [[nodiscard]] bool read(const Provider& provider, const OSSL_PARAM params[]);

  [[nodiscard]] const char* encoding_name() const;
  [[nodiscard]] Seed seed_of(const CurveParameters& curve) const { return seed ? *seed : Seed{curve}; }

  bool has_oid = true;
  bool is_explicit = false;
  bool was_explicit = false;  // as it was read: chain verification refuses such a key
  PointForm generator_form = PointForm::uncompressed;
  std::optional<Seed> seed;  // in place of the standard's
};

struct KeySettings {
  [[nodiscard]] bool read(const Provider& provider, const OSSL_PARAM params[]);

  [[nodiscard]] const char* group_check_name() const;

  PointForm form = PointForm::uncompressed;
  bool include_public = true;  // in a private key's file
  bool use_cofactor = false;
  std::uint8_t group_check = 0;  // only kept for the asking, since our curves pass every kind
};

const char* name_of(PointForm form);

}  // namespace meshcrypt::ecdsa
