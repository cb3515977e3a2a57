/* The product and square of asm/base/fp2_kernel.hpp on NEON, with an element's two parts in the two lanes. They take
 * the constants that gfp_lanes.hpp writes for a prime of 14 digits with no pattern.
 *
 * A column sums at most 26 whole products of digits, since the top digit has four bits, and 14 products with p's. For
 * BLS12-381's p the positive digits add up to less than 2^30, so that stays below 2^63. A part is negated by taking it
 * from p digit by digit, with no borrows. */
#include "asm/arm/gfp_lanes_armv7.inc"

#define PART 48

/* Between the two parts of one digit, and two digits of one part. */
.macro  regroup first
        emit    dd, vtrn.32, (\first+2*.Lj), (\first+2*.Lj+1)
.endm

/* Each of the three registers has a step of its own from one pair of digits to the next. */
.macro  on_pairs operation, a, b, c, c_step=2
        for_j   0, (D/2), emit ddd, \operation, (\a+2*.Lj), (\b+2*.Lj), (\c+\c_step*.Lj)
.endm

.macro  load_p
        add     r12, r0, #CONSTANTS + 4
        move    vld1.32, 16, (D/2), 12
.endm

.macro  split_parts pointer
        add     r12, r\pointer, #PART
        split   0, \pointer, 12
.endm

        .text
        prime   12, 14, 0b11111111111111, 0

        begin   meshcrypt_fp2_multiply, complex=1
        split_parts 2
        move_on_stack vst1.32, 0, D, ROW_DIGITS
        load_p
        for_j   0, (D/2), regroup 0
        for_j   0, (D/2), emit ddd, vsub.i32, (2*.Lj+1), (16+.Lj), (2*.Lj+1)
        for_j   0, (D/2), emit dd, vtrn.32, (2*.Lj+1), (2*.Lj)
        move_on_stack vst1.32, 0, D, TURNED_DIGITS
        split_parts 3
        add     r3, r1, #PART
        multiply_and_end meshcrypt_fp2_multiply

        /* (a0 + a1, 2 a0) times (a0 - a1 + p, a1). Within a column the products a0 a1 cancel. */
        begin   meshcrypt_fp2_square
        split_parts 2
        for_j   0, (D/2), regroup 0
        on_pairs vadd.i32, 16, 0, 1
        on_pairs vadd.i32, 17, 0, 0
        for_j   0, (D/2), regroup 16
        move_on_stack vst1.32, 16, D, ROW_DIGITS
        load_p
        on_pairs vsub.i32, 0, 0, 1
        on_pairs vadd.i32, 0, 0, 16, 1
        for_j   0, (D/2), regroup 0
        add     r3, r1, #PART
        multiply_and_end meshcrypt_fp2_square

        .section .note.GNU-stack, "", %progbits
