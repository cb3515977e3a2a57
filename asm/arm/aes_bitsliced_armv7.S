@ The bit-sliced AES of asm/portable/aes_bitsliced.hpp, for ARMv7. The S-box has more live values than there are
@ registers, and compilers spill several times as many as they need to.
@
@ void meshcrypt_aes_count_armv7(const BitslicedKey* key, Block& counter, const uint8_t* in, uint8_t* out, size_t size)
@
@ It is Kernel::count, for a size that is not zero.

  .syntax unified
  .arch armv7-a
  .fpu neon
  .arm

key       .req r0
counter   .req r1
input     .req r2
output    .req r3
slot0     .req r4   @ addresses of the S-box's spill slots
slot1     .req r5
slot2     .req r6
slot3     .req r7
slot4     .req r8
slot5     .req r9
round_key .req r10
constants .req r11
rounds    .req r12  @ how many are left
remaining .req lr

@ Offsets in BitslicedKey, which gcm_neon.cpp asserts.
  .equ FIRST_KEY, 1664
  .equ LAST_KEY, 1680
  .equ ROUNDS, 1696

@ substitute(), from q0-q7 to q8-q15, under the names that it has there; a0e is a[0] & e[0]. The order keeps dependent
@ gates apart. Six values are spilled, and five computed twice.
.macro substitute
  veor q13, q6, q5            @ u
  veor q15, q4, q2            @ b7
  veor q8, q7, q1             @ b3
  veor q5, q13, q0            @ a4
  veor q9, q7, q4             @ b6
  veor q10, q8, q15           @ b0
  veor q12, q5, q4            @ b2
  veor q4, q7, q2             @ b8
  veor q11, q10, q3           @ v
  vst1.8 {q4}, [slot0:128]    @ b8
  veor q3, q12, q10           @ b1
  vand q12, q0, q12
  vst1.8 {q3}, [slot1:128]    @ b1
  veor q14, q11, q2           @ a0
  veor q2, q5, q1             @ b4
  veor q6, q11, q6            @ square0
  veor q11, q14, q13          @ a8
  vand q1, q14, q10           @ p0
  vst1.8 {q11}, [slot2:128]   @ a8
  veor q10, q6, q9            @ a6
  veor q14, q14, q0           @ a1
  vst1.8 {q10}, [slot3:128]   @ a6
  vand q2, q5, q2
  vst1.8 {q14}, [slot4:128]   @ a1
  veor q12, q12, q1
  veor q13, q10, q13          @ a3
  vand q3, q14, q3
  veor q7, q5, q7             @ b5
  veor q14, q11, q4
  veor q5, q10, q0            @ a5
  veor q1, q3, q1
  vand q4, q11, q4
  vand q3, q13, q8            @ p3
  veor q1, q1, q6
  veor q11, q10, q11          @ a7
  veor q2, q2, q3
  vand q6, q10, q9            @ p6
  veor q10, q13, q8
  veor q14, q14, q12
  vand q12, q11, q15
  veor q2, q10, q2
  vand q10, q5, q7
  veor q4, q4, q6             @ p8
  veor q12, q12, q6           @ p7
  veor q3, q10, q3
  veor q10, q7, q5
  veor q2, q2, q12            @ n2
  veor q1, q1, q12            @ n0
  veor q12, q10, q3
  veor q14, q14, q4           @ n1
  vand q10, q1, q2            @ n02
  veor q3, q12, q4            @ n3
  veor q6, q14, q1            @ n01
  veor q12, q14, q10
  veor q4, q2, q3
  veor q1, q10, q3            @ w
  vand q4, q12, q4
  vand q12, q6, q1
  veor q10, q4, q10
  veor q4, q4, q3             @ e2
  veor q12, q12, q14          @ e5
  vand q14, q3, q10           @ x
  veor q10, q7, q9            @ b2
  veor q1, q1, q14
  vand q3, q10, q4            @ b2e
  veor q10, q14, q2
  veor q2, q14, q2            @ e0
  vand q1, q12, q1
  vand q0, q0, q4             @ a2e
  veor q14, q13, q5           @ a4
  veor q6, q1, q6             @ e4
  veor q1, q7, q8             @ b4
  vand q14, q14, q6           @ a4e
  vand q1, q1, q6             @ b4e
  veor q10, q10, q4           @ e1
  vand q7, q7, q12            @ b5e
  veor q6, q6, q12            @ e3
  vst1.8 {q7}, [slot5:128]    @ b5e
  veor q7, q4, q12            @ e6
  veor q4, q13, q11           @ a0
  vand q5, q5, q12            @ a5e
  veor q12, q8, q15           @ b0
  vand q4, q4, q2             @ a0e
  vand q12, q12, q2           @ b0e
  vand q8, q8, q6             @ b3e
  veor q2, q2, q6             @ e7
  veor q0, q0, q4             @ a02
  vand q6, q13, q6            @ a3e
  vand q13, q9, q7            @ b6e
  vand q9, q11, q2            @ a7e
  veor q11, q0, q6
  vand q15, q15, q2           @ b7e
  veor q2, q2, q7             @ e8
  veor q14, q14, q6           @ a34
  veor q11, q11, q5           @ a0235
  veor q5, q15, q13           @ b67
  vld1.8 {q6}, [slot3:128]    @ a6
  veor q9, q14, q9            @ a347
  vld1.8 {q15}, [slot1:128]   @ b1
  vand q7, q6, q7             @ a6e
  vld1.8 {q6}, [slot2:128]    @ a8
  vand q15, q15, q10          @ b1e
  vand q6, q6, q2             @ a8e
  veor q15, q5, q15           @ b167
  veor q7, q9, q7             @ a3467
  veor q9, q9, q6
  veor q6, q5, q1
  veor q12, q15, q12          @ b0167
  veor q9, q9, q8
  veor q5, q15, q3
  veor q14, q14, q12
  veor q9, q9, q0             @ y
  veor q15, q12, q7           @ s7
  vld1.8 {q3}, [slot0:128]    @ b8
  veor q12, q14, q4
  vld1.8 {q14}, [slot5:128]   @ b5e
  vand q4, q3, q2             @ b8e
  vld1.8 {q1}, [slot4:128]    @ a1
  veor q2, q9, q14            @ y5
  vand q1, q1, q10            @ a1e
  veor q14, q2, q13
  veor q10, q5, q2            @ s2
  veor q12, q12, q1           @ s4
  veor q1, q6, q11            @ z
  veor q13, q14, q7
  veor q14, q12, q7           @ s6
  veor q11, q11, q12          @ s3
  veor q13, q13, q4           @ s5
  veor q9, q9, q1             @ s1
  veor q8, q8, q1             @ s0
.endm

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

.macro add_q7 r, s, halves:vararg
  veor \r, \s, q7
.endm

.macro add_to_source r, s, halves:vararg
  veor \s, \s, \r
.endm

.macro add_to_result r, s, halves:vararg
  veor \r, \r, \s
.endm

.macro add_two_columns_on r, s, r_low, r_high, s_low, s_high
  veor \r_low, \r_low, \s_high
  veor \r_high, \r_high, \s_low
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

  .section .text.meshcrypt_aes_count_armv7, "ax", %progbits
  .balign 16
.Lfinal_orders:  @ what ShiftRows would have done, after 12 rounds and after 10 or 14
  byte_order 0, 0, 0
  byte_order 0, 0, 2
.Lincrements:
  .irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8
  .word 0, 0, 0, \j
  .endr
.Lbyte_below:  @ for each round that mixes
  .irp r, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
  byte_order 1, \r, 0
  .endr

  .global meshcrypt_aes_count_armv7
  .hidden meshcrypt_aes_count_armv7
  .type meshcrypt_aes_count_armv7, %function
meshcrypt_aes_count_armv7:
  push {r4-r11, lr}
  ldr remaining, [sp, #36]
  vpush {d8-d15}
  sub sp, sp, #7 * 16
  add slot0, sp, #15
  bic slot0, slot0, #15
  add slot1, slot0, #16
  add slot2, slot0, #32
  add slot3, slot0, #48
  add slot4, slot0, #64
  add slot5, slot0, #80

.Lbatch:
  adr constants, .Lincrements
  vld1.8 {q0}, [counter]
  add round_key, key, #FIRST_KEY
  load_sources constants, :128
  vrev32.8 q0, q0
  vld1.8 {q1}, [constants:128]!
  vld1.8 {q7}, [round_key:128]
  .irp block, q1, q8, q9, q10, q11, q12, q13, q14, q15
  vadd.i32 \block, \block, q0
  .endr
  .irp block, q1, q8, q9, q10, q11, q12, q13, q14, q15
  vrev32.8 \block, \block
  .endr
  vst1.8 {q1}, [counter]
  each_plane add_q7
  transpose q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13
  ldr rounds, [key, #ROUNDS]
  mov round_key, key

.Lround:
  substitute
  subs rounds, rounds, #1
  beq .Llast_round

  @ mix(): the results start as D s, and the sources become t.
  vld1.8 {q7}, [constants:128]!
  each_plane permute
  each_plane add_to_source
  veor q1, q1, q8
  veor q2, q2, q9
  veor q3, q3, q10
  veor q4, q4, q11
  veor q5, q5, q12
  veor q6, q6, q13
  veor q7, q7, q14
  .irp result, q0, q1, q3, q4
  veor \result, \result, q15
  .endr
  .irp source, q8, q9, q10, q11, q12, q13, q14, q15
  vrev32.16 \source, \source
  .endr
  tst rounds, #1
  bne .Lodd_round
  each_plane add_to_result
  b .Ladd_key
.Lodd_round:
  each_plane add_two_columns_on
.Ladd_key:
  load_sources round_key, :128
  each_plane add_to_result
  b .Lround

.Llast_round:
  ldr rounds, [key, #ROUNDS]
  transpose q8, q9, q10, q11, q12, q13, q14, q15, q0, q1, q2, q3, q4, q5
  sub constants, constants, rounds, lsl #4
  sub constants, constants, #.Lbyte_below - .Lfinal_orders - 16
  and rounds, rounds, #2
  add constants, constants, rounds, lsl #3
  vld1.8 {q7}, [constants:128]
  add round_key, key, #LAST_KEY
  each_plane permute
  vld1.8 {q15}, [round_key:128]
  .irp block, q0, q1, q2, q3, q4, q5, q6, q7
  veor \block, \block, q15
  .endr
  load_sources input
  each_plane add_to_result
  vst1.8 {q0, q1}, [output]!
  vst1.8 {q2, q3}, [output]!
  vst1.8 {q4, q5}, [output]!
  vst1.8 {q6, q7}, [output]!
  subs remaining, remaining, #128
  bne .Lbatch

  add sp, sp, #7 * 16
  vpop {d8-d15}
  pop {r4-r11, pc}
  .size meshcrypt_aes_count_armv7, . - meshcrypt_aes_count_armv7

  .section .note.GNU-stack, "", %progbits
