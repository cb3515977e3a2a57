/* A QEMU plugin that hashes the address of every block of instructions run, and of every memory access made, between
 * two markers. A marker is a system call whose first argument is MARKER. At each one the plugin writes the hash and the
 * number of events to the file descriptor in the second argument, which guest and emulator share, and starts again. */
#include <stdlib.h>
#include <unistd.h>

#include "tests/support/qemu_plugin.h"

#define UNUSED __attribute__((unused))
enum { MARKER = 0xc7ace };

int qemu_plugin_version = 1;

static struct {
  uint64_t hash;
  uint64_t events;
} trace;

/* Each step is a bijection of the state, so traces that differ in one event never collide. */
static void record(uint64_t event) {
  trace.hash = (trace.hash ^ event) * 0x9e3779b97f4a7c15U;
  trace.hash ^= trace.hash >> 32;
  ++trace.events;
}

static void on_block(UNUSED unsigned cpu, void* address) { record((uintptr_t)address); }

static void on_access(UNUSED unsigned cpu, UNUSED uint32_t info, uint64_t address, UNUSED void* data) {
  record(~address);
}

static void on_translate(UNUSED uint64_t id, void* block) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): the callback's data is the address itself. */
  void* address = (void*)(uintptr_t)qemu_plugin_tb_vaddr(block);
  qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, QEMU_PLUGIN_CB_NO_REGS, address);
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); ++i) {
    qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, i), on_access, QEMU_PLUGIN_CB_NO_REGS,
                                     QEMU_PLUGIN_MEM_RW, NULL);
  }
}

static void on_syscall(UNUSED uint64_t id, UNUSED unsigned cpu, UNUSED int64_t number, uint64_t marker, uint64_t file,
                       UNUSED uint64_t a3, UNUSED uint64_t a4, UNUSED uint64_t a5, UNUSED uint64_t a6,
                       UNUSED uint64_t a7, UNUSED uint64_t a8) {
  if (marker != MARKER) return;
  if (write((int)file, &trace, sizeof trace) != sizeof trace) abort();
  trace.hash = trace.events = 0;
}

int qemu_plugin_install(uint64_t id, UNUSED const void* info, UNUSED int argc, UNUSED char** argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
  qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
  return 0;
}
