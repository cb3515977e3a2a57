/* A QEMU plugin for the ARM model. At each closing marker it prints the number of guest instructions in one operation,
 * and then evenly spaced windows of the instructions that ran, as text. */
#include "bench/trace/marker.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/support/qemu_plugin.h"

#define UNUSED __attribute__((unused))
enum { WINDOWS = 24, WINDOW_SIZE = 2500 };

int qemu_plugin_version = 1;

struct block {
  size_t size;
  const char* text[];
};

static struct {
  bool on;
  bool paused;
  const struct block** blocks;
  size_t size;
  size_t capacity;
  uint64_t instructions;
} trace;

static void* resize(void* memory, size_t size) {
  void* resized = realloc(memory, size);
  if (resized == NULL) abort();
  return resized;
}

static void on_execute(UNUSED unsigned cpu, void* data) {
  if (!trace.on || trace.paused) return;
  if (trace.size == trace.capacity) {
    trace.capacity = 2 * trace.capacity + 4096;
    trace.blocks = (const struct block**)resize((void*)trace.blocks, trace.capacity * sizeof(void*));
  }
  const struct block* block = data;
  trace.blocks[trace.size++] = block;
  trace.instructions += block->size;
}

static void on_translate(UNUSED uint64_t id, void* translated) {
  const size_t size = qemu_plugin_tb_n_insns(translated);
  struct block* block = resize(NULL, sizeof *block + size * sizeof(char*));
  block->size = size;
  for (size_t i = 0; i < size; ++i) block->text[i] = qemu_plugin_insn_disas(qemu_plugin_tb_get_insn(translated, i));
  qemu_plugin_register_vcpu_tb_exec_cb(translated, on_execute, QEMU_PLUGIN_CB_NO_REGS, block);
}

static void print_trace(uint64_t operations) {
  /* The stride falls a little short, so that the windows do not land on the same part of each operation. */
  const uint64_t stride = trace.instructions / WINDOWS * 97 / 100 + 1;
  uint64_t phase = 0;
  printf("%" PRIu64 "\n", trace.instructions / operations);
  for (size_t i = 0; i < trace.size; ++i) {
    for (size_t k = 0; k < trace.blocks[i]->size; ++k) {
      if (phase < WINDOW_SIZE) puts(trace.blocks[i]->text[k]);
      if (++phase == stride) phase = 0;
    }
  }
  fflush(stdout);
}

static void on_syscall(UNUSED uint64_t id, UNUSED unsigned cpu, UNUSED int64_t number, uint64_t marker, uint64_t value,
                       UNUSED uint64_t a3, UNUSED uint64_t a4, UNUSED uint64_t a5, UNUSED uint64_t a6,
                       UNUSED uint64_t a7, UNUSED uint64_t a8) {
  if (marker == TRACE_PAUSE) trace.paused = value != 0;
  if (marker != TRACE_MARKER) return;
  if (trace.on) print_trace(value);
  trace.paused = false;
  trace.on = !trace.on;
  trace.size = trace.instructions = 0;
}

int qemu_plugin_install(uint64_t id, UNUSED const void* info, UNUSED int argc, UNUSED char** argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
  qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
  return 0;
}
