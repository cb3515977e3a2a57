@ The decryption of asm/base/aes_bitsliced.hpp, for ARMv7.

#include "asm/arm/aes_planes_armv7.inc"

round_key .req r0   @ goes down from the last middle key to the start of the whole key
blocks    .req r1
slot0     .req r2   @ addresses of the S-box's spill slots
slot1     .req r3
slot2     .req r4
slot3     .req r5
slot4     .req r6
slot5     .req r7
slot6     .req r8
slot7     .req r9
slot8     .req r10
slot9     .req lr
constants .req r11
round     .req r12

@ unsubstitute(), from q8-q15 to q0-q7, under the names that it has there; a0e is a[0] & e[0]. The order keeps
@ dependent gates apart, and spills ten values.
.macro unsubstitute
  veor q2, q15, q9            @ b6
  veor q0, q9, q13            @ b4
  veor q3, q11, q2            @ b5
  veor q4, q13, q14           @ square3
  veor q1, q3, q0             @ b3
  veor q5, q3, q4             @ a5
  veor q8, q1, q8             @ a1
  veor q10, q10, q4           @ b0
  veor q15, q8, q13           @ a2
  veor q6, q10, q1            @ b7
  veor q7, q10, q11           @ b1
  vand q9, q15, q11
  veor q14, q2, q6            @ b8
  vst1.8 {q3}, [slot0:128]    @ b5
  vand q3, q5, q3
  veor q12, q14, q12          @ square2
  vst1.8 {q10}, [slot1:128]   @ b0
  vand q10, q13, q10          @ p0
  vst1.8 {q11}, [slot2:128]   @ b2
  vand q11, q8, q7
  vst1.8 {q7}, [slot3:128]    @ b1
  veor q7, q12, q1            @ a3
  veor q9, q9, q10
  vst1.8 {q13}, [slot4:128]   @ a0
  veor q13, q7, q13           @ a7
  veor q10, q11, q10
  veor q11, q7, q5            @ a4
  vst1.8 {q7}, [slot5:128]    @ a3
  vand q7, q7, q1             @ p3
  vst1.8 {q1}, [slot6:128]    @ b3
  vand q1, q11, q0
  vst1.8 {q5}, [slot7:128]    @ a5
  veor q5, q5, q15            @ a6
  veor q3, q3, q7
  vst1.8 {q0}, [slot8:128]    @ b4
  veor q0, q5, q2             @ square0
  veor q4, q3, q4
  veor q3, q1, q7
  vand q1, q5, q2             @ p6
  veor q10, q10, q0
  vand q0, q13, q6
  veor q12, q3, q12
  veor q3, q8, q11            @ a8
  veor q0, q0, q1             @ p7
  vand q7, q3, q14
  veor q10, q10, q0           @ n0
  veor q7, q7, q1             @ p8
  veor q1, q3, q14            @ square1
  veor q12, q12, q0           @ n2
  veor q0, q9, q1
  veor q9, q4, q7             @ n3
  veor q4, q0, q7             @ n1
  vand q0, q10, q12           @ n02
  vand q7, q4, q12
  veor q1, q4, q0
  veor q12, q12, q9           @ n23
  vst1.8 {q5}, [slot9:128]    @ a6
  veor q5, q10, q4            @ n01
  vand q10, q10, q9
  vbic q7, q12, q7
  vand q1, q12, q1
  veor q12, q0, q7            @ e1
  veor q7, q9, q0
  vbic q10, q5, q10
  vand q7, q5, q7
  veor q5, q0, q10            @ e4
  veor q10, q9, q1            @ e2
  veor q4, q4, q7             @ e5
  veor q9, q5, q12            @ e8
  veor q7, q4, q10            @ e6
  vand q8, q8, q12            @ a1e
  veor q1, q7, q9             @ e7
  vand q11, q11, q5           @ a4e
  vand q13, q13, q1           @ a7e
  vand q0, q2, q7             @ b6e
  vand q15, q15, q10          @ a2e
  veor q8, q8, q13            @ a17
  vld1.8 {q2}, [slot8:128]    @ b4
  vand q14, q14, q9           @ b8e
  vand q2, q2, q5             @ b4e
  veor q15, q15, q8           @ a127
  veor q5, q4, q5             @ e3
  vand q3, q3, q9             @ a8e
  vand q1, q6, q1             @ b7e
  veor q6, q10, q12           @ e0
  vld1.8 {q9}, [slot3:128]    @ b1
  veor q11, q11, q13
  vld1.8 {q13}, [slot9:128]   @ a6
  vand q12, q9, q12           @ b1e
  vand q13, q13, q7           @ a6e
  vld1.8 {q9}, [slot2:128]    @ b2
  veor q1, q2, q1             @ b47
  vld1.8 {q7}, [slot7:128]    @ a5
  vand q10, q9, q10           @ b2e
  vld1.8 {q9}, [slot0:128]    @ b5
  vand q7, q7, q4             @ a5e
  vand q4, q9, q4             @ b5e
  vld1.8 {q9}, [slot4:128]    @ a0
  veor q12, q12, q2           @ b14
  vld1.8 {q2}, [slot1:128]    @ b0
  vand q9, q9, q6             @ a0e
  vand q2, q2, q6             @ b0e
  vld1.8 {q6}, [slot6:128]    @ b3
  veor q9, q9, q13
  vand q6, q6, q5             @ b3e
  veor q8, q9, q8
  veor q10, q10, q4           @ b25
  vld1.8 {q9}, [slot5:128]    @ a3
  veor q0, q6, q0
  vand q9, q9, q5             @ a3e
  veor q5, q7, q15            @ a1257
  veor q7, q9, q13
  veor q3, q3, q10
  veor q13, q4, q14
  veor q14, q3, q15           @ y
  veor q10, q12, q10
  veor q12, q12, q14
  veor q3, q2, q6
  veor q6, q0, q1             @ s6
  veor q4, q3, q14            @ s4
  veor q2, q11, q5            @ s2
  veor q0, q8, q6             @ s0
  veor q9, q7, q5             @ x
  veor q11, q12, q0           @ z
  veor q14, q13, q1
  veor q3, q9, q4             @ s3
  veor q5, q11, q2            @ s5
  veor q7, q10, q9            @ s7
  veor q1, q14, q11           @ s1
.endm

.macro copy_to_source r, s, halves:vararg
  vmov \s, \r
.endm

.macro reverse_result r, s, halves:vararg
  vrev32.16 \r, \r
.endm

.macro add_to_source_two_columns_on r, s, r_low, r_high, s_low, s_high
  veor \s_low, \s_low, \r_high
  veor \s_high, \s_high, \r_low
.endm

  .section .text.meshcrypt_aes_decrypt_armv7, "ax", %progbits
  .balign 16
.Lfinal_orders:
  final_orders
.Lbyte_below:
  orders_below

@ void meshcrypt_aes_decrypt_armv7(const BitslicedKey& key, Batch& blocks)
  begin_function meshcrypt_aes_decrypt_armv7, slot0, slot1, slot2, slot3, slot4, slot5, slot6, slot7, slot8, slot9
  add constants, round_key, #LAST_KEY
  vld1.8 {q0}, [constants:128]
  load_sources blocks
  ldr round, [round_key, #ROUNDS]
  adr constants, .Lfinal_orders
  tst round, #2
  addne constants, constants, #16
  vld1.8 {q7}, [constants:128]
  adr constants, .Lbyte_below
  add_to q0, q8, q9, q10, q11, q12, q13, q14, q15
  each_plane permute
  each_plane copy_to_source
  transpose q8, q9, q10, q11, q12, q13, q14, q15, q0, q1, q2, q3, q4, q5
  sub round, round, #1
  add round_key, round_key, round, lsl #7
  add constants, constants, round, lsl #4

.Lround:
  unsubstitute
  cmp round, #0
  beq .Lfirst_key

  @ unmix(): the sources are s and then y, and the results are t and then z.
  sub round_key, round_key, #128
  sub constants, constants, #16
  load_sources round_key, :128
  sub round_key, round_key, #128
  each_plane add_to_source
  vld1.8 {q7}, [constants:128]
  each_plane permute
  each_plane add_to_result
  add_to q0, q9
  add_to q1, q10
  add_to q2, q11
  add_to q3, q12
  add_to q4, q13
  add_to q5, q14
  add_to q6, q15
  add_to q7, q8, q9, q11, q12
  add_to q14, q0, q1, q3, q4
  add_to q15, q1, q2, q4, q5
  add_to q8, q2
  add_to q9, q3
  add_to q10, q4
  add_to q11, q5
  add_to q12, q6
  add_to q13, q7
  each_plane add_to_source
  each_plane reverse_result
  tst round, #1
  sub round, round, #1
  bne .Lodd_round
  each_plane add_to_source
  b .Lround
.Lodd_round:
  each_plane add_to_source_two_columns_on
  b .Lround

.Lfirst_key:
  add round_key, round_key, #FIRST_KEY
  sub blocks, blocks, #128
  vld1.8 {q15}, [round_key:128]
  transpose q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13
  add_to q15, q0, q1, q2, q3, q4, q5, q6, q7
  store_results blocks
  end_function meshcrypt_aes_decrypt_armv7

  .section .note.GNU-stack, "", %progbits
