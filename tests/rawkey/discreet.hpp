// What the constant-time tests of the raw key types share.
#pragma once

#include "tests/support/leak_check.hpp"
#include "tests/support/library.hpp"

namespace meshcrypt::test {

class UnderValgrindToo : public BackendTest {
 protected:
  void SetUp() override {
#if defined(__x86_64__)
    // Valgrind hides VAES, but these schemes use no more of that back end than AVX2 and ADX, which it can run.
    if (GetParam() == Backend::x86_vaes && __builtin_cpu_supports("avx2") != 0) return;
#endif
    BackendTest::SetUp();
  }
};

// An operation's result must not be looked at, nor optimised away.
inline void keep(ct::Mask mask) { asm volatile("" : : "r"(mask.bits())); }

inline void expect_discreet(const char* name, const std::vector<Buffer>& secrets,
                            const std::function<void(Bytes)>& operation) {
  EXPECT_FALSE(leaks(secrets, operation)) << name;
  EXPECT_LT(stack_residue(secrets, operation), 16) << name;
}

}  // namespace meshcrypt::test
