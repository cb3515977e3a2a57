#include "provider/ocb/message.hpp"

#include <utility>

#include "provider/aes/key.hpp"

namespace meshcrypt::ocb {
namespace {

// A block as a big-endian number.
struct Halves {
  std::uint64_t high;
  std::uint64_t low;

  explicit Halves(const Block& block)
      : high(load_word<std::endian::big, std::uint64_t>(block.data())),
        low(load_word<std::endian::big, std::uint64_t>(&block[8])) {}

  bool operator==(const Halves&) const = default;

  // Shifts it left by less than 64, bringing in the top of `next`.
  void shift(unsigned bits, std::uint64_t next) {
    high = high << bits | low >> 1 >> (63 - bits);
    low = low << bits | next >> 1 >> (63 - bits);
  }

  void store(Block& block) const {
    store_word<std::endian::big>(block.data(), high);
    store_word<std::endian::big>(&block[8], low);
  }
};

void make_masks(Masks& masks) {
  Halves mask{masks.star};
  const auto store_double = [&](Block& block) {
    const auto overflow = ct::Mask::from_bit(static_cast<Limb>(mask.high >> 63));
    mask.shift(1, 0);
    mask.low ^= overflow.bits() & 0x87;
    mask.store(block);
  };
  store_double(masks.dollar);
  for (Block& block : masks.numbered) store_double(block);
}

void add(Block& sum, const Block& term) { store_block(&sum, load_block(&sum) ^ load_block(&term)); }

// Follows what waits with a one and zeros.
void pad(Stream& stream) {
  static constexpr std::array<std::uint8_t, 2 * block_size> one_among_zeros = [] {
    std::array<std::uint8_t, 2 * block_size> bytes{};
    bytes[block_size] = 0x80;
    return bytes;
  }();
  store_block(&stream.waiting, (load_block(&stream.waiting) & first_bytes(stream.waiting_size)) |
                                   load_block(&one_among_zeros[block_size - stream.waiting_size]));
}

void keep_waiting(Stream& stream, Bytes bytes) {
  if (bytes.empty()) return;
  std::memcpy(&stream.waiting[stream.waiting_size], bytes.data(), bytes.size());
  stream.waiting_size += bytes.size();
}

}  // namespace

void Key::set(Bytes key) const {
  ct::then_wipe_stack<aes::set_up_stack_size>([&] {
    aes::Key{&kernel->cipher, prepared()}.set(key);
    encrypt(masks().star = {});
    make_masks(masks());
    if (kernel->complete_tables != nullptr) kernel->complete_tables(tables);
  });
}

// RFC 7253, 4.2. The nonce is public.
void Message::start(const Key& key, Bytes nonce, std::size_t tag_size) {
  Block block{static_cast<std::uint8_t>(tag_size % block_size << 4)};
  block[max_nonce_size - nonce.size()] |= 1;
  std::memcpy(&block[block_size - nonce.size()], nonce.data(), nonce.size());
  const unsigned bottom = block.back() % 64;
  block.back() -= bottom;
  if (Halves{block} != Halves{top_nonce_}) key.encrypt(top_ = top_nonce_ = block);

  for (Stream* stream : {&text_, &aad_}) {
    stream->progress.offset = stream->progress.sum = {};
    stream->progress.blocks = stream->waiting_size = 0;
  }
  Halves stretch{top_};
  stretch.shift(bottom, stretch.high ^ (stretch.high << 8 | stretch.low >> 56));
  stretch.store(text_.progress.offset);
}

void Message::authenticate(const Key& key, Bytes aad) {
  if (aad_.waiting_size != 0 && aad_.yield(aad.size()) != 0) {
    const std::size_t head = block_size - aad_.waiting_size;
    keep_waiting(aad_, aad.first(head));
    key.kernel->hash(key.tables, aad_.progress, aad_.waiting.data(), nullptr, 1);
    aad_.waiting_size = 0;
    aad = aad.subspan(head);
  }
  if (aad.size() >= block_size)
    key.kernel->hash(key.tables, aad_.progress, aad.data(), nullptr, aad.size() / block_size);
  keep_waiting(aad_, aad.last(aad.size() % block_size));
}

void Message::crypt(const Key& key, Direction direction, Bytes in, std::uint8_t* out) {
  const std::size_t size = text_.yield(in.size());
  if (size == 0) return keep_waiting(text_, in);
  const std::size_t waited = std::exchange(text_.waiting_size, 0);
  const std::uint8_t* blocks = in.data();
  if (waited == 0) {
    keep_waiting(text_, in.subspan(size));
  } else {
    // The output is ahead of the input by what waited, so in place it would overwrite it. The blocks are gathered
    // first.
    const ct::Secret<Block> head = text_.waiting;
    keep_waiting(text_, in.subspan(size - waited));
    std::memmove(out + waited, in.data(), size - waited);
    std::memcpy(out, head.data(), waited);
    blocks = out;
  }
  const auto pass = direction == Direction::encrypt ? key.kernel->seal : key.kernel->open;
  pass(key.tables, text_.progress, blocks, out, size / block_size);
}

void Message::end_text(const Key& key, Direction direction, std::uint8_t* out) {
  if (text_.waiting_size == 0) return;
  add(text_.progress.offset, key.masks().star);
  ct::Secret<Block> result = text_.progress.offset;
  key.encrypt(result);
  add(result, text_.waiting);
  std::memcpy(out, result.data(), text_.waiting_size);
  if (direction == Direction::decrypt) text_.waiting = result;
  pad(text_);
  add(text_.progress.sum, text_.waiting);
  text_.waiting = {};
  text_.waiting_size = 0;
}

const Block& Message::finish(const Key& key) {
  if (aad_.waiting_size != 0) {
    pad(aad_);
    add(aad_.waiting, aad_.progress.offset);
    add(aad_.waiting, key.masks().star);
    key.encrypt(aad_.waiting);
  }
  Block& tag = text_.progress.sum;
  add(tag, text_.progress.offset);
  add(tag, key.masks().dollar);
  key.encrypt(tag);
  if (aad_.waiting_size != 0) add(tag, aad_.waiting);
  add(tag, aad_.progress.sum);
  key.kernel->cipher.clean_up();
  return tag;
}

}  // namespace meshcrypt::ocb
