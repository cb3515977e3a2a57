#include "tests/support/leak_check.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "tests/support/single_step.hpp"

namespace meshcrypt::test {
namespace {

using Operation = std::function<void(Bytes)>;

#ifdef MESHCRYPT_SINGLE_STEP

Trace trace_of(const Operation& operation, Bytes secret) {
  return step_through([&] { operation(secret); });
}

#else

// The protocol is described in address_trace.c.
Trace trace_of(const Operation& operation, Bytes secret) {
  static const std::array<int, 2> ends = [] {
    std::array<int, 2> made{};
    if (pipe2(made.data(), O_NONBLOCK) != 0) throw std::runtime_error("cannot make a pipe");
    return made;
  }();
  constexpr long marker = 0xc7ace;
  syscall(SYS_getppid, marker, ends[1]);
  operation(secret);
  syscall(SYS_getppid, marker, ends[1]);
  std::array<Trace, 2> before_and_between{};
  if (read(ends[0], &before_and_between, sizeof before_and_between) != sizeof before_and_between) {
    throw std::runtime_error("this test needs Valgrind, or QEMU with address_trace.so: run it through ctest");
  }
  return before_and_between[1];
}

#endif

bool traces_differ(const std::vector<Buffer>& secrets, const Operation& operation) {
  if (secrets.size() < 2) throw std::invalid_argument("comparing traces takes two secrets");
  Buffer secret = secrets.front();  // one buffer, so that every secret has the same address
  operation(secret);
  std::vector<Trace> traces;
  traces.reserve(secrets.size());
  for (const Buffer& next : secrets) {
    if (single_stepping() && &next != &secrets.front() && &next != &secrets.back()) continue;
    std::ranges::copy(next, secret.begin());
    traces.push_back(trace_of(operation, secret));
  }
  return std::ranges::adjacent_find(traces, std::not_equal_to{}) != traces.end();
}

// Paints the stack below the caller, or copies it out. It is called from the same depth each time.
[[gnu::noinline]] void visit_stack(Buffer* copy) {
  std::array<std::uint8_t, 1 << 16> area;
  asm volatile("" : : "r"(area.data()) : "memory");
  ct::declassify(area);  // to Valgrind it is uninitialised
  if (copy == nullptr) {
    ct::wipe(area.data(), area.size());
  } else {
    std::memcpy(copy->data(), area.data(), area.size());
  }
}

}  // namespace

std::size_t stack_residue(const std::vector<Buffer>& secrets, const Operation& operation) {
  std::array copies{Buffer(1 << 16), Buffer(1 << 16)};
  Buffer secret = secrets[0];  // at one address, or every saved pointer to it would differ too
  for (std::size_t i = 0; i < copies.size(); ++i) {
    std::ranges::copy(secrets[i], secret.begin());
    visit_stack(nullptr);
    operation(secret);
    visit_stack(&copies[i]);
  }
  return std::transform_reduce(copies[0].begin(), copies[0].end(), copies[1].begin(), std::size_t{}, std::plus{},
                               std::not_equal_to{});
}

bool under_valgrind() {
#ifdef RUNNING_ON_VALGRIND
  return RUNNING_ON_VALGRIND != 0;
#else
  return false;
#endif
}

bool single_stepping() {
#ifdef MESHCRYPT_SINGLE_STEP
  return !under_valgrind();
#else
  return false;
#endif
}

bool leaks(const std::vector<Buffer>& secrets, const Operation& operation) {
#ifdef RUNNING_ON_VALGRIND
  if (under_valgrind()) {
    Buffer secret = secrets.at(0);
    const auto errors_before = VALGRIND_COUNT_ERRORS;
    static_cast<void>(VALGRIND_MAKE_MEM_UNDEFINED(secret.data(), secret.size()));
    operation(secret);
    return VALGRIND_COUNT_ERRORS != errors_before;
  }
#endif
  return traces_differ(secrets, operation);
}

std::vector<Buffer> varied_secrets(std::size_t size) {
  Random random{size};
  return {random.bytes(size), random.bytes(size), Buffer(size, 0x00), Buffer(size, 0xff)};
}

}  // namespace meshcrypt::test
