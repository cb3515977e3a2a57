/* The products and squares of gfp_lanes.hpp. */
#include "asm/arm/gfp_lanes_armv7.inc"

.macro  field name, words, digits, pattern, minus_one
        prime   \words, \digits, \pattern, \minus_one

        begin   meshcrypt_products_\name /* (field, ab, a, b, cd, c, d) */
        ldr     r12, [sp, #.Larguments + 4]
        split   0, 2, 12
        move_on_stack vst1.32, 0, D, ROW_DIGITS
        ldr     r12, [sp, #.Larguments + 8]
        split   (5&(K==D)), 3, 12
        ldr     r3, [sp, #.Larguments]
        multiply_and_end meshcrypt_products_\name

        begin   meshcrypt_squares_\name, squaring=1 /* (field, aa, a, bb, b) */
        ldr     r12, [sp, #.Larguments]
        split   (5&(K==D)), 2, 12
        multiply_and_end meshcrypt_squares_\name

        .pushsection .data.rel.ro, "aw"
        .long   \words, \digits, \pattern, \minus_one, meshcrypt_products_\name, meshcrypt_squares_\name
        .popsection
.endm

        .section .data.rel.ro, "aw"
        .p2align 2
        .globl  meshcrypt_lane_routines
        .hidden meshcrypt_lane_routines
meshcrypt_lane_routines:

        .text
        field   160, 6, 6, 0b100011, 0
        field   opf192, 6, 7, 0b1000001, 0
        field   any192, 6, 7, 0b1111111, 0
        field   opf224, 8, 8, 0b10000001, 0
        field   p256, 8, 9, 0b111001001, 1
        field   k256, 8, 9, 0b100000011, 0
        field   any256, 8, 9, 0b111111111, 0
        field   p384, 12, 14, 0b10000000011011, 1
        field   any384, 12, 14, 0b11111111111111, 0

        .section .note.GNU-stack, "", %progbits
