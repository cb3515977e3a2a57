#include "provider/glue/der_signature.hpp"

#include <algorithm>

#include "provider/glue/der.hpp"

namespace meshcrypt {
namespace {

constexpr std::uint8_t high_bit = 0x80;

Bytes without_leading_zeros(Bytes number) {
  while (!number.empty() && number.front() == 0) number = number.subspan(1);
  return number;
}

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
  der::Writer writer;
  writer.number(without_leading_zeros(s));
  writer.number(without_leading_zeros(r));
  writer.enclose(der::sequence, 0);
  std::ranges::copy(writer.written(), out.begin());
  return writer.size();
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
