/* The routines of asm/base/fp2_kernel.hpp on AArch64. A part of a Wide is a whole product, below p 2^384.
 *
 * Sums of two elements fit their six limbs, and are left unreduced where they only feed a product. Every routine calls
 * the same product and reduction, which take and give their numbers in registers. */
#include "asm/arm/gfp_aarch64.inc"

#define PART 48
#define WIDE_PART 96

        .set    N, 6

/* ---- Sums, in HIGH. A place is a register and an offset. ---- */

/* Six limbs of a carry chain. */
.macro  limbs first, next, a, i, b, j
        load    HIGH, \a, \i
        load    LOW, \b, \j
        chain   \first, \next, N, HIGH, HIGH, LOW
.endm

/* Takes p, which is in the block given, from HIGH unless that is less. */
.macro  subtract_unless_less p
        chain   subs, sbcs, N, LOW, HIGH, \p
        for_j   0, N, emit if_borrow, csel, (HIGH+.Lj), (HIGH+.Lj), (LOW+.Lj)
.endm

.macro  sum o, a, i, b, j, first=adds
        limbs   \first, adcs, \a, \i, \b, \j
        load    LOW, FIELD
        subtract_unless_less LOW
        store   HIGH, OUT, \o
.endm

.macro  difference o, a, i, b, j, first=subs
        limbs   \first, sbcs, \a, \i, \b, \j
        add_back LOW
        store   HIGH, OUT, \o
.endm

.macro  wide_sum o, a, i, b, j
        limbs   adds, adcs, \a, \i, \b, \j
        store   HIGH, OUT, \o
        sum     (\o+PART), \a, (\i+PART), \b, (\j+PART), adcs
.endm

.macro  wide_difference o, a, i, b, j
        limbs   subs, sbcs, \a, \i, \b, \j
        store   HIGH, OUT, \o
        difference (\o+PART), \a, (\i+PART), \b, (\j+PART), sbcs
.endm

.macro  sums prefix, part, plus, minus
        begin   \prefix\()add
        \plus   0, 2, 0, 3, 0
        \plus   \part, 2, \part, 3, \part
        end     \prefix\()add

        begin   \prefix\()subtract
        \minus  0, 2, 0, 3, 0
        \minus  \part, 2, \part, 3, \part
        end     \prefix\()subtract

        begin   \prefix\()times_xi
        \minus  0, 2, 0, 2, \part
        \plus   \part, 2, 0, 2, \part
        end     \prefix\()times_xi
.endm

        .text
        sums    fp2_, PART, sum, difference
        sums    fp2_wide_, WIDE_PART, wide_sum, wide_difference

/* ---- Products in GF(p^2) ---- */

/* The frame has more saved registers, and three whole products. */
#define FIRST 27
#define SECOND 28
#define REAL 32
#define IMAGINARY 128
#define MIXED 224
#define FRAME 320

.macro  enter name
        begin   \name, 1
        stp     x29, x30, [sp, #-FRAME]!
        .cfi_adjust_cfa_offset FRAME
        stp     x27, x28, [sp, #16]
        .cfi_rel_offset x29, 0
        .cfi_rel_offset x30, 8
        .cfi_rel_offset x27, 16
        .cfi_rel_offset x28, 24
        mov     x27, x2
        mov     x28, x3
.endm

.macro  leave name
        ldp     x27, x28, [sp, #16]
        ldp     x29, x30, [sp], #FRAME
        .cfi_adjust_cfa_offset -FRAME
        end     \name
.endm

.macro  store_whole base, offset
        store   LOW, \base, \offset
        store   HIGH, \base, (\offset+PART)
.endm

.macro  load_whole base, offset
        load    LOW, \base, \offset
        load    HIGH, \base, (\offset+PART)
.endm

.macro  subtract_whole offset
        load    SPARE, STACK, \offset
        load    FACTOR, STACK, (\offset+PART)
        chain   subs, sbcs, N, LOW, LOW, SPARE
        chain   sbcs, sbcs, N, HIGH, HIGH, FACTOR
.endm

/* The two ways to deliver a part of the result. */
.macro  as_it_is part
        store_whole OUT, (\part*WIDE_PART)
.endm

.macro  reduced part
        bl      reduction
        store   HIGH, OUT, (\part*PART)
.endm

.macro  product a, i, b, j
        load    FACTOR, \a, \i
        load    HIGH, \b, \j
        bl      whole_product
.endm

.macro  sum_of_parts block, pointer
        load    \block, \pointer
        load    LOW, \pointer, PART
        chain   adds, adcs, N, \block, \block, LOW
.endm

.macro  products prefix, deliver
        /* Karatsuba's three. */
        enter   \prefix\()multiply
        sum_of_parts FACTOR, FIRST
        sum_of_parts HIGH, SECOND
        bl      whole_product
        store_whole STACK, MIXED
        product FIRST, PART, SECOND, PART
        store_whole STACK, IMAGINARY
        product FIRST, 0, SECOND, 0
        store_whole STACK, REAL
        subtract_whole IMAGINARY
        add_back FACTOR
        \deliver 0
        load_whole STACK, MIXED
        subtract_whole IMAGINARY
        subtract_whole REAL
        \deliver 1
        leave   \prefix\()multiply

        /* (a0 + a1)(a0 - a1 + p) and 2 a0 a1. The first result may take the place of a0. */
        enter   \prefix\()square
        load    SPARE, FIRST
        load    LOW, FIRST, PART
        load    HIGH, FIELD
        chain   adds, adcs, N, FACTOR, SPARE, SPARE
        store   FACTOR, STACK, REAL
        chain   adds, adcs, N, FACTOR, SPARE, LOW
        chain   adds, adcs, N, HIGH, HIGH, SPARE
        chain   subs, sbcs, N, HIGH, HIGH, LOW
        bl      whole_product
        \deliver 0
        product STACK, REAL, FIRST, PART
        \deliver 1
        leave   \prefix\()square
.endm

        products fp2_, reduced
        products fp2_wide_, as_it_is

        enter   fp2_reduce
        load_whole FIRST, 0
        reduced 0
        load_whole FIRST, WIDE_PART
        reduced 1
        leave   fp2_reduce

/* ---- Products in GF(p), within those routines ---- */

.macro  subroutine name, body
        .p2align 4
        .type   \name, %function
\name:  .cfi_startproc
        \body
        ret
        .cfi_endproc
        .size   \name, . - \name
.endm

/* From LOW and HIGH to HIGH. */
.macro  montgomery
        load    FACTOR, FIELD
  .set .Li, 0
  .rept N
        emit    memory, ldr, SPARE, FIELD, MINUS_INVERSE
        any_row SPARE
    .set .Li, .Li + 1
  .endr
        chain   adds, adcs, N, HIGH, HIGH, LOW
        subtract_unless_less FACTOR
.endm

        subroutine whole_product, product_rows
        subroutine reduction, montgomery

#include "asm/base/fp2_table.inc"
