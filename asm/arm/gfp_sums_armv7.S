/* The sums of asm/base/gfp_kernel.hpp for 32-bit ARM, two limbs at a time. In C++ each would take twice as long, since
 * compilers take the carry out of the flags at every limb. r0 is p, r1 the result, and r2 and r3 the operands. */
        .syntax unified
        .thumb

/* [to] = [a] combined with [b], or with `masked` [b] & r12, along one carry chain. */
.macro  chain first, next, to, a, b, masked=0
  .set .Lat, 0
  .rept .Lwords / 2
        ldrd    r4, r5, [\a, #.Lat]
        ldrd    r6, r7, [\b, #.Lat]
    .if \masked
        and     r6, r6, r12
        and     r7, r7, r12
    .endif
    .if .Lat == 0
        \first  r4, r4, r6
    .else
        \next   r4, r4, r6
    .endif
        \next   r5, r5, r7
        strd    r4, r5, [\to, #.Lat]
    .set .Lat, .Lat + 8
  .endr
.endm

/* Adds p to the result if the carry flag shows a borrow. */
.macro  add_back
        sbc     r12, r12, r12
        chain   adds, adcs, r1, r1, r0, 1
.endm

.macro  begin name
        .globl  \name
        .hidden \name
        .type   \name, %function
        .p2align 2
\name:  push    {r4-r7, lr}
.endm

.macro  end name
        pop     {r4-r7, pc}
        .size   \name, . - \name
.endm

/* a + b is a - (p - b), which needs no comparison. p - b goes on the stack. */
.macro  subtract_negated
        chain   subs, sbcs, r1, r2, sp
        add_back
        add     sp, sp, #4 * .Lwords
.endm

.macro  sums words
  .set .Lwords, \words
        begin   meshcrypt_subtract\words
        chain   subs, sbcs, r1, r2, r3
        add_back
        end     meshcrypt_subtract\words

        begin   meshcrypt_add\words
        sub     sp, sp, #4 * .Lwords
        chain   subs, sbcs, sp, r0, r3
        subtract_negated
        end     meshcrypt_add\words

        /* a/2 is half of a, or if that is odd, of a + p. */
        begin   meshcrypt_three_halves\words
        sub     sp, sp, #4 * .Lwords
        ldr     r12, [r2]
        sbfx    r12, r12, #0, #1
        chain   adds, adcs, sp, r2, r0, 1
  .rept .Lwords / 2
    .set .Lat, .Lat - 8
        ldrd    r4, r5, [sp, #.Lat]
        rrxs    r5, r5
        rrxs    r4, r4
        strd    r4, r5, [sp, #.Lat]
  .endr
        chain   subs, sbcs, sp, r0, sp
        subtract_negated
        end     meshcrypt_three_halves\words
.endm

        .text
        sums    6
        sums    8
        sums    12

        .section .note.GNU-stack, "", %progbits
