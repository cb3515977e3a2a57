#include "provider/glue/der_signature.hpp"

#include <algorithm>
#include <optional>

namespace meshcrypt {
namespace {

constexpr std::uint8_t integer_tag = 0x02;
constexpr std::uint8_t sequence_tag = 0x30;
constexpr std::uint8_t one_length_byte = 0x81;
constexpr std::uint8_t high_bit = 0x80;

class Integer {
 public:
  explicit Integer(Bytes value) : digits_(value) {
    while (!digits_.empty() && digits_.front() == 0) digits_ = digits_.subspan(1);
    padded_ = digits_.empty() || digits_.front() >= high_bit;
  }

  [[nodiscard]] std::size_t encoded_size() const { return 2 + length(); }

  MutableBytes::iterator write(MutableBytes::iterator out) const {
    *out++ = integer_tag;
    *out++ = static_cast<std::uint8_t>(length());
    if (padded_) *out++ = 0;
    return std::ranges::copy(digits_, out).out;
  }

 private:
  [[nodiscard]] std::size_t length() const { return digits_.size() + (padded_ ? 1 : 0); }
  Bytes digits_;
  bool padded_;
};

// Takes one element from the front of `in` and returns its content. No signature needs more than one length byte.
std::optional<Bytes> take_element(Bytes& in, std::uint8_t tag) {
  if (in.size() < 2 || in[0] != tag) return std::nullopt;
  const bool long_form = in[1] == one_length_byte && in.size() > 2;
  const std::size_t header = long_form ? 3 : 2;
  const std::size_t length = in[header - 1];
  if (long_form != (length >= high_bit) || length > in.size() - header) return std::nullopt;
  const Bytes content = in.subspan(header, length);
  in = in.subspan(header + length);
  return content;
}

const char* take_integer(Bytes& in, MutableBytes out) {
  auto digits = take_element(in, integer_tag);
  if (!digits || digits->empty()) return "r or s is not a DER INTEGER";
  if (digits->front() >= high_bit) return "r or s is negative";
  if (digits->front() == 0) {
    digits = digits->subspan(1);
    if (!digits->empty() && digits->front() < high_bit) return "r or s has a leading zero that DER forbids";
  }
  if (digits->size() > out.size()) return "r or s is out of range";
  std::ranges::fill(out, 0);
  std::ranges::copy(*digits, out.last(digits->size()).begin());
  return nullptr;
}

}  // namespace

std::size_t encode_der_signature(Bytes r, Bytes s, MutableBytes out) {
  const Integer first{r};
  const Integer second{s};
  const std::size_t length = first.encoded_size() + second.encoded_size();
  auto next = out.begin();
  *next++ = sequence_tag;
  if (length >= high_bit) *next++ = one_length_byte;
  *next++ = static_cast<std::uint8_t>(length);
  return static_cast<std::size_t>(second.write(first.write(next)) - out.begin());
}

const char* decode_der_signature(Bytes der, MutableBytes r, MutableBytes s) {
  auto content = take_element(der, sequence_tag);
  if (!content) return "the signature is not a whole DER SEQUENCE";
  if (const char* fault = take_integer(*content, r)) return fault;
  if (const char* fault = take_integer(*content, s)) return fault;
  return content->empty() && der.empty() ? nullptr : "bytes follow the signature's s";
}

}  // namespace meshcrypt
