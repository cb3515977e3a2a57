// The constant-time check for the VAES kernel, which neither Valgrind nor QEMU can run. The CPU's trap flag stops it
// after every instruction. Branches and addresses are functions of the integer registers and the flags (the kernel has
// no gathers or masked moves), so runs in which those agree at every step cannot differ in either.
#include <gtest/gtest.h>
#include <ucontext.h>

#include <algorithm>
#include <csignal>

#include "provider/gcm/kernels.hpp"
#include "tests/support/leak_check.hpp"

namespace meshcrypt::test {
namespace {

constexpr greg_t trap_flag = 0x100;

struct Trace {
  std::uint64_t steps = 0;
  std::uint64_t path = 0;       // a hash of the instruction pointers
  std::uint64_t registers = 0;  // a hash of all the integer registers, and the flags
};

Trace trace;

void on_step(int /*signal*/, siginfo_t* /*info*/, void* context) {
  const auto mix = [](std::uint64_t& hash, greg_t value) {
    hash = std::rotl((hash ^ value) * 0x9e3779b97f4a7c15U, 32);
  };
  const greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  ++trace.steps;
  mix(trace.path, registers[REG_RIP]);
  for (int i = REG_R8; i <= REG_EFL; ++i) mix(trace.registers, registers[i]);
}

// Clears the registers that hold leftovers of earlier calls, and then steps through the operation.
Trace step_through(const std::function<void()>& operation) {
  trace = {};
  asm volatile(
      ".irp name, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11; xor %%\\name, %%\\name; .endr; pushf; orq %0, (%%rsp); "
      "popf"
      :
      : "i"(trap_flag)
      : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc", "memory");
  operation();
  asm volatile("pushf; andq %0, (%%rsp); popf" : : "i"(~trap_flag) : "cc", "memory");
  return trace;
}

class VaesSteps : public testing::Test {
 protected:
  void SetUp() override {
    if (!cpu_supports(Backend::x86_vaes)) GTEST_SKIP() << "this CPU cannot run x86-vaes";
    struct sigaction action{};
    action.sa_sigaction = on_step;
    action.sa_flags = SA_SIGINFO;
    ASSERT_EQ(sigaction(SIGTRAP, &action, nullptr), 0);
    ASSERT_LE(kernel.tables_size, tables.size());
  }

  // Whether a part of the trace changes with the key, the counter, the digest and the data.
  bool varies(std::uint64_t Trace::* part, const std::function<void()>& operation) {
    std::vector<std::uint64_t> seen;
    operation();  // binds library calls
    for (const Buffer& secret : varied_secrets(data.size())) {
      std::ranges::copy(secret, data.begin());
      std::copy_n(&secret[32], 16, counter.begin());
      std::copy_n(&secret[48], 16, digest.begin());
      set_key();
      const Trace result = step_through(operation);
      EXPECT_GT(result.steps, 10);
      seen.push_back(result.*part);
    }
    return std::ranges::adjacent_find(seen, std::not_equal_to{}) != seen.end();
  }

  void set_key() { kernel.set_key(tables.data(), {data.data(), key_size}); }

  const gcm::Kernel& kernel = gcm::kernel_for(Backend::x86_vaes);
  alignas(gcm::tables_alignment) std::array<std::uint8_t, 1024> tables{};
  std::array<std::uint8_t, 2 * gcm::stride_size> data{};
  gcm::Block counter{};
  gcm::Block digest{};
  std::size_t key_size = 16;
};

TEST_F(VaesSteps, NoSecretReachesAnIntegerRegister) {
  for (const std::size_t size : {16, 24, 32}) {
    key_size = size;
    set_key();
    EXPECT_FALSE(varies(&Trace::registers, [&] {
      kernel.count(tables.data(), counter, data.data(), data.data(), data.size());
      kernel.hash(tables.data(), digest, data.data(), data.size() - gcm::block_size);
      kernel.hash_and_count(tables.data(), digest, data.data(), counter, data.data(), data.data(), data.size());
    }));
  }
}

// Key set-up does hold secrets in integer registers, so only its branches are checked here. Its source is shared with
// x86-clmul, whose addresses Valgrind checks.
TEST_F(VaesSteps, KeySetUpTakesOnePath) {
  for (const std::size_t size : {16, 24, 32}) {
    key_size = size;
    EXPECT_FALSE(varies(&Trace::path, [&] { set_key(); }));
  }
}

TEST_F(VaesSteps, CatchesASecretBranchAndASecretIndex) {
  EXPECT_TRUE(varies(&Trace::path, [&] {
    if ((data[0] & 1) != 0) asm volatile("nop");
  }));
  EXPECT_TRUE(varies(&Trace::registers, [&] { digest[0] = gcm::zero_batch[data[0] % gcm::batch_size]; }));
}

}  // namespace
}  // namespace meshcrypt::test
