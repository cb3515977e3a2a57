@ The bit-sliced AES of asm/base/aes_bitsliced.hpp, for ARMv7. The S-box has more live values than there are
@ registers, and compilers spill several times as many as they need to.
@
@ void meshcrypt_aes_count_armv7(const BitslicedKey* key, Block& counter, const uint8_t* in, uint8_t* out, size_t size)
@
@ It is aes::Kernel::count, for a size that is not zero.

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

@ Offsets in BitslicedKey, which aes_neon.hpp asserts.
  .equ FIRST_KEY, 1664
  .equ LAST_KEY, 1680
  .equ ROUNDS, 1696

@ substitute(), from q0-q7 to q8-q15, under the names that it has there; a0e is a[0] & e[0]. The order keeps dependent
@ gates apart. Six values are spilled, and five computed twice.
.macro substitute
  veor q14, q6, q5            @ u
  veor q13, q4, q2            @ b7
  veor q11, q7, q1            @ b3
  veor q12, q14, q0           @ a4
  veor q5, q7, q2             @ b8
  veor q9, q11, q13           @ b0
  vst1.8 {q5}, [slot0:128]    @ b8
  veor q10, q12, q7           @ b5
  veor q1, q12, q1            @ b4
  veor q7, q7, q4             @ b6
  veor q3, q9, q3             @ v
  veor q8, q12, q4            @ b2
  vand q4, q12, q1
  veor q15, q3, q2            @ a0
  veor q1, q1, q5             @ b1
  vand q8, q0, q8
  vst1.8 {q1}, [slot1:128]    @ b1
  veor q12, q15, q0           @ a1
  veor q3, q3, q6             @ square0
  vst1.8 {q12}, [slot2:128]   @ a1
  vand q6, q15, q9            @ p0
  veor q9, q15, q14           @ a8
  veor q15, q3, q7            @ a6
  vst1.8 {q9}, [slot3:128]    @ a8
  vand q12, q12, q1
  vst1.8 {q15}, [slot4:128]   @ a6
  veor q2, q8, q6
  veor q1, q15, q14           @ a3
  vand q8, q9, q5
  veor q14, q15, q9           @ a7
  veor q12, q12, q6
  veor q5, q9, q5
  vand q9, q1, q11            @ p3
  veor q3, q12, q3
  vand q6, q15, q7            @ p6
  veor q15, q15, q0           @ a5
  veor q12, q5, q2
  veor q2, q4, q9
  vand q5, q14, q13
  vand q4, q15, q10
  veor q8, q8, q6             @ p8
  veor q5, q5, q6             @ p7
  veor q4, q4, q9
  veor q6, q1, q11
  veor q9, q10, q15
  veor q12, q12, q8           @ n1
  veor q6, q6, q2
  veor q2, q3, q5             @ n0
  veor q4, q9, q4
  veor q6, q6, q5             @ n2
  veor q3, q2, q12            @ n01
  veor q8, q4, q8             @ n3
  vand q9, q2, q6             @ n02
  vand q4, q12, q6
  veor q5, q6, q8             @ n23
  veor q6, q12, q9
  vand q2, q2, q8
  vbic q4, q5, q4
  vand q6, q5, q6
  vbic q5, q3, q2
  veor q2, q8, q9
  veor q4, q4, q9             @ e1
  veor q8, q6, q8             @ e2
  vand q2, q3, q2
  veor q5, q5, q9             @ e4
  vand q9, q0, q8             @ a2e
  veor q0, q1, q15            @ a4
  veor q2, q2, q12            @ e5
  veor q12, q10, q7           @ b2
  vand q0, q0, q5             @ a4e
  veor q6, q10, q11           @ b4
  vand q12, q12, q8           @ b2e
  vand q3, q6, q5             @ b4e
  veor q5, q5, q2             @ e3
  veor q6, q8, q2             @ e6
  vand q15, q15, q2           @ a5e
  vand q10, q10, q2           @ b5e
  veor q8, q4, q8             @ e0
  vst1.8 {q10}, [slot5:128]   @ b5e
  veor q10, q1, q14           @ a0
  vand q1, q1, q5             @ a3e
  veor q2, q11, q13           @ b0
  vand q10, q10, q8           @ a0e
  vand q2, q2, q8             @ b0e
  vand q11, q11, q5           @ b3e
  veor q8, q8, q5             @ e7
  veor q9, q9, q10            @ a02
  veor q5, q0, q1             @ a34
  vand q0, q7, q6             @ b6e
  vand q7, q14, q8            @ a7e
  vld1.8 {q14}, [slot1:128]   @ b1
  vand q13, q13, q8           @ b7e
  vand q14, q14, q4           @ b1e
  veor q8, q8, q6             @ e8
  veor q1, q9, q1
  veor q13, q13, q0           @ b67
  veor q7, q5, q7             @ a347
  veor q15, q1, q15           @ a0235
  veor q14, q13, q14          @ b167
  veor q3, q13, q3
  vld1.8 {q13}, [slot2:128]   @ a1
  veor q2, q14, q2            @ b0167
  vld1.8 {q1}, [slot3:128]    @ a8
  vand q4, q13, q4            @ a1e
  vld1.8 {q13}, [slot4:128]   @ a6
  vand q1, q1, q8             @ a8e
  vand q6, q13, q6            @ a6e
  veor q1, q7, q1
  veor q5, q5, q2
  veor q13, q3, q15           @ z
  veor q3, q1, q11
  veor q7, q7, q6             @ a3467
  veor q6, q5, q10
  veor q3, q3, q9             @ y
  vld1.8 {q10}, [slot0:128]   @ b8
  veor q5, q14, q12
  vld1.8 {q12}, [slot5:128]   @ b5e
  vand q1, q10, q8            @ b8e
  veor q9, q3, q12            @ y5
  veor q8, q11, q13           @ s0
  veor q12, q6, q4            @ s4
  veor q10, q5, q9            @ s2
  veor q11, q9, q0
  veor q14, q12, q7           @ s6
  veor q9, q3, q13            @ s1
  veor q13, q11, q7
  veor q11, q15, q12          @ s3
  veor q15, q2, q7            @ s7
  veor q13, q13, q1           @ s5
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
