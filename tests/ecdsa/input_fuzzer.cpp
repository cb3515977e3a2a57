// The two parsers that read what a peer sends. A signature must re-encode to the same bytes, and a point must be what
// libcrypto makes of it.
#include <openssl/err.h>

#include "provider/glue/der_signature.hpp"
#include "tests/ec/curve_names.hpp"
#include "tests/ec/our_curve.hpp"
#include "tests/ec/reference.hpp"

namespace meshcrypt::test {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void check_signature(Bytes der) {
  Buffer r(ecdsa::max_bytes);
  Buffer s(ecdsa::max_bytes);
  if (decode_der_signature(der, r, s) != nullptr) return;
  Buffer again(max_der_signature_size(ecdsa::max_bits));
  again.resize(encode_der_signature(r, s, again));
  require(std::ranges::equal(again, der));
}

void check_point(std::size_t index, Bytes encoded) {
  static std::array<std::unique_ptr<ecdsa::Curve>, every_curve.size()> curves;
  auto& curve = curves[index];
  if (!curve) curve = our_curve(fastest_backend(), every_curve[index]);
  const Buffer expected = ReferenceCurve{curve->parameters().name}.convert(encoded);
  ERR_clear_error();
  ecdsa::AffinePoint point{};
  ecdsa::Curve::PointBuffer buffer;
  if (curve->decode_point(encoded, point) != ecdsa::PointFault::none) return require(expected.size() <= 1);
  require(std::ranges::equal(curve->encode_point(point, buffer), expected));
}

}  // namespace
}  // namespace meshcrypt::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  meshcrypt::test::check_signature({data, size});
  if (size > 0) meshcrypt::test::check_point(data[0] % meshcrypt::test::every_curve.size(), {data + 1, size - 1});
  return 0;
}
