#include "tests/support/single_step.hpp"

#include <Zydis/Zydis.h>
#include <ucontext.h>

#include <bit>
#include <csignal>
#include <cstdlib>
#include <span>

namespace meshcrypt::test {
namespace {

constexpr greg_t trap_flag = 0x100;

Trace trace;
ZydisDecoder decoder;

void record(std::uint64_t address) {
  trace = {std::rotl((trace[0] ^ address) * 0x9e3779b97f4a7c15U, 32), trace[1] + 1};
}

// Zero for none, and for the instruction pointer, which is recorded anyway. A gather's vector index stops the test.
std::uint64_t value_of(ZydisRegister name, const greg_t* registers) {
  constexpr std::array in_encoding_order{REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                                         REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
  if (name == ZYDIS_REGISTER_NONE || name == ZYDIS_REGISTER_RIP) return 0;
  if (ZydisRegisterGetClass(name) != ZYDIS_REGCLASS_GPR64) std::abort();
  return static_cast<std::uint64_t>(registers[in_encoding_order[name - ZYDIS_REGISTER_RAX]]);
}

void on_step(int /*signal*/, siginfo_t* info, void* context) {
  const greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  record(static_cast<std::uint64_t>(registers[REG_RIP]));
  ZydisDecodedInstruction instruction;
  std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands;
  if (ZYAN_FAILED(ZydisDecoderDecodeFull(&decoder, info->si_addr, ZYDIS_MAX_INSTRUCTION_LENGTH, &instruction,
                                         operands.data()))) {
    std::abort();
  }
  if (instruction.mnemonic == ZYDIS_MNEMONIC_NOP) return;
  for (const ZydisDecodedOperand& operand : std::span{operands}.first(instruction.operand_count)) {
    if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY || operand.mem.type == ZYDIS_MEMOP_TYPE_AGEN) continue;
    record(value_of(operand.mem.base, registers) + value_of(operand.mem.index, registers) * operand.mem.scale);
  }
}

}  // namespace

Trace step_through(const std::function<void()>& operation) {
  ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
  struct sigaction action{};
  action.sa_sigaction = on_step;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGTRAP, &action, nullptr);
  trace = {};
  asm volatile("pushf; orq %0, (%%rsp); popf" : : "i"(trap_flag) : "cc", "memory");
  operation();
  asm volatile("pushf; andq %0, (%%rsp); popf" : : "i"(~trap_flag) : "cc", "memory");
  return trace;
}

}  // namespace meshcrypt::test
