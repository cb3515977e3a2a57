// The raw key types of one provider instance: their OIDs, and their algorithms under the names that those OIDs have.
//
// OpenSSL finds the decoder for a key by its OID's long name, which must also name some key management. Its search is
// quadratic in the number of decoders, and every program that reads any key pays for it. So the long names are not the
// types' own, but all name one stand-in, the carrier, whose two decoders deliver keys of the true types.
#pragma once

#include "provider/rawkey/key_types.hpp"

namespace meshcrypt::rawkey {

class Catalogue {
 public:
  // Registers the OIDs. Raises an error if it returns false.
  [[nodiscard]] bool start(const Provider& provider);

  [[nodiscard]] Algorithms algorithms(int operation) const;

 private:
  // OpenSSL looks at no more of a long name, with its terminator.
  static constexpr std::size_t name_size = 50;

  // Joined by colons.
  template <std::size_t Count>
  using Names = std::array<char, Count * name_size>;

  void adopt_names(std::size_t index, const char* our_long_name);
  void add_decoders(const char* names);

  Names<key_types.size() + 1> carrier_names_{};
  std::array<Names<4>, key_types.size()> type_names_{};
  std::array<OSSL_ALGORITHM, key_types.size() + 1> key_managers_{};
  std::array<OSSL_ALGORITHM, 2 * (key_types.size() + 1)> decoders_{};
  std::size_t decoder_count_ = 0;
};

}  // namespace meshcrypt::rawkey
