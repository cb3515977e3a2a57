// Threads that share keys, and that race to build their tables and BLS12-381's: so nothing may sign before them in
// this program.
#include <latch>
#include <thread>

#include "tests/rawkey/evp.hpp"

namespace meshcrypt::test {
namespace {

TEST(RawKeyThreads, SignWithOneKeyAtOnce) {
  constexpr int count = 4;
  OSSL_LIB_CTX* library = meshcrypt_library(fastest_backend());
  for (const char* type : raw_key_types) {
    const Pkey key = sample_key(library, type);
    std::latch ready{count};
    std::array<std::thread, count> threads;
    for (std::thread& thread : threads) {
      thread = std::thread{[&] {
        ready.arrive_and_wait();
        EXPECT_TRUE(fresh_signatures_verify(library, key, 4)) << type;
      }};
    }
    for (std::thread& thread : threads) thread.join();
  }
}

}  // namespace
}  // namespace meshcrypt::test
