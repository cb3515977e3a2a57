#include "provider/ccm/message.hpp"

#include "provider/aes/key.hpp"

namespace meshcrypt::ccm {
namespace {

// SP 800-38C, A.2.2. Returns how many bytes it took.
std::size_t write_aad_size(Block& block, std::uint64_t size) {
  if (size < 0xff00) {
    block[0] = static_cast<std::uint8_t>(size >> 8), block[1] = static_cast<std::uint8_t>(size);
    return 2;
  }
  const bool is_huge = size > UINT32_MAX;
  block[0] = 0xff, block[1] = is_huge ? 0xff : 0xfe;
  store_word<std::endian::big>(&block[2], is_huge ? size : size << 32);
  return is_huge ? 10 : 6;
}

}  // namespace

void Key::set(Bytes key) const {
  ct::then_wipe_stack<aes::set_up_stack_size>([&] { aes::Key{&kernel->cipher, prepared}.set(key); });
}

void Message::start(const Key& key, Bytes nonce, std::size_t tag_size, std::uint32_t text_size, Bytes aad) {
  state_.counter = {static_cast<std::uint8_t>(block_size - 2 - nonce.size())};
  std::memcpy(&state_.counter[1], nonce.data(), nonce.size());
  const auto tag_field = static_cast<std::uint32_t>(tag_size == 0 ? 0 : tag_size / 2 - 1);
  const std::uint32_t flags = (aad.empty() ? 0 : 0x40) | tag_field << 3;
  store_block(&state_.mac, counter_block(load_block(&state_.counter), text_size) | Words{flags});
  if (!aad.empty()) authenticate(key, aad);
}

// The first and last blocks are put together in the state's tail, which the text does not need yet.
inline void Message::authenticate(const Key& key, Bytes aad) {
  const auto absorb = [&](const std::uint8_t* data, std::size_t blocks) {
    key.kernel->absorb(key.prepared, state_.mac, data, blocks);
  };
  Block& block = state_.tail = {};
  const std::size_t prefix = write_aad_size(block, aad.size());
  const std::size_t head = std::min(aad.size(), block_size - prefix);
  std::memcpy(&block[prefix], aad.data(), head);
  absorb(block.data(), 1);

  aad = aad.subspan(head);
  if (aad.size() >= block_size) absorb(aad.data(), aad.size() / block_size);
  if (const Bytes rest = aad.last(aad.size() % block_size); !rest.empty()) {
    block = {};
    std::memcpy(block.data(), rest.data(), rest.size());
    absorb(block.data(), 1);
  }
}

const Block& Message::crypt(const Key& key, Direction direction, Bytes in, std::uint8_t* out) {
  const std::size_t rest = in.size() % block_size;
  const std::size_t whole = in.size() - rest;
  state_.tail = {};
  if (rest != 0) std::memcpy(state_.tail.data(), &in[whole], rest);
  (direction == Direction::encrypt ? key.kernel->seal : key.kernel->open)(key.prepared, state_, in.data(), out,
                                                                          in.size());
  if (rest != 0) std::memcpy(out + whole, state_.tail.data(), rest);
  state_.tail = {};
  key.kernel->cipher.clean_up();
  return state_.mac;
}

}  // namespace meshcrypt::ccm
