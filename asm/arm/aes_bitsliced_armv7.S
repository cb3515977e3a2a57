@ The encryption of asm/base/aes_bitsliced.hpp, for ARMv7. The S-box has more live values than there are registers, and
@ compilers spill several times as many as they need to.

#include "asm/arm/aes_planes_armv7.inc"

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

.macro add_q7 r, s, halves:vararg
  veor \r, \s, q7
.endm

.macro add_two_columns_on r, s, r_low, r_high, s_low, s_high
  veor \r_low, \r_low, \s_high
  veor \r_high, \r_high, \s_low
.endm

@ Encrypts q8-q15 to q0-q7. The first round key is in q7, and `constants` is at the orders below.
.macro encrypt
  each_plane add_q7
  transpose q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13
  ldr rounds, [key, #ROUNDS]
  mov round_key, key
1:
  substitute
  subs rounds, rounds, #1
  beq 4f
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
  add_to q15, q0, q1, q3, q4
  .irp source, q8, q9, q10, q11, q12, q13, q14, q15
  vrev32.16 \source, \source
  .endr
  tst rounds, #1
  bne 2f
  each_plane add_to_result
  b 3f
2:
  each_plane add_two_columns_on
3:
  load_sources round_key, :128
  each_plane add_to_result
  b 1b
4:
  ldr rounds, [key, #ROUNDS]
  transpose q8, q9, q10, q11, q12, q13, q14, q15, q0, q1, q2, q3, q4, q5
  sub constants, constants, rounds, lsl #4
  sub constants, constants, #(2 + 9 - 1) * 16  @ back to the final orders
  and rounds, rounds, #2
  add constants, constants, rounds, lsl #3
  vld1.8 {q7}, [constants:128]
  add round_key, key, #LAST_KEY
  each_plane permute
  vld1.8 {q15}, [round_key:128]
  add_to q15, q0, q1, q2, q3, q4, q5, q6, q7
.endm

@ Each function has its own copy, within reach of adr.
.macro tables name
  .section .text.\name, "ax", %progbits
  .balign 16
  final_orders
.L\name\()_increments:
  .irp j, 0, 1, 2, 3, 4, 5, 6, 7, 8
  .word 0, 0, 0, \j
  .endr
.L\name\()_below:
  orders_below
.endm

@ void meshcrypt_aes_count_armv7(const void* key, Block& counter, const uint8_t* in, uint8_t* out, size_t size)
  tables count
  begin_function meshcrypt_aes_count_armv7, slot0, slot1, slot2, slot3, slot4, slot5
  ldr remaining, [sp, #STACK_ARGUMENTS]
.Lbatch:
  adr constants, .Lcount_increments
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
  encrypt
  load_sources input
  each_plane add_to_result
  store_results output
  subs remaining, remaining, #128
  bne .Lbatch
  end_function meshcrypt_aes_count_armv7

@ void meshcrypt_aes_encrypt_armv7(const BitslicedKey& key, Batch& blocks)
  tables encrypt
  begin_function meshcrypt_aes_encrypt_armv7, slot0, slot1, slot2, slot3, slot4, slot5
  adr constants, .Lencrypt_below
  mov output, r1
  add round_key, key, #FIRST_KEY
  load_sources r1
  vld1.8 {q7}, [round_key:128]
  encrypt
  store_results output
  end_function meshcrypt_aes_encrypt_armv7

  .section .note.GNU-stack, "", %progbits
