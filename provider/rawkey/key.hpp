// A key of one of the raw types. It holds only what has been validated, and a private key implies the public one.
#pragma once

#include <optional>

#include "provider/rawkey/key_type.hpp"

namespace meshcrypt::rawkey {

// Every function that returns false has raised an error, and has left the key as it was.
class Key {
 public:
  static constexpr std::size_t max_public_key_size = 604;
  static constexpr std::size_t max_private_key_size = 2964;

  // Each type asserts this.
  static constexpr bool can_hold(const TypeFacts& type) {
    return type.public_key_size <= max_public_key_size && type.private_key_size <= max_private_key_size;
  }

  explicit Key(const KeyType& type) : type_(&type) {}

  [[nodiscard]] const Provider& provider() const { return type_->provider(); }
  [[nodiscard]] const KeyType& type() const { return *type_; }

  // Empty if the key lacks that part.
  [[nodiscard]] Bytes public_key() const { return Bytes{public_}.first(has_public_ ? type_->public_key_size : 0); }
  [[nodiscard]] Bytes private_key() const { return Bytes{private_}.first(has_private_ ? type_->private_key_size : 0); }

  // Whether it has the parts that an OSSL_KEYMGMT_SELECT_... mask names.
  [[nodiscard]] bool has(int selection) const;
  [[nodiscard]] bool require(int selection) const;

  [[nodiscard]] bool generate();

  // Either part, or both if they match.
  [[nodiscard]] bool import(std::optional<Bytes> private_key, std::optional<Bytes> public_key);

  // Drops the parts that the selection does not name.
  void keep(int selection);

 private:
  bool has_size(const char* part, Bytes key, std::size_t size) const;

  const KeyType* type_;
  bool has_public_ = false;
  bool has_private_ = false;
  std::array<std::uint8_t, max_public_key_size> public_{};
  ct::Secret<std::array<std::uint8_t, max_private_key_size>> private_;
};

// The part of key management that the catalogue and its decoders use too.
OSSL_FUNC_keymgmt_has_fn has_parts;
OSSL_FUNC_keymgmt_export_fn export_key;

}  // namespace meshcrypt::rawkey
