// An address trace on the real x86-64 CPU, for instructions that neither Valgrind nor QEMU can run.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

namespace meshcrypt::test {

// A hash of the address of every instruction and of every memory operand, and their number.
using Trace = std::array<std::uint64_t, 2>;

// The trap flag stops the CPU before each instruction, which takes microseconds.
Trace step_through(const std::function<void()>& operation);

}  // namespace meshcrypt::test
