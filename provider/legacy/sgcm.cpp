#include "provider/legacy/sgcm.hpp"

#include "provider/math/montgomery.hpp"

namespace meshcrypt::legacy {
namespace {

constexpr std::size_t block_limbs = limbs_for(8 * block_size);
using Residue = Uint<block_limbs + 1>;

constexpr Montgomery<block_limbs + 1> field{[] {
  Residue prime = Residue::from_limb(12451);
  prime.limb[block_limbs] = 1;
  return prime;
}()};

struct SgcmTables {
  alignas(block_size) std::uint8_t cipher[aes::max_prepared_size];
  Residue hash_key;  // in Montgomery's form, so that products with it are in the plain one
};

Residue residue_at(const std::uint8_t* block, Limb bit_128 = 0) {
  Residue x{};
  for (std::size_t i = 0; i < block_limbs; ++i)
    x.limb[i] = load_word<std::endian::little, Limb>(block + i * sizeof(Limb));
  x.limb[block_limbs] = bit_128;
  return x;
}

void set_hash_key(void* tables, const Block& h) {
  static_cast<SgcmTables*>(tables)->hash_key =
      field.to_montgomery(field.add(residue_at(h.data()), Residue::from_limb(2)));
}

void hash(const void* tables, gcm::Digest& digest, const std::uint8_t* data, std::size_t size) {
  ct::then_wipe_stack<1024>([&] {
    const Residue& key = static_cast<const SgcmTables*>(tables)->hash_key;
    Residue y = residue_at(digest.data(), digest.bit_128);
    for (std::size_t done = 0; done < size; done += block_size) {
      // The top limb has room for the sum, and one factor need not be reduced.
      y = field.multiply(key, y + residue_at(data + done));
    }
    for (std::size_t i = 0; i < block_limbs; ++i) store_word<std::endian::little>(&digest[i * sizeof(Limb)], y.limb[i]);
    digest.bit_128 = static_cast<std::uint8_t>(y.limb[block_limbs]);
  });
}

}  // namespace

gcm::Kernel sgcm_kernel(const gcm::Kernel& counter_mode) {
  return {counter_mode.cipher, sizeof(SgcmTables), set_hash_key, counter_mode.count, hash, nullptr};
}

}  // namespace meshcrypt::legacy
