// As much DER as keys need. libcrypto cannot do this for us: its parser for a SubjectPublicKeyInfo calls the decoders,
// it tells nobody what was wrong, and some builds have no binary curves.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "asm/base/ct.hpp"

namespace meshcrypt::der {

enum Tag : std::uint8_t {
  integer = 0x02,
  bit_string = 0x03,
  octet_string = 0x04,
  oid = 0x06,
  sequence = 0x30,
  field_0 = 0xa0,
  field_1 = 0xa1,
};

// For a whole encoded key. It leaves room for 1 KiB of PKCS#8 attributes beside the largest.
inline constexpr std::size_t max_key_size = 4096;

// Writes from the end to the start, so that each length is known when its header is due. It wipes itself.
class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer() { ct::wipe(buffer_.data() + start_, size()); }

  [[nodiscard]] Bytes written() const { return Bytes{buffer_}.subspan(start_); }
  [[nodiscard]] std::size_t size() const { return buffer_.size() - start_; }

  void prepend(Bytes bytes) {
    start_ -= bytes.size();
    std::ranges::copy(bytes, buffer_.data() + start_);
  }

  // Makes an element of what has been prepended since size() was `mark`.
  void enclose(Tag tag, std::size_t mark) {
    if (tag == bit_string) prepend_byte(0);  // no bit is unused
    const std::size_t length = size() - mark;
    static_assert(max_key_size <= 0xffff);
    prepend_byte(length);
    if (length > 0xff) prepend_byte(length >> 8);
    if (length >= 0x80) prepend_byte(length > 0xff ? 0x82 : 0x81);  // the long form counts its bytes
    prepend_byte(tag);
  }

  void element(Tag tag, Bytes contents) {
    const std::size_t mark = size();
    prepend(contents);
    enclose(tag, mark);
  }

  // A public number, big-endian with no leading zero.
  void number(Bytes digits) {
    const std::size_t mark = size();
    prepend(digits);
    if (digits.empty() || digits.front() >= 0x80) prepend_byte(0);
    enclose(integer, mark);
  }

  // An INTEGER of this value, which is below 128.
  void number(std::uint8_t value) { element(integer, {&value, 1}); }

 private:
  void prepend_byte(std::size_t byte) { buffer_[--start_] = static_cast<std::uint8_t>(byte); }

  std::size_t start_ = max_key_size;
  std::array<std::uint8_t, max_key_size> buffer_;
};

// A function that finds nothing leaves the reader where it was.
class Reader {
 public:
  explicit Reader(Bytes in) : rest_(in) {}

  [[nodiscard]] Bytes rest() const { return rest_; }
  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  // An INTEGER of this value, which is below 128.
  bool skip_number(std::uint8_t value) {
    const bool found = rest_.size() >= 3 && rest_[0] == integer && rest_[1] == 1 && rest_[2] == value;
    return found && take(3);
  }

  // The length in a header with this tag, if it is in the shortest form and below 2^24.
  std::optional<std::size_t> header(Tag tag) {
    Reader in = *this;
    const auto start = in.take(2);
    if (!start || start->front() != tag) return std::nullopt;
    std::size_t length = start->back();
    if (length >= 0x80) {
      const auto digits = in.take(length & 0x7f);
      if (!digits || digits->empty() || digits->size() > 3 || digits->front() == 0) return std::nullopt;
      length = 0;
      for (const std::uint8_t digit : *digits) length = length << 8 | digit;
      if (length < 0x80) return std::nullopt;
    }
    *this = in;
    return length;
  }

  // The contents of an element. Those of a BIT STRING are whole bytes, and lack the count of unused bits.
  std::optional<Bytes> element(Tag tag) {
    Reader in = *this;
    const auto length = in.header(tag);
    const auto contents = length ? in.take(*length) : std::nullopt;
    if (!contents || (tag == bit_string && (contents->empty() || contents->front() != 0))) return std::nullopt;
    *this = in;
    return contents->subspan(tag == bit_string ? 1 : 0);
  }

  // A reader of an element's contents, which is empty if there is no such element.
  Reader enter(Tag tag) { return Reader{element(tag).value_or(Bytes{})}; }

 private:
  std::optional<Bytes> take(std::size_t size) {
    if (size > rest_.size()) return std::nullopt;
    const Bytes taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }

  Bytes rest_;
};

}  // namespace meshcrypt::der
