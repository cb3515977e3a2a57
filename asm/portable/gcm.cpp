// AES-GCM for any CPU: bit-sliced AES, and GHASH on the integer multiplier.
#include "asm/portable/aes_bitsliced.hpp"
#include "asm/portable/clmul.hpp"

namespace meshcrypt::gcm {
namespace {

struct Shifts {
  template <int Columns>
  static Plane one_row_down(Plane x) {
    return columns_on<Columns>((x >> 8) | (x << 24));
  }

  template <int Columns>
  static Plane two_rows_down(Plane x) {
    return columns_on<Columns>((x >> 16) | (x << 16));
  }

  template <int N>
  static Plane columns_on(Plane x) {
    return __builtin_shufflevector(x, x, N, (N + 1) % 4, (N + 2) % 4, (N + 3) % 4);
  }
};

using Aes = BitslicedAes<Shifts>;

struct Tables {
  BitslicedKey cipher;
  Element hash_key;
};

Element carryless(std::uint64_t a, std::uint64_t b) {
  const auto product = [](std::uint64_t x, std::uint64_t y) {
    return carryless_product(static_cast<Limb>(x), static_cast<Limb>(y));
  };
  const DoubleLimb low = product(a, b);
  if constexpr (limb_bits == 64) return {static_cast<Limb>(low), static_cast<Limb>(low >> limb_bits)};
  const auto high = product(a >> 32, b >> 32);
  const auto middle = product(a ^ (a >> 32), b ^ (b >> 32)) ^ low ^ high;
  return {static_cast<std::uint64_t>(low ^ (middle << 32)), static_cast<std::uint64_t>(high ^ (middle >> 32))};
}

Element operator^(Element a, Element b) { return {a.low ^ b.low, a.high ^ b.high}; }

void hash(const void* tables, Block& digest, const std::uint8_t* data, std::size_t size) {
  const Element key = static_cast<const Tables*>(tables)->hash_key;
  Element x = element_at(digest.data());
  for (; size != 0; size -= block_size, data += block_size) {
    x = x ^ element_at(data);
    const Element low = carryless(x.low, key.low);
    const Element high = carryless(x.high, key.high);
    const Element middle = carryless(x.low ^ x.high, key.low ^ key.high) ^ low ^ high;
    x = high ^ divide_by_z64(middle ^ divide_by_z64(low));
  }
  store_word<std::endian::big>(&digest[0], x.high);
  store_word<std::endian::big>(&digest[8], x.low);
}

void set_key(void* memory, Bytes key) {
  auto& tables = *static_cast<Tables*>(memory);
  Aes::set_key(tables.cipher, key);
  ct::Secret<Block> h;
  find_hash_key<Aes::count>(memory, h);
  tables.hash_key = times_z(element_at(h.data()));
}

}  // namespace

constinit const Kernel portable_kernel{
    sizeof(Tables), set_key, Aes::count, hash, hash_then_count<hash, Aes::count>, ct::wipe_stack<1536>};

}  // namespace meshcrypt::gcm
