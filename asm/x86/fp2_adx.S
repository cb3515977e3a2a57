/* The routines of asm/base/fp2_kernel.hpp on x86-64 with ADX. A part of a Wide is a whole product, below p 2^384.
 *
 * Sums of two elements fit their six limbs, and are left unreduced where they only feed a product. Every routine calls
 * the same product and reduction, so that a pairing's inner loops fit the cache of decoded instructions. */
#include "asm/x86/gfp_adx.inc"

#define PART 48
#define WIDE_PART 96
#define FIRST %rdx
#define SECOND %rcx

        .set    N, 6

/* ---- Sums. A place is a register and an offset. ---- */

.macro  store_at base, offset
        for_j   0, N, from mov, .Lj, \offset+8*.Lj(\base)
.endm

/* Six limbs of a carry chain, which stay in the registers too. */
.macro  limbs first, next, out, o, a, i, b, j
        chain   mov, mov, \a, \i
        chain   \first, \next, \b, \j
        store_at \out, \o
.endm

/* Takes p from the registers' number, or adds it, if that brings it into [0, p). The place has a copy. */
.macro  settle first, next, keep, out, o
        chain   \first, \next, FIELD
        chain   \keep, \keep, \out, \o
        store_at \out, \o
.endm

.macro  sum out, o, a, i, b, j, first=add
        limbs   \first, adc, \out, \o, \a, \i, \b, \j
        settle  sub, sbb, cmovc, \out, \o
.endm

.macro  difference out, o, a, i, b, j, first=sub
        limbs   \first, sbb, \out, \o, \a, \i, \b, \j
        settle  add, adc, cmovnc, \out, \o
.endm

.macro  wide_sum out, o, a, i, b, j
        limbs   add, adc, \out, \o, \a, \i, \b, \j
        sum     \out, (\o+PART), \a, (\i+PART), \b, (\j+PART), adc
.endm

.macro  wide_difference out, o, a, i, b, j
        limbs   sub, sbb, \out, \o, \a, \i, \b, \j
        difference \out, (\o+PART), \a, (\i+PART), \b, (\j+PART), sbb
.endm

.macro  sums prefix, part, plus, minus
        begin   \prefix\()add, %r12, %r13
        \plus   OUT, 0, FIRST, 0, SECOND, 0
        \plus   OUT, \part, FIRST, \part, SECOND, \part
        end     \prefix\()add, %r12, %r13

        begin   \prefix\()subtract, %r12, %r13
        \minus  OUT, 0, FIRST, 0, SECOND, 0
        \minus  OUT, \part, FIRST, \part, SECOND, \part
        end     \prefix\()subtract, %r12, %r13

        begin   \prefix\()times_xi, %r12, %r13
        \minus  OUT, 0, FIRST, 0, FIRST, \part
        \plus   OUT, \part, FIRST, 0, FIRST, \part
        end     \prefix\()times_xi, %r12, %r13
.endm

        .text
        sums    fp2_, PART, sum, difference
        sums    fp2_wide_, WIDE_PART, wide_sum, wide_difference

/* ---- Products in GF(p). They change only rax, rbx, rdx and r8 to r14. ---- */

/* From rcx and r15. */
        begin   whole_product
        ring    0, 7
        .set    .Li, 0
        .rept   N
        mov     8*.Li(%r15), %rdx
        operand_row 0
        from    mov, SUM(.Li), 8*.Li(OUT)
        .set    .Li, .Li + 1
        .endr
        for_j   N, (2*N), from mov, SUM(.Lj), 8*.Lj(OUT)
        end     whole_product

/* From rcx. */
        begin   reduction
        chain   mov, mov, %rcx
        ring    0, N
        .set    .Li, 0
        .rept   N
        any_row
        .set    .Li, .Li + 1
        .endr
        chain   add, adc, %rcx, PART
        store
        settle  sub, sbb, cmovc, OUT, 0
        end     reduction

/* ---- Products in GF(p^2) ---- */

/* The frame has two factors, a whole product, a Wide, and where the result goes. */
#define X 0
#define Y 48
#define SPARE 96
#define WIDE 192
#define KEPT_OUT 384(%rsp)
#define FRAME 392

.macro  enter name
        begin   \name, %rbp, SAVED
        move_stack -FRAME
.endm

.macro  leave_as name
        move_stack FRAME
        end     \name, %rbp, SAVED
.endm

.macro  product out, o, a, i, b, j
        lea     \o(\out), OUT
        lea     \i(\a), %rcx
        lea     \j(\b), %r15
        call    whole_product
.endm

/* By Karatsuba's three products, into the Wide at rbp. */
.macro  wide_product
        limbs   add, adc, %rsp, X, FIRST, 0, FIRST, PART
        limbs   add, adc, %rsp, Y, SECOND, 0, SECOND, PART
        mov     SECOND, %r15
        product %rbp, 0, FIRST, 0, %r15, 0
        product %rsp, SPARE, %rcx, PART, %r15, PART
        product %rbp, WIDE_PART, %rsp, X, %rsp, Y

        /* Each half of the sum of products loses both outer ones, while the other borrow waits in a register. */
        chain   mov, mov, %rbp, WIDE_PART
        chain   sub, sbb, %rbp
        sbb     %eax, %eax
        chain   sub, sbb, %rsp, SPARE
        store_at %rbp, WIDE_PART
        chain   mov, mov, %rbp, (WIDE_PART+PART)
        chain   sbb, sbb, %rsp, (SPARE+PART)
        neg     %eax
        chain   sbb, sbb, %rbp, PART
        store_at %rbp, (WIDE_PART+PART)
        wide_difference %rbp, 0, %rbp, 0, %rsp, SPARE
.endm

/* (a0 + a1)(a0 - a1 + p) and 2 a0 a1, likewise. */
.macro  wide_square
        limbs   add, adc, %rsp, X, FIRST, 0, FIRST, PART
        chain   mov, mov, FIRST
        chain   add, adc, FIELD
        chain   sub, sbb, FIRST, PART
        store_at %rsp, Y
        limbs   add, adc, %rsp, SPARE, FIRST, 0, FIRST, 0
        product %rbp, WIDE_PART, FIRST, PART, %rsp, SPARE
        product %rbp, 0, %rsp, X, %rsp, Y
.endm

.macro  reduce_parts
        call    reduction
        add     $PART, OUT
        add     $WIDE_PART, %rcx
        call    reduction
.endm

.macro  products name, wide
        enter   fp2_wide_\name
        mov     OUT, %rbp
        \wide
        leave_as fp2_wide_\name

        enter   fp2_\name
        mov     OUT, KEPT_OUT
        lea     WIDE(%rsp), %rbp
        \wide
        mov     KEPT_OUT, OUT
        mov     %rbp, %rcx
        reduce_parts
        leave_as fp2_\name
.endm

        products multiply, wide_product
        products square, wide_square

        begin   fp2_reduce, %rbx, %r12, %r13
        mov     FIRST, %rcx
        reduce_parts
        end     fp2_reduce, %rbx, %r12, %r13

#include "asm/base/fp2_table.inc"

        .section .note.GNU-stack, "", @progbits
