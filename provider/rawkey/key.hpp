// A key of one of the raw types. It holds only what has been validated, and a private key implies the public one.
#pragma once

#include <optional>

#include "provider/rawkey/key_type.hpp"

namespace meshcrypt::rawkey {

// Every function that returns false has raised an error, and has left the key as it was.
class Key {
 public:
  // Each type asserts this.
  static constexpr bool can_hold(const TypeFacts& type) {
    return type.public_key_size <= PublicPart::max_size && type.private_key_size <= PrivatePart::max_size;
  }

  explicit Key(const KeyType& type) : type_(&type) {}

  [[nodiscard]] const Provider& provider() const { return type_->provider(); }
  [[nodiscard]] const KeyType& type() const { return *type_; }

  // Empty if the key lacks that part.
  [[nodiscard]] Bytes public_key() const { return public_.get(); }
  [[nodiscard]] Bytes private_key() const { return private_.get(); }
  [[nodiscard]] const SharedPrepared& prepared() const { return public_.prepared; }

  // Whether it has the parts that an OSSL_KEYMGMT_SELECT_... mask names.
  [[nodiscard]] bool has(int selection) const;
  [[nodiscard]] bool require(int selection) const;

  // Copies a key that a context was given, which must be of this type. Null stands for the one from before.
  [[nodiscard]] bool take(const void* other);

  [[nodiscard]] bool generate(const Recipe& recipe);

  // Either part, or both if they match.
  [[nodiscard]] bool import(std::optional<Bytes> private_key, std::optional<Bytes> public_key);

  // Drops the parts that the selection does not name.
  void keep(int selection);

 private:
  const KeyType* type_;
  PublicPart public_;
  PrivatePart private_;
};

// The part of key management that the catalogue and its decoders use too.
OSSL_FUNC_keymgmt_has_fn has_parts;
OSSL_FUNC_keymgmt_export_fn export_key;

}  // namespace meshcrypt::rawkey
