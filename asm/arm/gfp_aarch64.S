/* GF(p) on AArch64: the routines of asm/base/gfp_words.hpp. A product is made whole, and then reduced in the way that
 * suits the prime. */
#include "asm/arm/gfp_aarch64.inc"

/* The result is HIGH and the carry flag, less p unless that is negative. p is in the block given. */
.macro  reduce_once p
        op      adc, 2, ZERO, ZERO
        chain   subs, sbcs, N, LOW, HIGH, \p
        op      sbcs, ZERO, 2, ZERO
        for_j   0, N, emit if_borrow, csel, (LOW+.Lj), (HIGH+.Lj), (LOW+.Lj)
        store   LOW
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

.macro  whole_product
        load    FACTOR, 2
        load    HIGH, 3
        product_rows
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

.macro  montgomery one_row:vararg
  .set .Li, 0
  .rept N
        \one_row
    .set .Li, .Li + 1
  .endr
        chain   adds, adcs, N, HIGH, HIGH, LOW
        reduce_once FACTOR
.endm

.macro  reduce_any
        load    FACTOR, FIELD
        emit    memory, ldr, FIELD, FIELD, MINUS_INVERSE
        montgomery any_row FIELD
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
