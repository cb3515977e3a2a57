// GHASH for any CPU, on the integer multiplier.
#pragma once

#include "asm/base/gcm_kernel.hpp"
#include "asm/portable/clmul.hpp"

namespace meshcrypt::portable {

struct Ghash {
  using Element = gcm::Element;
  using Key = Element;

  static void set_key(Key& key, const Block& h) { key = times_z(gcm::element_at(h.data())); }

  static void hash(const Key key, Block& digest, const std::uint8_t* data, std::size_t size) {
    Element x = gcm::element_at(digest.data());
    for (; size != 0; size -= block_size, data += block_size) {
      x = x ^ gcm::element_at(data);
      const Element low = carryless(x.low, key.low);
      const Element high = carryless(x.high, key.high);
      const Element middle = carryless(x.low ^ x.high, key.low ^ key.high) ^ low ^ high;
      x = high ^ divide_by_z64(middle ^ divide_by_z64(low));
    }
    store_word<std::endian::big>(&digest[0], x.high);
    store_word<std::endian::big>(&digest[8], x.low);
  }

 private:
  static Element carryless(std::uint64_t a, std::uint64_t b) {
    const auto product = [](std::uint64_t x, std::uint64_t y) {
      return carryless_product(static_cast<Limb>(x), static_cast<Limb>(y));
    };
    const DoubleLimb low = product(a, b);
    if constexpr (limb_bits == 64) return {static_cast<Limb>(low), static_cast<Limb>(low >> limb_bits)};
    const auto high = product(a >> 32, b >> 32);
    const auto middle = product(a ^ (a >> 32), b ^ (b >> 32)) ^ low ^ high;
    return {static_cast<std::uint64_t>(low ^ (middle << 32)), static_cast<std::uint64_t>(high ^ (middle >> 32))};
  }
};

}  // namespace meshcrypt::portable
