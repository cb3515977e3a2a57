#include "provider/rawkey/container.hpp"

#include <algorithm>

namespace meshcrypt::rawkey {
namespace {

enum Tag : std::uint8_t { integer = 0x02, bit_string = 0x03, octet_string = 0x04, sequence = 0x30, attributes = 0xa0 };

constexpr std::array<std::uint8_t, 1> zero{};  // the version of a PrivateKeyInfo; the unused bits of a public key

// Writes from the end of a buffer to its start, so that each length is known when its header is due.
class Writer {
 public:
  explicit Writer(MutableBytes buffer) : buffer_(buffer), start_(buffer.size()) {}

  [[nodiscard]] Bytes written() const { return buffer_.subspan(start_); }

  void prepend(Bytes bytes) {
    start_ -= bytes.size();
    std::ranges::copy(bytes, &buffer_[start_]);
  }

  void prepend_header(Tag tag, std::size_t length) {
    const std::size_t end = start_;
    for (std::size_t rest = length; rest != 0; rest >>= 8) buffer_[--start_] = static_cast<std::uint8_t>(rest);
    if (const std::size_t count = end - start_; length >= 0x80) {
      buffer_[--start_] = static_cast<std::uint8_t>(0x80 | count);
    }
    buffer_[--start_] = tag;
  }

 private:
  MutableBytes buffer_;
  std::size_t start_;
};

class Reader {
 public:
  explicit Reader(Bytes in) : rest_(in) {}

  [[nodiscard]] Bytes rest() const { return rest_; }

  std::optional<Bytes> take(std::size_t size) {
    if (size > rest_.size()) return std::nullopt;
    const Bytes taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }

  bool skip(Bytes expected) {
    const auto taken = take(expected.size());
    return taken && std::ranges::equal(*taken, expected);
  }

  // The length in a header with this tag, if it is in the shortest form and below 2^24.
  std::optional<std::size_t> header(Tag tag) {
    const auto start = take(2);
    if (!start || start->front() != tag) return std::nullopt;
    if (start->back() < 0x80) return start->back();
    const auto digits = take(start->back() & 0x7f);
    if (!digits || digits->empty() || digits->size() > 3 || digits->front() == 0) return std::nullopt;
    std::size_t length = 0;
    for (const std::uint8_t digit : *digits) length = length << 8 | digit;
    return length < 0x80 ? std::nullopt : std::optional{length};
  }

  std::optional<Bytes> element(Tag tag) {
    const auto length = header(tag);
    return length ? take(*length) : std::nullopt;
  }

 private:
  Bytes rest_;
};

}  // namespace

Bytes wrap(Container container, const Key& key, ContainerBuffer& buffer) {
  const bool is_private = container == Container::private_key_info;
  Writer out{buffer};
  out.prepend(is_private ? key.private_key() : key.public_key());
  if (!is_private) out.prepend(zero);
  out.prepend_header(is_private ? octet_string : bit_string, out.written().size());
  out.prepend(key.type().key_identifier.algorithm());
  if (is_private) {
    out.prepend(zero);
    out.prepend_header(integer, zero.size());
  }
  out.prepend_header(sequence, out.written().size());
  return out.written();
}

std::optional<std::size_t> claimed_size(Container container, const KeyType& type, Bytes head) {
  Reader in{head};
  const auto length = in.header(sequence);
  const std::size_t header_size = head.size() - in.rest().size();
  const bool is_ours = length && (container != Container::private_key_info || in.element(integer)) &&
                       in.header(sequence) && in.skip(type.key_identifier.oid());
  return is_ours ? std::optional{header_size + *length} : std::nullopt;
}

const char* unwrap(Container container, const KeyType& type, Bytes der, Bytes& raw_key) {
  const bool is_private = container == Container::private_key_info;
  Reader in{Reader{der}.element(sequence).value_or(Bytes{})};
  if (is_private && !std::ranges::equal(in.element(integer).value_or(Bytes{}), zero)) return "its version is not 0";
  if (!in.skip(type.key_identifier.algorithm())) return "its algorithm must have no parameters";
  const auto contents = in.element(is_private ? octet_string : bit_string);
  if (!contents) return "the key's tag or length is wrong";
  Reader key{*contents};
  if (!is_private && !key.skip(zero)) return "the key is not a whole number of bytes";
  raw_key = key.rest();
  // PKCS#12 files put attributes here. They say nothing about the key itself.
  const bool is_whole = in.rest().empty() || (is_private && in.element(attributes) && in.rest().empty());
  return is_whole ? nullptr : "something follows the key";
}

}  // namespace meshcrypt::rawkey
