// Fuzzes what reads points outside a key file: both decoders, the sum, and the list of cosigners. A point that is
// accepted must encode to the same bytes. rawkey_fuzzer has the files.
#include <openssl/err.h>

#include "tests/pairing/arithmetic.hpp"
#include "tests/pairing/evp.hpp"

namespace meshcrypt::test {
namespace {

template <class G>
void read_as(Bytes input) {
  static OSSL_LIB_CTX* library = meshcrypt_library(fastest_backend());
  static const Pkey key = sample_key(library, bls_type(std::is_same_v<G, G2>));
  static const Buffer signature = sign_message(library, key, {});
  const G& group = curve_on(fastest_backend()).group<G>();
  const Bytes first = input.first(std::min(input.size(), G::size));
  typename G::NormalPoint point;
  if (group.decompress(first, point) == nullptr) {
    Buffer again(G::size);
    group.encode(point, again);
    const bool is_member = group.decode(first, point) == nullptr;
    if (!std::ranges::equal(again, first) || sum_of(library, G::size, {again}) != (is_member ? again : Buffer{}))
      std::abort();
  }
  sum_of(library, G::size, {{input.begin(), input.end()}});
  if (bls_verify(library, key, MESHCRYPT_SCHEME_BLS_BASIC, {}, signature, input)) std::abort();
}

}  // namespace
}  // namespace meshcrypt::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace meshcrypt::test;
  if (size == 0) return 0;
  read_as<G1>({data, size});
  read_as<G2>({data, size});
  ERR_clear_error();
  return 0;
}
