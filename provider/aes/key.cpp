#include "provider/aes/key.hpp"

namespace meshcrypt::aes {

// The key expansion of FIPS 197, 5.2, on little-endian words.
void Key::set(Bytes key) const {
  Schedule schedule;
  auto* bytes = reinterpret_cast<std::uint8_t*>(&schedule.round_keys);
  const auto word_at = [&](std::size_t offset) {
    return load_word<std::endian::little, std::uint32_t>(bytes + offset);
  };
  const auto rounds = static_cast<unsigned>(key.size() / 4 + 6);
  std::memcpy(bytes, key.data(), key.size());
  std::uint32_t word = word_at(key.size() - 4);
  std::uint32_t round_constant = 1;
  for (std::size_t offset = key.size(), phase = 0; offset < (rounds + 1) * block_size; offset += 4) {
    if (phase == 0) {
      word = std::rotr(kernel->sub_word(word), 8) ^ round_constant;
      round_constant = (round_constant << 1) ^ ((round_constant >> 7) * 0x11b);
    } else if (phase == 16 && key.size() == 32) {
      word = kernel->sub_word(word);
    }
    word ^= word_at(offset - key.size());
    store_word<std::endian::little>(bytes + offset, word);
    phase = phase + 4 == key.size() ? 0 : phase + 4;
  }
  schedule.rounds = rounds;
  kernel->prepare(prepared, schedule);
}

}  // namespace meshcrypt::aes
