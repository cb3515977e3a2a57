// Checks the checker: it must catch each kind of leak, and pass code that has none.
#include "tests/support/leak_check.hpp"

#include <gtest/gtest.h>

namespace meshcrypt::test {
namespace {

volatile std::uint8_t sink;
volatile std::uint8_t table[256];

TEST(LeakCheck, CatchesASecretBranch) {
  EXPECT_TRUE(leaks(varied_secrets(16), [](Bytes secret) {
    if (secret[0] == 0xff) asm volatile("nop");
  }));
}

TEST(LeakCheck, CatchesASecretIndex) {
  EXPECT_TRUE(leaks(varied_secrets(16), [](Bytes secret) { sink = table[secret[0]]; }));
}

TEST(LeakCheck, PassesAMaskedSelection) {
  EXPECT_FALSE(leaks(varied_secrets(16),
                     [](Bytes secret) { sink = ct::Mask::from_bit(secret[0]).select(secret[1], secret[2]); }));
}

}  // namespace
}  // namespace meshcrypt::test
