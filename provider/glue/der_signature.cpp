#include "provider/glue/der_signature.hpp"

#include <algorithm>

#include "provider/glue/der.hpp"

namespace meshcrypt {
namespace {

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
    *out++ = der::integer;
    *out++ = static_cast<std::uint8_t>(length());
    if (padded_) *out++ = 0;
    return std::ranges::copy(digits_, out).out;
  }

 private:
  [[nodiscard]] std::size_t length() const { return digits_.size() + (padded_ ? 1 : 0); }
  Bytes digits_;
  bool padded_;
};

const char* take_integer(der::Reader& in, MutableBytes out) {
  auto digits = in.element(der::integer);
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
  *next++ = der::sequence;
  if (length >= high_bit) *next++ = one_length_byte;
  *next++ = static_cast<std::uint8_t>(length);
  return static_cast<std::size_t>(second.write(first.write(next)) - out.begin());
}

const char* decode_der_signature(Bytes der, MutableBytes r, MutableBytes s) {
  der::Reader outer{der};
  const auto content = outer.element(der::sequence);
  if (!content) return "the signature is not a whole DER SEQUENCE";
  der::Reader in{*content};
  if (const char* fault = take_integer(in, r)) return fault;
  if (const char* fault = take_integer(in, s)) return fault;
  return in.at_end() && outer.at_end() ? nullptr : "bytes follow the signature's s";
}

}  // namespace meshcrypt
