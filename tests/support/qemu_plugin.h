/* The few calls of QEMU's plugin API (version 1, QEMU 7.2) that we use. Debian ships no header for it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { QEMU_PLUGIN_CB_NO_REGS = 0, QEMU_PLUGIN_MEM_RW = 3 };

typedef void qemu_syscall_callback(uint64_t id, unsigned cpu, int64_t number, uint64_t a1, uint64_t a2, uint64_t a3,
                                   uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*callback)(uint64_t id, void* block));
void qemu_plugin_register_vcpu_tb_exec_cb(void* block, void (*callback)(unsigned cpu, void* data), int flags,
                                          void* data);
void qemu_plugin_register_vcpu_mem_cb(void* instruction,
                                      void (*callback)(unsigned cpu, uint32_t info, uint64_t address, void* data),
                                      int flags, int accesses, void* data);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, qemu_syscall_callback* callback);
size_t qemu_plugin_tb_n_insns(const void* block);
uint64_t qemu_plugin_tb_vaddr(const void* block);
void* qemu_plugin_tb_get_insn(const void* block, size_t index);
char* qemu_plugin_insn_disas(const void* instruction);
const char* qemu_plugin_insn_symbol(const void* instruction);
