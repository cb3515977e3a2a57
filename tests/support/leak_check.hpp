// The machine check for constant time. Programs that use it are declared with meshcrypt_constant_time_test().
#pragma once

#include <functional>
#include <vector>

#include "tests/support/bytes.hpp"

namespace meshcrypt::test {

// Whether a branch or an address in `operation` depends on the bytes that it is given. The secrets have one length.
//
// Under Valgrind the first secret is tainted, and any report is a leak. Under QEMU with the address-trace plugin the
// operation runs on each secret, after a run that warms it up, and every run must touch the same addresses in the same
// order: so it must not allocate, or branch on results that are public but differ. Throws if neither checker is there.
bool leaks(const std::vector<Buffer>& secrets, const std::function<void(Bytes secret)>& operation);

// Two random secrets, one of zeros and one of ones.
std::vector<Buffer> varied_secrets(std::size_t size);

bool under_valgrind();

}  // namespace meshcrypt::test
