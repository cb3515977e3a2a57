/* GF(p) on AArch64's integer multiplier: the routines of asm/base/gfp_words.hpp. Compilers take the carry out of the
 * flags at every limb, and NEON loses to MUL and UMULH here.
 *
 * A product is made whole, and then reduced in the way that suits the prime. Registers go by numbers that macros can
 * compute, in four blocks of N:
 *
 *   SPARE    products on their way to a sum
 *   LOW      the low half of the product
 *   HIGH     its high half, and before that the second operand
 *   FACTOR   the first operand, and then p */
#include "asm/base/loop.inc"

.irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,21,22,23,24,25,26
r\n     .req    x\n
.endr
r31     .req    xzr

#define N .Ln
#define SPARE (6-N)
#define LOW 6
#define HIGH (6+N)
#define FACTOR .Lfactor
#define FIELD .Lfield
#define OUT (.Lfield+1)
#define ZERO 31
#define MINUS_INVERSE 6

/* Expands `form` with its three numbers evaluated. */
.macro  emit form, operation, a, b, c
        .altmacro
        \form   \operation, %(\a), %(\b), %(\c)
        .noaltmacro
.endm
.macro  registers operation, a, b, c
        \operation r\a, r\b, r\c
.endm
.macro  immediate operation, a, b, c
        \operation r\a, r\b, #\c
.endm
.macro  if_borrow operation, a, b, c
        \operation r\a, r\b, r\c, lo
.endm
.macro  extract shift, a, b, c
        extr    r\a, r\b, r\c, #\shift
.endm
.macro  on_stack operation, a, b, offset
        \operation r\a, r\b, [sp, #\offset]
.endm
.macro  memory operation, a, base, limb
        \operation r\a, [r\base, #8 * \limb]
.endm

.macro  op operation, a, b, c
        emit    registers, \operation, \a, \b, \c
.endm
.macro  op_with operation, a, b, number
        emit    immediate, \operation, \a, \b, \number
.endm

/* `first` for limb 0 of a carry chain, and `next` for the others. */
.macro  link first, next, limb, a, b, c
  .if \limb == 0
        op      \first, \a, \b, \c
  .else
        op      \next, \a, \b, \c
  .endif
.endm

/* A carry chain over blocks of registers. */
.macro  chain first, next, count, a, b, c
        for_j   0, \count, link \first, \next, .Lj, (\a+.Lj), (\b+.Lj), (\c+.Lj)
.endm

/* Loads or stores a block. */
.macro  pair_of operation, a, b, base
        \operation r\a, r\b, [r\base, #8 * .Lj]
.endm
.macro  move one, two, block, base
  .set .Lj, 0
  .rept N / 2
        emit    pair_of, \two, (\block+.Lj), (\block+.Lj+1), \base
    .set .Lj, .Lj + 2
  .endr
  .if N % 2
        emit    memory, \one, (\block+.Lj), \base, .Lj
  .endif
.endm
.macro  load block, base
        move    ldr, ldp, \block, \base
.endm
.macro  store block
        move    str, stp, \block, OUT
.endm

/* With six limbs, a product needs more registers than a function may change. */
.macro  begin name, saves=0
        .p2align 4
        .type   \name, %function
\name:  .cfi_startproc
#ifdef __ARM_FEATURE_BTI_DEFAULT
        hint    #34
#endif
  .set .Lsaves, \saves
  .set .Lfactor, 14 + 5 * .Lsaves
  .set .Lfield, 25 * .Lsaves
  .if .Lsaves
        stp     x19, x20, [sp, #-64]!
        .cfi_adjust_cfa_offset 64
        stp     x21, x22, [sp, #16]
        stp     x23, x24, [sp, #32]
        stp     x25, x26, [sp, #48]
    .irp n, 19, 20, 21, 22, 23, 24, 25, 26
        .cfi_rel_offset x\n, 8 * (\n - 19)
    .endr
        mov     x25, x0
        mov     x26, x1
  .endif
.endm

.macro  end name
  .if .Lsaves
        ldp     x21, x22, [sp, #16]
        ldp     x23, x24, [sp, #32]
        ldp     x25, x26, [sp, #48]
        ldp     x19, x20, [sp], #64
        .cfi_adjust_cfa_offset -64
  .endif
        ret
        .cfi_endproc
        .size   \name, . - \name
.endm

/* The result is HIGH and the carry flag, less p unless that is negative. p is in the block given. */
.macro  reduce_once p
        op      adc, 2, ZERO, ZERO
        chain   subs, sbcs, N, LOW, HIGH, \p
        op      sbcs, ZERO, 2, ZERO
        for_j   0, N, emit if_borrow, csel, (LOW+.Lj), (HIGH+.Lj), (LOW+.Lj)
        store   LOW
.endm

/* Adds p to HIGH if the carry flag shows a borrow, by way of a block that is free. */
.macro  add_back free
        load    \free, FIELD
        for_j   0, N, emit if_borrow, csel, (\free+.Lj), (\free+.Lj), ZERO
        chain   adds, adcs, N, HIGH, HIGH, \free
.endm

/* ---- Sums ---- */

.macro  sums n
  .set N, \n
        begin   meshcrypt_add\n
        load    HIGH, 2
        load    LOW, 3
        chain   adds, adcs, N, HIGH, HIGH, LOW
        load    LOW, FIELD
        reduce_once LOW
        end     meshcrypt_add\n

        begin   meshcrypt_subtract\n
        load    HIGH, 2
        load    LOW, 3
        chain   subs, sbcs, N, HIGH, HIGH, LOW
        add_back LOW
        store   HIGH
        end     meshcrypt_subtract\n

        begin   meshcrypt_three_halves\n
        load    HIGH, 2
        load    LOW, FIELD
        emit    immediate, ands, ZERO, HIGH, 1
        csetm   x3, ne
        for_j   0, N, op and, (LOW+.Lj), (LOW+.Lj), 3
        chain   adds, adcs, N, LOW, LOW, HIGH
        op      adc, 3, ZERO, ZERO
        for_j   0, (N-1), emit extract, 1, (LOW+.Lj), (LOW+.Lj+1), (LOW+.Lj)
        emit    extract, 1, (LOW+.Lj), 3, (LOW+.Lj)
        chain   adds, adcs, N, HIGH, HIGH, LOW
        load    LOW, FIELD
        reduce_once LOW
        end     meshcrypt_three_halves\n
.endm

/* ---- Whole products ---- */

#define ADDING 0
#define FRESH 1    /* the sum was zero */
#define CLEARING 2 /* its lowest limb becomes zero, and may be the digit */
#define SUM(j) (LOW+(\at+(j))%(\span))

/* Adds `digit` times `count` registers to the sum, and puts the new top limb in `top`, which may be `digit`. The sum
 * starts `at` registers into LOW, and wraps round after `span`. */
.macro  row kind, at, span, from, count, digit, top
  .set .Lj, 0
  .rept \count
    .if \kind == FRESH
        op      mul, SUM(.Lj), (\from+.Lj), \digit
    .elseif \kind == ADDING || .Lj > 0
        op      mul, (SPARE+.Lj), (\from+.Lj), \digit
    .endif
    .set .Lj, .Lj + 1
  .endr
  .set .Lj, 0
  .rept \count
    .if \kind == CLEARING && .Lj == 0
        op_with subs, ZERO, \digit, 1
    .elseif \kind != FRESH
        link    adds, adcs, .Lj, SUM(.Lj), SUM(.Lj), (SPARE+.Lj)
    .endif
    .if \kind == FRESH && .Lj == \count - 1
        op      umulh, \top, (\from+.Lj), \digit
    .else
        op      umulh, (SPARE+.Lj), (\from+.Lj), \digit
    .endif
    .set .Lj, .Lj + 1
  .endr
  .if \kind != FRESH
        op      adc, \top, (SPARE+\count-1), ZERO
  .endif
        for_j   0, (\count-1), link adds, adcs, .Lj, SUM(.Lj+1), SUM(.Lj+1), (SPARE+.Lj)
  .if \count > 1
        op      adc, \top, \top, ZERO
  .endif
.endm

.macro  whole_product
        load    FACTOR, 2
        load    HIGH, 3
  .set .Li, 0
  .rept N
        row     ((.Li==0)&FRESH), .Li, (2*N), FACTOR, N, (HIGH+.Li), (HIGH+.Li)
    .set .Li, .Li + 1
  .endr
.endm

/* The products of different limbs, doubled, and then the squares. */
.macro  whole_square
        load    FACTOR, 2
  .set .Li, 0
  .rept N - 1
        row     ((.Li==0)&FRESH), (2*.Li+1), (2*N), (FACTOR+.Li+1), (N-1-.Li), (FACTOR+.Li), (HIGH+.Li)
    .set .Li, .Li + 1
  .endr
        op      mul, LOW, FACTOR, FACTOR
        op      umulh, SPARE, FACTOR, FACTOR
        chain   adds, adcs, (2*N-2), (LOW+1), (LOW+1), (LOW+1)
        op      adc, (HIGH+N-1), ZERO, ZERO
  .set .Li, 1
  .rept N - 1
        op      mul, (SPARE+1), (FACTOR+.Li), (FACTOR+.Li)
        link    adds, adcs, (.Li-1), (LOW+2*.Li-1), (LOW+2*.Li-1), SPARE
        op      umulh, SPARE, (FACTOR+.Li), (FACTOR+.Li)
        op      adcs, (LOW+2*.Li), (LOW+2*.Li), (SPARE+1)
    .set .Li, .Li + 1
  .endr
        op      adc, (HIGH+N-1), (HIGH+N-1), SPARE
.endm

/* a b - c^2, plus p R if that is negative. */
.macro  whole_difference
        stp     x2, x3, [sp, #-112]!
        .cfi_adjust_cfa_offset 112
        mov     x2, x4
        whole_square
        for_j   0, N, emit on_stack, stp, (LOW+2*.Lj), (LOW+2*.Lj+1), (16+16*.Lj)
        ldp     x2, x3, [sp]
        whole_product
        for_j   0, N, subtract_from_stack
        add     sp, sp, #112
        .cfi_adjust_cfa_offset -112
        add_back FACTOR
.endm

.macro  subtract_from_stack
        emit    on_stack, ldp, FACTOR, (FACTOR+1), (16+16*.Lj)
        link    subs, sbcs, .Lj, (LOW+2*.Lj), (LOW+2*.Lj), FACTOR
        op      sbcs, (LOW+2*.Lj+1), (LOW+2*.Lj+1), (FACTOR+1)
.endm

/* ---- Reductions ---- */

/* Limb j of the low half, after .Li of Montgomery's rows. Each row puts its top limb where its lowest was. */
#define T(j) (LOW+(.Li+(j))%N)

.macro  montgomery one_row
  .set .Li, 0
  .rept N
        \one_row
    .set .Li, .Li + 1
  .endr
        chain   adds, adcs, N, HIGH, HIGH, LOW
        reduce_once FACTOR
.endm

.macro  any_row
        op      mul, T(0), T(0), FIELD
        row     CLEARING, .Li, N, FACTOR, N, T(0), T(0)
.endm

.macro  reduce_any
        load    FACTOR, FIELD
        emit    memory, ldr, FIELD, FIELD, MINUS_INVERSE
        montgomery any_row
.endm

/* The quotient is the lowest limb, and (p + 1) / 2^64 is 2^192 - 2^160 + 2^128 + 2^32. */
.macro  p256_row
        op_with lsl, 2, T(0), 32
        op_with lsr, 3, T(0), 32
        op      subs, 4, T(0), 2
        op      sbc, T(0), T(0), 3
        op      adds, T(1), T(1), 2
        op      adcs, T(2), T(2), 3
        op      adcs, T(3), T(3), 4
        op      adc, T(0), T(0), ZERO
.endm

.macro  reduce_p256
        load    FACTOR, FIELD
        montgomery p256_row
.endm

/* p is 2^384 - c, and the limbs of c are x5, p's lowest, and 1. So subtract q c, and put q on top. */
.macro  p384_row
        op_with lsl, 0, T(0), 32
        op      add, T(0), T(0), 0
        op      umulh, 0, T(0), 5
        op      mul, 2, T(0), FACTOR
        op      umulh, 1, T(0), FACTOR
        op      adds, 0, 0, 2
        op      adcs, 1, 1, T(0)
        op      adc, 2, ZERO, ZERO
        op      subs, T(1), T(1), 0
        op      sbcs, T(2), T(2), 1
        op      sbcs, T(3), T(3), 2
        op      sbcs, T(4), T(4), ZERO
        op      sbcs, T(5), T(5), ZERO
        op      sbc, T(0), T(0), ZERO
.endm

.macro  reduce_p384
        load    FACTOR, FIELD
        op      sub, 5, ZERO, FACTOR
        montgomery p384_row
.endm

/* With u for p's top limb, q p has the product's low half if q is that half, less its lowest limb times u in its top
 * limb. What q p has above, which is q u / 2^64 and that borrow, is then taken from the high half. */
.macro  reduce_optimal
        emit    memory, ldr, FACTOR, FIELD, (N-1)
        op      mul, SPARE, LOW, FACTOR
        op      subs, (LOW+N-1), (LOW+N-1), SPARE
        cset    x4, lo
        op_with subs, ZERO, 4, 1
        op      umulh, LOW, LOW, FACTOR
  .set .Lj, 1
  .rept N - 1
        op      mul, SPARE, (LOW+.Lj), FACTOR
        op      umulh, (LOW+.Lj), (LOW+.Lj), FACTOR
        op      adcs, (LOW+.Lj-1), (LOW+.Lj-1), SPARE
    .set .Lj, .Lj + 1
  .endr
        op      adc, (LOW+N-1), (LOW+N-1), ZERO
        chain   subs, sbcs, N, HIGH, HIGH, LOW
        add_back LOW
        store   HIGH
.endm

/* R is 1. As 2^256 is c, the high half folds onto the low, and what that leaves on top folds again. The second fold
 * adds one c too many, so that it carries just if the sum is at least p. */
.macro  reduce_near_power
        ldr     x14, [x0]
        neg     x14, x14
        row     ADDING, 0, N, HIGH, N, 14, 15
        add     x15, x15, #1
        mul     x2, x15, x14
        umulh   x3, x15, x14
        adds    x6, x6, x2
        adcs    x7, x7, x3
        adcs    x8, x8, xzr
        adcs    x9, x9, xzr
        csel    x14, x14, xzr, lo
        subs    x6, x6, x14
        sbcs    x7, x7, xzr
        sbcs    x8, x8, xzr
        sbc     x9, x9, xzr
        store   LOW
.endm

/* ---- The routines ---- */

.macro  field name, n, reduction
  .set N, \n
        begin   meshcrypt_multiply_\name, (N/6)
        whole_product
        \reduction
        end     meshcrypt_multiply_\name

        begin   meshcrypt_square_\name, (N/6)
        whole_square
        \reduction
        end     meshcrypt_square_\name

        begin   meshcrypt_product_less_square_\name, (N/6)
        whole_difference
        \reduction
        end     meshcrypt_product_less_square_\name

        .pushsection .data.rel.ro, "aw"
        .p2align 3
        .globl  meshcrypt_gfp_\name
        .hidden meshcrypt_gfp_\name
meshcrypt_gfp_\name:
        .quad   meshcrypt_multiply_\name, meshcrypt_square_\name
        .quad   meshcrypt_add\n, meshcrypt_subtract\n, meshcrypt_three_halves\n
        .quad   meshcrypt_product_less_square_\name
        .popsection
.endm

        .text
        sums    3
        sums    4
        sums    6

        field   any3, 3, reduce_any
        field   any4, 4, reduce_any
        field   any6, 6, reduce_any
        field   optimal3, 3, reduce_optimal
        field   optimal4, 4, reduce_optimal
        field   near_power4, 4, reduce_near_power
        field   p256, 4, reduce_p256
        field   p384, 6, reduce_p384

#ifdef __ARM_FEATURE_BTI_DEFAULT /* without this note the linker would drop the whole module's protection */
        .section .note.gnu.property, "a"
        .p2align 3
        .long   4, 16, 5
        .asciz  "GNU"
        .long   0xc0000000, 4, 3, 0
#endif
        .section .note.GNU-stack, "", %progbits
