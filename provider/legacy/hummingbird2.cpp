#include "provider/legacy/hummingbird2.hpp"

namespace meshcrypt::legacy {
namespace {

using Word = Hummingbird2::Word;
using Four = Hummingbird2::Four;

constexpr std::size_t stack_size = 1024;

// The four S-boxes, for the nibbles from the top. The first digit is the image of 0.
constexpr std::uint64_t boxes[]{0x7ce9215fb6d048a3, 0x4a168f7c30ed59b2, 0x2fc156ade8340b97, 0xf4589721a30e6cdb};

// Entry m has, in each nibble, the coefficients of the product of the input bits that m names.
using Polynomials = std::array<unsigned, 16>;

constexpr Polynomials polynomials_of(Direction direction) {
  Polynomials terms{};
  for (unsigned box = 0; box < 4; ++box) {
    for (unsigned x = 0; x < 16; ++x) {
      const auto y = static_cast<unsigned>(boxes[box] >> (60 - 4 * x) & 15);
      const bool forward = direction == Direction::encrypt;
      terms[forward ? x : y] |= (forward ? y : x) << (12 - 4 * box);
    }
  }
  // The Moebius transform turns values into coefficients.
  for (unsigned bit = 1; bit < 16; bit *= 2) {
    for (unsigned m = 0; m < 16; ++m) terms[m] ^= (m & bit) != 0 ? terms[m ^ bit] : 0;
  }
  return terms;
}

// All four boxes at once, by Horner's rule in one input bit after another.
template <Direction Way>
Word substitute_nibbles(Word x) {
  static constexpr Polynomials polynomials = polynomials_of(Way);
  Polynomials terms = polynomials;
#pragma GCC unroll 4
  for (unsigned bit = 0; bit < 4; ++bit) {
    const unsigned nibbles = (x >> bit & 0x1111) * 15;
#pragma GCC unroll 8
    for (unsigned m = 0; m < 8U >> bit; ++m) terms[m] = terms[2 * m] ^ (terms[2 * m + 1] & nibbles);
  }
  return static_cast<Word>(terms[0]);
}

template <int First, int Second>
Word diffuse(Word x) {
  return x ^ std::rotl(x, First) ^ std::rotl(x, Second);
}

// The paper's WD16, under the sum of two keys.
Word permute(int sum, const Four& key, const Four& added = {}) {
  auto x = static_cast<Word>(sum);
  for (int i = 0; i < 4; ++i) x = diffuse<6, 10>(substitute_nibbles<Direction::encrypt>(x ^ key[i] ^ added[i]));
  return x;
}

// The linear map has order 4, so its inverse is the map times its square.
Word unpermute(int difference, const Four& key, const Four& added = {}) {
  auto x = static_cast<Word>(difference);
  for (int i = 3; i >= 0; --i) {
    x = substitute_nibbles<Direction::decrypt>(diffuse<12, 4>(diffuse<6, 10>(x))) ^ key[i] ^ added[i];
  }
  return x;
}

Word word_at(const std::uint8_t* bytes) { return static_cast<Word>(bytes[0] | bytes[1] << 8); }

void put_word(std::uint8_t* bytes, Word word) {
  bytes[0] = static_cast<std::uint8_t>(word), bytes[1] = static_cast<std::uint8_t>(word >> 8);
}

void read_four(Four& words, const std::uint8_t* bytes) {
  for (std::size_t i = 0; i < words.size(); ++i) words[i] = word_at(bytes + 2 * i);
}

}  // namespace

void Hummingbird2::set_key(Bytes key) {
  read_four(a_, key.data());
  read_four(b_, &key[key_size / 2]);
}

void Hummingbird2::start(Bytes iv) {
  read_four(iv_, iv.data());
  r_ = q_ = iv_;
  ct::then_wipe_stack<stack_size>([&] {
    for (int round = 0; round < 4; ++round) {
      const Word t1 = permute(r_[0] + round, a_);
      const Word t2 = permute(r_[1] + t1, b_);
      const Word t3 = permute(r_[2] + t2, a_);
      const Word t4 = permute(r_[3] + t3, b_);
      r_ = {std::rotl<Word>(r_[0] + t4, 3), std::rotr<Word>(r_[1] + t1, 1), std::rotl<Word>(r_[2] + t2, 8),
            std::rotl<Word>(r_[3] + t3, 1)};
      for (int i = 0; i < 4; ++i) q_[i] ^= r_[i];
    }
  });
}

void Hummingbird2::crypt(Direction direction, Bytes in, std::uint8_t* out) {
  ct::then_wipe_stack<stack_size>([&] {
    for (std::size_t i = 0; i < in.size(); i += word_size) {
      put_word(out + i, direction == Direction::encrypt ? encrypt(word_at(&in[i])) : decrypt(word_at(&in[i])));
    }
  });
}

const Block& Hummingbird2::finish(Bytes aad, std::size_t tag_size) {
  ct::then_wipe_stack<stack_size>([&] {
    for (std::size_t i = 0; i < aad.size(); i += word_size) encrypt(word_at(&aad[i]));
    const auto stir = [&](std::size_t x) { return encrypt(static_cast<Word>(r_[0] + r_[2] + x)); };
    stir(iv_[0] + tag_size / word_size), stir(iv_[1]), stir(iv_[2]);
    for (std::size_t i = 0; i < tag_size; i += word_size) put_word(&tag_[i], stir(i == 0 ? iv_[3] : 0));
  });
  return tag_;
}

Hummingbird2::Word Hummingbird2::encrypt(Word plain) {
  const Word t1 = permute(r_[0] + plain, a_);
  const Word t2 = permute(r_[1] + t1, b_, q_);
  const Word t3 = permute(r_[2] + t2, a_, q_);
  const Word sealed = permute(r_[3] + t3, b_) + r_[0];
  advance(t1, t2, t3);
  return sealed;
}

Hummingbird2::Word Hummingbird2::decrypt(Word sealed) {
  const Word t3 = unpermute(sealed - r_[0], b_) - r_[3];
  const Word t2 = unpermute(t3, a_, q_) - r_[2];
  const Word t1 = unpermute(t2, b_, q_) - r_[1];
  const Word plain = unpermute(t1, a_) - r_[0];
  advance(t1, t2, t3);
  return plain;
}

void Hummingbird2::advance(Word t1, Word t2, Word t3) {
  r_[0] += t3, r_[1] += t1, r_[2] += t2;
  r_[3] += r_[0] + t1;
  for (int i = 0; i < 4; ++i) q_[i] ^= r_[i];
}

}  // namespace meshcrypt::legacy
