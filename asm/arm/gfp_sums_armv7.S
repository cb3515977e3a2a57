/* The sums of asm/base/gfp_kernel.hpp for 32-bit ARM, two limbs at a time. In C++ each would take twice as long, since
 * compilers take the carry out of the flags at every limb. r0 is p, r1 the result, and r2 and r3 the operands. */
        .syntax unified
        .thumb

.macro  fetch at, a, b, x0, x1, y0, y1
  .if \at < 4 * .Lwords
        ldrd    \x0, \x1, [\a, #\at]
        ldrd    \y0, \y1, [\b, #\at]
  .endif
.endm

.macro  combine at, first, next, to, masked, x0, x1, y0, y1
  .if \at < 4 * .Lwords
    .if \masked
        and     \y0, \y0, r12
        and     \y1, \y1, r12
    .endif
    .if \at == 0
        \first  \x0, \x0, \y0
    .else
        \next   \x0, \x0, \y0
    .endif
        \next   \x1, \x1, \y1
        strd    \x0, \x1, [\to, #\at]
  .endif
.endm

/* [to] = [a] combined with [b], or with `masked` [b] & r12, along one carry chain. The loads run a step ahead. */
.macro  chain first, next, to, a, b, masked=0
        fetch   0, \a, \b, r4, r5, r6, r7
  .irp at, 0, 16, 32
        fetch   (\at+8), \a, \b, r8, r9, r10, r11
        combine \at, \first, \next, \to, \masked, r4, r5, r6, r7
        fetch   (\at+16), \a, \b, r4, r5, r6, r7
        combine (\at+8), \first, \next, \to, \masked, r8, r9, r10, r11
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
\name:  push    {r4-r11, lr}
.endm

.macro  end name
        pop     {r4-r11, pc}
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
  .set .Lat, 4 * .Lwords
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
