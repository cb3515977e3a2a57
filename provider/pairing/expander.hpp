// expand_message_xmd of RFC 9380, 5.3.1, for a message that comes in parts.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "asm/base/bytes.hpp"

namespace meshcrypt::pairing {

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

// Sha256 has begin(), update(data) and finish(buffer), whose results are false if they fail, and a type of Buffer.
template <class Sha256>
class Expander : public Sha256 {
 public:
  using Sha256::Sha256;

  [[nodiscard]] bool begin() { return Sha256::begin() && this->update(std::array<std::uint8_t, 64>{}); }

  // The tag has at most 255 bytes, and the output at most 255 digests.
  [[nodiscard]] bool finish(std::string_view tag, MutableBytes out) {
    typename Sha256::Buffer seed{}, block{};
    const auto end = [&](std::size_t counter, auto& digest) {
      return this->update(std::array{static_cast<std::uint8_t>(counter)}) && this->update(bytes_of(tag)) &&
             this->update(std::array{static_cast<std::uint8_t>(tag.size())}) && Sha256::finish(digest);
    };
    const std::array length{static_cast<std::uint8_t>(out.size() >> 8), static_cast<std::uint8_t>(out.size())};
    if (!this->update(length) || !end(0, seed)) return false;
    for (std::size_t counter = 1; !out.empty(); ++counter) {
      for (std::size_t i = 0; i < digest_size; ++i) block[i] ^= seed[i];
      if (!Sha256::begin() || !this->update(Bytes{block}.first(digest_size)) || !end(counter, block)) return false;
      const std::size_t size = std::min(out.size(), digest_size);
      std::copy_n(block.begin(), size, out.begin());
      out = out.subspan(size);
    }
    return true;
  }

  [[nodiscard]] bool expand(Bytes message, std::string_view tag, MutableBytes out) {
    return begin() && this->update(message) && finish(tag, out);
  }

 private:
  static constexpr std::size_t digest_size = 32;
};

}  // namespace meshcrypt::pairing
