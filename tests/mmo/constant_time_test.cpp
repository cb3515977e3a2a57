// Zigbee derives keys with this hash, so no branch or address may depend on its message.

#include "provider/backends/selector.hpp"
#include "provider/mmo/hash.hpp"
#include "tests/support/leak_check.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {
namespace {

class MmoConstantTime : public BackendTest {};

TEST_P(MmoConstantTime, Hashing) {
  mmo::Hash hash{ciphers_of(GetParam()).aes};
  Block digest{};
  const auto operation = [&](Bytes secret) {
    static_cast<void>(hash.update(secret));
    hash.finish(digest);
  };
  EXPECT_FALSE(leaks(varied_secrets(40), operation));
  EXPECT_LT(stack_residue(varied_secrets(40), operation), 16U);
}

MESHCRYPT_ON_EVERY_BACKEND(MmoConstantTime);

}  // namespace
}  // namespace meshcrypt::test
