@ What the two directions of bit-sliced AES share on ARMv7. Eight planes, or blocks, fill half of the registers.

  .syntax unified
  .arch armv7-a
  .fpu neon
  .arm

@ Offsets in BitslicedKey, which aes_neon.hpp asserts.
  .equ FIRST_KEY, 1664
  .equ LAST_KEY, 1680
  .equ ROUNDS, 1696

  .equ SPILL_SIZE, 11 * 16
  .equ STACK_ARGUMENTS, SPILL_SIZE + 8 * 8 + 9 * 4  @ their offset, within a function

@ Exchanges the bits of a0 and a1 that are outside the mask with those of b0 and b1 inside it.
.macro exchange shift, a0, b0, a1, b1, mask, t0, t1, t2, t3
  vshr.u8 \t0, \a0, #\shift
  vshl.i8 \t1, \b0, #\shift
  vshr.u8 \t2, \a1, #\shift
  vshl.i8 \t3, \b1, #\shift
  vbit \b0, \t0, \mask
  vbif \a0, \t1, \mask
  vbit \b1, \t2, \mask
  vbif \a1, \t3, \mask
.endm

@ Turns blocks into planes, and back.
.macro transpose s0, s1, s2, s3, s4, s5, s6, s7, mask1, mask2, t0, t1, t2, t3
  vmov.i8 \mask1, #0x55
  vmov.i8 \mask2, #0x33
  exchange 1, \s0, \s1, \s2, \s3, \mask1, \t0, \t1, \t2, \t3
  exchange 1, \s4, \s5, \s6, \s7, \mask1, \t0, \t1, \t2, \t3
  exchange 2, \s0, \s2, \s1, \s3, \mask2, \t0, \t1, \t2, \t3
  exchange 2, \s4, \s6, \s5, \s7, \mask2, \t0, \t1, \t2, \t3
  vmov \t0, \s0
  vmov \t1, \s1
  vmov \t2, \s2
  vmov \t3, \s3
  vsli.8 \s0, \s4, #4
  vsli.8 \s1, \s5, #4
  vsli.8 \s2, \s6, #4
  vsli.8 \s3, \s7, #4
  vsri.8 \s4, \t0, #4
  vsri.8 \s5, \t1, #4
  vsri.8 \s6, \t2, #4
  vsri.8 \s7, \t3, #4
.endm

@ For each plane, `operation result, source` with the results in q0-q7 and the sources in q8-q15.
.macro each_plane operation
  \operation q0, q8, d0, d1, d16, d17
  \operation q1, q9, d2, d3, d18, d19
  \operation q2, q10, d4, d5, d20, d21
  \operation q3, q11, d6, d7, d22, d23
  \operation q4, q12, d8, d9, d24, d25
  \operation q5, q13, d10, d11, d26, d27
  \operation q6, q14, d12, d13, d28, d29
  \operation q7, q15, d14, d15, d30, d31
.endm

@ The byte order is in q7, which the last plane overwrites.
.macro permute r, s, r_low, r_high, s_low, s_high
  vtbl.8 \r_low, {\s_low, \s_high}, d14
  vtbl.8 \r_high, {\s_low, \s_high}, d15
.endm

.macro add_to_source r, s, halves:vararg
  veor \s, \s, \r
.endm

.macro add_to_result r, s, halves:vararg
  veor \r, \r, \s
.endm

@ Adds `term` to each of the planes.
.macro add_to term, planes:vararg
  .irp plane, \planes
  veor \plane, \plane, \term
  .endr
.endm

.macro load_sources address, alignment
  vld1.8 {q8, q9}, [\address\alignment]!
  vld1.8 {q10, q11}, [\address\alignment]!
  vld1.8 {q12, q13}, [\address\alignment]!
  vld1.8 {q14, q15}, [\address\alignment]!
.endm

@ Byte indices that move each byte of row i by `down` rows and `on` + `on_per_row` i columns.
.macro byte_order down, on, on_per_row
  .irp column, 0, 1, 2, 3
  .irp row, 0, 1, 2, 3
  .byte (\column + \on + \on_per_row * \row) % 4 * 4 + (\row + \down) % 4
  .endr
  .endr
.endm

@ What ShiftRows would have done, after 12 rounds and after 10 or 14. Each is its own inverse.
.macro final_orders
  byte_order 0, 0, 0
  byte_order 0, 0, 2
.endm

@ The byte below, for each round that mixes.
.macro orders_below
  .irp r, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
  byte_order 1, \r, 0
  .endr
.endm

.macro store_results address, alignment
  vst1.8 {q0, q1}, [\address\alignment]!
  vst1.8 {q2, q3}, [\address\alignment]!
  vst1.8 {q4, q5}, [\address\alignment]!
  vst1.8 {q6, q7}, [\address\alignment]!
.endm

@ Saves the caller's registers, and points each of the others at an aligned place for a plane on the stack.
.macro begin_function name, slots:vararg
  .global \name
  .hidden \name
  .type \name, %function
\name:
  push {r4-r11, lr}
  vpush {d8-d15}
  sub sp, sp, #SPILL_SIZE
  add r12, sp, #15
  bic r12, r12, #15
  .set .Lslot, 0
  .irp slot, \slots
  add \slot, r12, #16 * .Lslot
  .set .Lslot, .Lslot + 1
  .endr
.endm

.macro end_function name
  add sp, sp, #SPILL_SIZE
  vpop {d8-d15}
  pop {r4-r11, pc}
  .size \name, . - \name
.endm
