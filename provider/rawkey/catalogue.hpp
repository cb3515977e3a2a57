// The raw key types of one provider instance, and the encoders and decoders that they share.
//
// OpenSSL finds the decoder for a key by its OID's long name, which must also name some key management. Its search is
// quadratic in the number of decoders, and every program that reads any key pays for it. So the long names are not the
// types' own, but all name one stand-in, the carrier, whose two decoders deliver keys of the true types.
#pragma once

#include "provider/rawkey/key_type.hpp"

namespace meshcrypt::rawkey {

class Catalogue final : public Family {
 public:
  static constexpr std::size_t max_types = 16;

  explicit Catalogue(Provider& provider);

  bool offer(AlgorithmLists& lists) override;

  // Gives the carrier the long name of a type's OID. Raises an error if it returns false.
  [[nodiscard]] bool enter(const KeyType& type, const char* long_name) {
    if (count_ == max_types) return provider().fail(Reason::limit_exceeded, "more than %zu key types", max_types);
    types_[count_++] = &type;
    add_name(carrier_names_, long_name);
    return true;
  }

  // The type whose OID has these contents, or null.
  [[nodiscard]] const KeyType* find(Bytes oid) const {
    for (const KeyType* type : std::span{types_}.first(count_)) {
      if (std::ranges::equal(oid, type->key_identifier.contents())) return type;
    }
    return nullptr;
  }

 private:
  std::array<const KeyType*, max_types> types_{};
  std::size_t count_ = 0;
  Names<max_types + 1> carrier_names_{};
};

// The same functions serve every type, since a key or its OID tells which it is.
void offer_encoders(AlgorithmLists& lists, const char* names);
void offer_decoders(AlgorithmLists& lists, const char* names);

}  // namespace meshcrypt::rawkey
