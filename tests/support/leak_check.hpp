// The machine check for constant time. Programs that use it are declared with meshcrypt_constant_time_test().
#pragma once

#include <functional>
#include <vector>

#include "tests/support/bytes.hpp"

namespace meshcrypt::test {

// Whether a branch or an address in `operation` depends on the bytes that it is given. The secrets have one length.
//
// Under Valgrind the first secret is tainted, and any report is a leak. Otherwise the operation is traced on each
// secret, by QEMU's plugin or by single-stepping an x86-64 CPU, after a run that warms it up. Every run must touch the
// same addresses in the same order: so it must not allocate, or branch on results that are public but differ. Throws
// if there is no checker.
bool leaks(const std::vector<Buffer>& secrets, const std::function<void(Bytes secret)>& operation);

// How many bytes of the dead stack differ between runs on the first two secrets. A few may: saved registers and masks.
std::size_t stack_residue(const std::vector<Buffer>& secrets, const std::function<void(Bytes secret)>& operation);

// Two random secrets, one of zeros and one of ones.
std::vector<Buffer> varied_secrets(std::size_t size);

bool under_valgrind();

// A step can take 20 microseconds in a virtual machine, so only the first and the last secret are then traced.
bool single_stepping();

}  // namespace meshcrypt::test
