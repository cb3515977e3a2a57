/* Two of Montgomery's products in the two lanes of NEON's 32-bit multiply-accumulate. That gives a product of words
 * each cycle, where UMAAL takes three. In intrinsics the sums do not stay in the registers.
 *
 * NEON has no carry flag, so the operands are split into D digits of 29 bits, whose products add up in signed 64-bit
 * columns until the end. R is 2^(29 D). Row i adds digit i of one operand times the other, and then the multiple of p
 * that clears column i. p has signed digits, and a kernel leaves out those that its pattern says are zero.
 *
 * A row works on a window of K columns. Nine is the most that fit, so 14 digits go in four blocks of seven by seven.
 *
 *   d0-d2       six of the constants: -1/p, and then the pattern's digits
 *   d3, d4      the row's digit, and its quotient
 *   d5-         the K digits that every row multiplies
 *   d12         in a complex product, the row's digit of i times its operand
 *   -q15        the window: column c is in WINDOW(c), if its bit is set in .Lin_window */
#include "asm/base/loop.inc"

        .syntax unified
        .fpu    neon
        .thumb

#define CONSTANTS 52 /* in a gfp::Kernel */
#define D .Ld
#define K .Lk
#define WORDS .Lwords
#define WINDOW(column) (16-K+(column)%K)
#define BIT(mask, i) (((mask)>>(i))&1)

/* On the stack. Only the first is used when one block does all. */
#define ROW_DIGITS 0
#define HELD_DIGITS (8*D)
#define QUOTIENTS (16*D)
#define COLUMNS (24*D-16*K)
#define TURNED_DIGITS (40*D) /* with each two exchanged */

/* Expands `form` with its numbers evaluated, so that expressions can choose the registers. */
.macro  emit form, operation, a, b=0, c=0, e=0
        .altmacro
        \form   \operation, %(\a), %(\b), %(\c), %(\e)
        .noaltmacro
.endm
.macro  ddd operation, a, b, c, e
        \operation d\a, d\b, d\c
.endm
.macro  ddi operation, a, b, c, e
        \operation d\a, d\b, #\c
.endm
.macro  dd operation, a, b, c, e
        \operation d\a, d\b
.endm
.macro  dq operation, a, b, c, e
        \operation d\a, q\b
.endm
.macro  qq operation, a, b, c, e
        \operation q\a, q\b
.endm
.macro  qqi operation, a, b, c, e
        \operation q\a, q\b, #\c
.endm
.macro  qdd operation, a, b, c, e
        \operation q\a, d\b, d\c
.endm
.macro  qd_lane operation, a, b, c, e
        \operation q\a, d\b, d\c[\e]
.endm
.macro  d_lane operation, a, b, c, e
        \operation d\a, d\b[\c]
.endm
.macro  to_digit size, a, b, c, e /* keeps the low 29 bits of each lane */
        vbic.i32 \size\a, #0xe0000000
.endm
.macro  d_memory operation, a, base, offset, e
        \operation d\a, [r\base, #\offset]
.endm
.macro  list_memory operation, first, last, base, e
  .if \first == \last
        \operation {d\first}, [r\base]!
  .else
        \operation {d\first-d\last}, [r\base]!
  .endif
.endm

/* Loads or stores `count` registers, and advances the pointer. */
.macro  move operation, first, count, base
  .if \count <= 4
        emit    list_memory, \operation, \first, (\first+\count-1), \base
  .else
        move    \operation, \first, 4, \base
        move    \operation, (\first+4), (\count-4), \base
  .endif
.endm

.macro  move_on_stack operation, first, count, offset
        add     r12, sp, #\offset
        move    \operation, \first, \count, 12
.endm

/* Brings constant number `index` into lane .Llane of d.Lconstant. */
.macro  constant index
  .if .Lresident != (\index) / 6
    .set .Lresident, (\index) / 6
        add     r12, r0, #CONSTANTS + 24 * .Lresident
        vld1.32 {d0-d2}, [r12]
  .endif
  .set .Lconstant, (\index) % 6 / 2
  .set .Llane, (\index) % 2
.endm

/* The same for digit j of p. */
.macro  digit_of_p j
  .set .Lindex, 0
  .irp bit, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13
    .set .Lindex, .Lindex + (BIT(.Lpattern,\bit) & (\bit <= \j))
  .endr
        constant .Lindex
.endm

/* ---- From words to digits ---- */

#define WORD(i) (16+(i)/2+(i)%2*8)

.macro  digit_low first
        emit    shift_right, 0, (\first+.Lj), WORD(29*.Lj/32), (29*.Lj%32)
.endm
.macro  shift_right unused, a, b, count, e
  .if \count
        vshr.u32 d\a, d\b, #\count
  .else
        vorr    d\a, d\b, d\b
  .endif
.endm
.macro  digit_high first
  .if 29 * .Lj % 32 > 3 && 29 * .Lj / 32 + 1 < WORDS
        emit    ddi, vsli.32, (\first+.Lj), WORD(29*.Lj/32+1), (32-29*.Lj%32)
  .endif
.endm
.macro  digit_mask first /* two at a time, where they share a register */
  .if (\first + .Lj) % 2 == 0 && .Lj + 1 < D
        emit    to_digit, q, ((\first+.Lj)/2)
  .elseif (\first + .Lj) % 2 == 0 || .Lj == 0
        emit    to_digit, d, (\first+.Lj)
  .endif
.endm
.macro  transpose
        emit    qq, vtrn.32, (8+.Lj), (12+.Lj)
.endm

/* Puts the digits of the numbers at two pointers in the lanes of D registers. */
.macro  split first, x, y
        move    vld1.32, 16, (WORDS/2), \x
        move    vld1.32, 24, (WORDS/2), \y
        for_j   0, ((WORDS+3)/4), transpose
        for_j   0, D, digit_low \first
        for_j   0, D, digit_high \first
        for_j   0, D, digit_mask \first
.endm

/* ---- Rows ---- */

/* Brings a column that was put away back into the window. */
.macro  fetch column
  .if BIT(.Lon_stack,\column)
        move_on_stack vld1.32, (2*WINDOW(\column)), 2, (COLUMNS+16*(\column))
    .set .Lon_stack, .Lon_stack - (1 << (\column))
    .set .Lin_window, .Lin_window + (1 << (\column))
  .endif
.endm

.macro  put_away column
  .if BIT(.Lin_window,\column)
        move_on_stack vst1.32, (2*WINDOW(\column)), 2, (COLUMNS+16*(\column))
    .set .Lon_stack, .Lon_stack + (1 << (\column))
    .set .Lin_window, .Lin_window - (1 << (\column))
  .endif
.endm

.macro  accumulate form, column, a, b, lane=0
        fetch   \column
  .if BIT(.Lin_window,\column)
        emit    \form, vmlal.s32, WINDOW(\column), \a, \b, \lane
  .else
        emit    \form, vmull.s32, WINDOW(\column), \a, \b, \lane
    .set .Lin_window, .Lin_window + (1 << (\column))
  .endif
.endm

/* The digit for row i. A square has each product of different digits once, and so doubles it. */
.macro  row_digit i
  .if !.Lsquaring
        emit    d_memory, vldr, 3, 13, (ROW_DIGITS+8*(\i))
    .if .Lcomplex
        emit    d_memory, vldr, 12, 13, (TURNED_DIGITS+8*((\i)^1))
    .endif
  .elseif \i < .Lheld
        emit    d_memory, vldr, 3, 13, (HELD_DIGITS+8*(\i))
        vadd.i32 d3, d3, d3
  .elseif \i < .Lheld + K - 1
        emit    ddd, vadd.i32, 3, (5+\i-.Lheld), (5+\i-.Lheld)
  .endif
.endm

/* A complex product is the row's operand times the real part of the other, and i times it times the imaginary part. */
.macro  imaginary_product
  .if .Lcomplex
        accumulate qd_lane, (.Li+.Lj), 12, (5+.Lj-.Lheld), 1
  .endif
.endm

.macro  operand_product
  .if .Lcomplex
        accumulate qd_lane, (.Li+.Lj), 3, (5+.Lj-.Lheld), 0
  .elseif !.Lsquaring || .Lj > .Li
        accumulate qdd, (.Li+.Lj), (5+.Lj-.Lheld), 3
  .elseif .Lj == .Li
        accumulate qdd, (.Li+.Lj), (5+.Lj-.Lheld), (5+.Lj-.Lheld)
  .endif
.endm

.macro  modulus_product
  .if BIT(.Lpattern,.Lj) && (.Lj > 0 || !.Lminus_one)
        digit_of_p .Lj
        accumulate qd_lane, (.Li+.Lj), 4, .Lconstant, .Llane
  .endif
.endm

/* Takes what is above the digit in one register's column to the next. */
.macro  carry_into column, to, from
  .if BIT(.Lin_window,\column)
        emit    qqi, vsra.s64, \to, \from, 29
  .else
        emit    qqi, vshr.s64, \to, \from, 29
    .set .Lin_window, .Lin_window + (1 << (\column))
  .endif
.endm

/* A row that finds its quotient. Each step towards that waits on the last, so products lie between them. If p is -1
 * modulo 2^29, the quotient is the column's own low bits, and the shift that carries drops them. */
.macro  clearing_row
        fetch   .Li
        for_j   0, K, imaginary_product
        for_j   0, (K/2), operand_product
        emit    dq, vmovn.i64, 4, WINDOW(.Li)
        for_j   (K/2), (K/2+1), operand_product
  .if .Lminus_one
        fetch   (.Li+1)
        carry_into (.Li+1), WINDOW(.Li+1), WINDOW(.Li)
  .else
        constant 0
        vmul.i32 d4, d4, d0[0]
  .endif
        for_j   (K/2+1), (K-1), operand_product
        emit    to_digit, d, 4
        for_j   (K-1), K, operand_product
  .if .Li + 1 < .Lend
        row_digit (.Li+1)
  .endif
        for_j   0, (K/2+1), modulus_product
  .if K < D
        emit    d_memory, vstr, 4, 13, (QUOTIENTS+8*.Li)
  .endif
  .if !.Lminus_one
        fetch   (.Li+1)
        carry_into (.Li+1), WINDOW(.Li+1), WINDOW(.Li)
  .endif
        for_j   (K/2+1), K, modulus_product
  .set .Lin_window, .Lin_window - (1 << .Li)
.endm

/* The rest of such a row, in the block to its right. */
.macro  upper_row
        emit    d_memory, vldr, 4, 13, (QUOTIENTS+8*.Li)
        for_j   K, D, imaginary_product
        for_j   K, D, operand_product
  .if .Li + 1 < .Lend
        row_digit (.Li+1)
  .endif
        for_j   K, D, modulus_product
        put_away (.Li+K)
.endm

/* K rows, with K digits of the other operand and of p. */
.macro  block one_row, first_row, first_held
  .set .Lheld, \first_held
  .set .Li, \first_row
  .set .Lend, .Li + K
  .if K < D
        move_on_stack vld1.32, 5, K, (HELD_DIGITS+8*.Lheld)
  .endif
        row_digit .Li
  .rept K
        \one_row
    .set .Li, .Li + 1
  .endr
.endm

/* ---- From columns to words ---- */

/* Column D + j. Its two halves then take digit j of the result, and that of the result less p. */
#define RESULT(j) ((((j)<D-K)&(16-D+(j)))|(((j)>=D-K)&WINDOW(D+(j))))
#define DIGIT(j) (2*RESULT(j))
#define LESS_P(j) (DIGIT(j)+1)

.macro  recall
        move_on_stack vld1.32, DIGIT(.Lj), 2, (COLUMNS+16*(D+.Lj))
  .set .Lin_window, .Lin_window + (1 << (D + .Lj))
.endm

/* Both carry chains, with each step a digit behind the one that it waits on. */
.macro  settle
  .if .Lj < D - 1
        carry_into (D+.Lj+1), RESULT(.Lj+1), RESULT(.Lj)
  .endif
  .if .Lj < D
        emit    dq, vmovn.i64, DIGIT(.Lj), RESULT(.Lj)
  .endif
  .if .Lj >= 2 && .Lj < D + 2
    .if BIT(.Lpattern,.Lj-2)
        emit    ddd, vsub.i32, LESS_P(.Lj-2), DIGIT(.Lj-2), 3
    .else
        emit    ddd, vorr, LESS_P(.Lj-2), DIGIT(.Lj-2), DIGIT(.Lj-2)
    .endif
  .endif
  .if .Lj >= 1 && .Lj < D + 1
        emit    to_digit, d, DIGIT(.Lj-1)
    .if BIT(.Lpattern,.Lj-1)
        digit_of_p (.Lj-1)
        emit    d_lane, vdup.32, 3, .Lconstant, .Llane
    .endif
  .endif
  .if .Lj >= 4
        emit    ddi, vsra.s32, LESS_P(.Lj-3), LESS_P(.Lj-4), 29
  .endif
.endm

.macro  choose
        emit    ddd, vbif, DIGIT(.Lj), LESS_P(.Lj), 3
.endm

/* Part `part` of word .Lj, from its lowest digit up. Each covers what the one before had above its 29 bits. */
.macro  word_part part
  .if \part == 0
        emit    shift_right, 0, LESS_P(.Lj), DIGIT(32*.Lj/29), (32*.Lj%29)
  .elseif 29 * \part - 32 * .Lj % 29 < 32 && 32 * .Lj / 29 + \part < D
        emit    ddi, vsli.32, LESS_P(.Lj), DIGIT(32*.Lj/29+\part), (29*\part-32*.Lj%29)
  .endif
.endm
.macro  untangle
        emit    dd, vtrn.32, LESS_P(2*.Lj), LESS_P(2*.Lj+1)
.endm
.macro  store_words first, second
        emit    d_memory, vstr, LESS_P(2*.Lj), \first, (8*.Lj)
        emit    d_memory, vstr, LESS_P(2*.Lj+1), \second, (8*.Lj)
.endm

/* The columns hold a number below 2p. */
.macro  finish first, second
        for_j   0, (D-K), recall
        for_j   0, (D+3), settle
        emit    ddi, vshr.s32, 3, LESS_P(D-1), 31
        for_j   0, D, choose
  .irp part, 0, 1, 2
        for_j   0, WORDS, word_part \part
  .endr
        for_j   0, (WORDS/2), untangle
        for_j   0, (WORDS/2), store_words \first, \second
.endm

/* ---- A routine's frame ---- */

/* Bit j of `pattern` is set if p's digit j may differ from zero. With `minus_one`, its lowest digit is -1. */
.macro  prime words, digits, pattern, minus_one
  .set WORDS, \words
  .set D, \digits
  .set K, D >> ((D > 9) & 1)
  .set .Lpattern, \pattern
  .set .Lminus_one, \minus_one
.endm

.macro  begin name, squaring=0, complex=0
        .globl  \name
        .hidden \name
        .type   \name, %function
        .p2align 2
\name:
  .set .Lsquaring, \squaring
  .set .Lcomplex, \complex
  .set .Lresident, -1
  .set .Lin_window, 0
  .set .Lon_stack, 0
  .set .Lframe, 8 * D + ((K < D) & (32 * D)) + .Lcomplex * 8 * D
  .set .Larguments, .Lframe + 64
        vpush   {d8-d15}
        sub     sp, sp, #.Lframe
.endm

/* The row digits are on the stack, and the others start at d5, or at d0 if they take several blocks. The results go to
 * r1 and r3. */
.macro  multiply_and_end name
  .if K == D
        block   clearing_row, 0, 0
  .else
        move_on_stack vst1.32, 0, D, HELD_DIGITS
        block   clearing_row, 0, 0
        block   upper_row, 0, K
        for_j   D, (D+K), put_away .Lj
        block   clearing_row, K, 0
        block   upper_row, K, K
  .endif
        finish  1, 3
        add     sp, sp, #.Lframe
        vpop    {d8-d15}
        bx      lr
        .size   \name, . - \name
.endm
