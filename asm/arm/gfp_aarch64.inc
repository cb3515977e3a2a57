/* Rows of products on AArch64's integer multiplier. Compilers take the carry out of the flags at every limb, and NEON
 * loses to MUL and UMULH here.
 *
 * Registers go by numbers that macros can compute, in four blocks of N:
 *
 *   SPARE    products on their way to a sum
 *   LOW      the low half of the product
 *   HIGH     its high half, and before that the second operand
 *   FACTOR   the first operand, and then p */
#include "asm/base/loop.inc"

.irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,19,20,21,22,23,24,25,26,27,28
r\n     .req    x\n
.endr
r31     .req    xzr
r32     .req    sp

#define N .Ln
#define SPARE (6-N)
#define LOW 6
#define HIGH (6+N)
#define FACTOR .Lfactor
#define FIELD .Lfield
#define OUT (.Lfield+1)
#define ZERO 31
#define STACK 32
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
        \operation r\a, r\b, [r\base, #.Loffset + 8 * .Lj]
.endm
.macro  move one, two, block, base, offset
  .set .Loffset, \offset
  .set .Lj, 0
  .rept N / 2
        emit    pair_of, \two, (\block+.Lj), (\block+.Lj+1), \base
    .set .Lj, .Lj + 2
  .endr
  .if N % 2
        emit    memory, \one, (\block+.Lj), \base, (.Loffset/8+.Lj)
  .endif
.endm
.macro  load block, base, offset=0
        move    ldr, ldp, \block, \base, \offset
.endm
.macro  store block, base=OUT, offset=0
        move    str, stp, \block, \base, \offset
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

/* Adds p to HIGH if the carry flag shows a borrow, by way of a block that is free. */
.macro  add_back free
        load    \free, FIELD
        for_j   0, N, emit if_borrow, csel, (\free+.Lj), (\free+.Lj), ZERO
        chain   adds, adcs, N, HIGH, HIGH, \free
.endm

/* ---- Rows ---- */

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

/* FACTOR times HIGH. */
.macro  product_rows
  .set .Li, 0
  .rept N
        row     ((.Li==0)&FRESH), .Li, (2*N), FACTOR, N, (HIGH+.Li), (HIGH+.Li)
    .set .Li, .Li + 1
  .endr
.endm

/* Limb j of the low half, after .Li of Montgomery's rows. Each row puts its top limb where its lowest was. */
#define T(j) (LOW+(.Li+(j))%N)

.macro  any_row minus_inverse
        op      mul, T(0), T(0), \minus_inverse
        row     CLEARING, .Li, N, FACTOR, N, T(0), T(0)
.endm

#ifdef __ARM_FEATURE_BTI_DEFAULT /* without this note the linker would drop the whole module's protection */
        .section .note.gnu.property, "a"
        .p2align 3
        .long   4, 16, 5
        .asciz  "GNU"
        .long   0xc0000000, 4, 3, 0
#endif
        .section .note.GNU-stack, "", %progbits
