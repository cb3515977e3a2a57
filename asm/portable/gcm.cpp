// AES-GCM for any CPU: bit-sliced AES, and GHASH on the integer multiplier.
#include "asm/portable/aes_bitsliced.hpp"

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

// Operands that keep every fourth bit have at most eight terms in a column, so carries stay in the gaps.
std::uint64_t carryless(std::uint32_t a, std::uint32_t b) {
  constexpr std::uint64_t comb = 0x1111111111111111;
  std::uint64_t product = 0;
#pragma GCC unroll 4
  for (unsigned k = 0; k < 4; ++k) {
    std::uint64_t column = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < 4; ++i) column ^= (a & (comb << i)) * (b & (comb << ((k - i) % 4)));
    product |= column & (comb << k);
  }
  return product;
}

Element carryless(std::uint64_t a, std::uint64_t b) {
  const auto low_half = [](std::uint64_t x) { return static_cast<std::uint32_t>(x); };
  const std::uint64_t low = carryless(low_half(a), low_half(b));
  const std::uint64_t high = carryless(low_half(a >> 32), low_half(b >> 32));
  const std::uint64_t middle = carryless(low_half(a ^ (a >> 32)), low_half(b ^ (b >> 32))) ^ low ^ high;
  return {low ^ (middle << 32), high ^ (middle >> 32)};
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
