/* The KNV product of gf2m_knv.hpp for 32-bit ARM, which has sixteen NEON registers. From the same formula in
 * intrinsics GCC 12 makes some 280 spills, and twice the modelled cycles; here everything stays in registers but one
 * sum, and shifted operands are unaligned loads from a padded copy.
 *
 * meshcrypt_knv_BYTES_times_PAIRS multiplies the polynomials of BYTES bytes at r0 and r1, and with two pairs adds the
 * product of those at r2 and r3. They are padded with zeros to whole words. It leaves x^32 times the result in q0-q4,
 * and changes r0-r3 and every NEON register: the caller saves d8-d15.
 *
 *   d0-d9    the sum
 *   d10-d19  the operands, `width` words each
 *   q10-q15  products on their way to the sum */
#include "asm/base/loop.inc"

        .syntax unified
        .fpu    neon
        .thumb

/* Expands `instruction` with its three arguments evaluated, so that expressions can choose the registers. */
.macro  emit instruction, a, b=0, c=0
        .altmacro
        \instruction %(\a), %(\b), %(\c)
        .noaltmacro
.endm
.macro  eor_q r, a, b
        veor    q\r, q\a, q\b
.endm
.macro  eor_d r, a, b
        veor    d\r, d\a, d\b
.endm
.macro  mull r, a, b
        vmull.p8 q\r, d\a, d\b
.endm
.macro  ext_q r, a, b
        vext.8  q\r, q\a, q\b, #16 - .Lshift
.endm
.macro  zero_d r, unused, also_unused
        vmov.i32 d\r, #0
.endm
.macro  load_d first, last, pointer
  .if \first == \last
        vld1.8  {d\first}, [r\pointer]!
  .else
        vld1.8  {d\first-d\last}, [r\pointer]!
  .endif
.endm
.macro  store_d first, last, pointer
  .if \first == \last
        vst1.8  {d\first}, [r\pointer]!
  .else
        vst1.8  {d\first-d\last}, [r\pointer]!
  .endif
.endm

/* Loads or stores `count` words, advancing the pointer in the core register of that number. */
.macro  move operation, first, count, pointer
  .if \count <= 4
        emit    \operation, \first, (\first + \count - 1), \pointer
  .else
        move    \operation, \first, 4, \pointer
        move    \operation, (\first + 4), (\count - 4), \pointer
  .endif
.endm

/* These two work on `width` quadword registers, from the numbers given. */
.macro  add_all r, a, b
  .set .Lk, 0
  .rept .Lwidth
        emit    eor_q, (\r + .Lk), (\a + .Lk), (\b + .Lk)
    .set .Lk, .Lk + 1
  .endr
.endm

/* r = a Y^bytes. q15 is zero. */
.macro  shift_all r, a, bytes
  .set .Lshift, \bytes
  .set .Lk, .Lwidth - 1
  .rept .Lwidth - 1
        emit    ext_q, (\r + .Lk), (\a + .Lk - 1), (\a + .Lk)
    .set .Lk, .Lk - 1
  .endr
        emit    ext_q, \r, 15, \a
.endm

/* A product takes six cycles, so it waits in a queue of three before it joins the sum. An entry is a byte: the column,
 * 0x10 if it is the column's first product, 0x20 if its last, and 0x40 for any. An odd column straddles two registers
 * of the sum, so it is totalled apart and then added by halves. */
.macro  advance entry
  .set .Lqueue, (.Lqueue << 8) | \entry
  .set .Lready, (.Lqueue >> 24) & 0xff
  .set .Lqueue, .Lqueue & 0xffffff
  .set .Lword, .Lready & 15
  .set .Lproduct, 10 + (.Lslot + 3) % 6
  .set .Lslot, .Lslot + 1
  .if .Lready & 1
    .if (.Lready & 0x10) == 0
        emit    eor_q, .Lproduct, .Lproduct, .Lodd_total
    .endif
    .set .Lodd_total, .Lproduct
    .if .Lready & 0x20
        emit    eor_d, .Lword, .Lword, (2 * .Lproduct)
        emit    eor_d, (.Lword + 1), (.Lword + 1), (2 * .Lproduct + 1)
    .endif
  .elseif .Lready
        emit    eor_q, (.Lword / 2), (.Lword / 2), .Lproduct
  .endif
.endm

/* Adds A o B to the sum, for `m` words of A and `n` of B. Even and odd columns alternate, to space out the additions
 * that depend on each other. With `skip`, the first product of each even column is in the sum already. */
.macro  convolve m, n, skip
  .set .Lqueue, 0
  .set .Lslot, 0
  .set .Lstep, 0
  .rept 2 * \m * .Lwidth
    .set .Li, .Lstep / 2 % \m
    .set .Lcolumn, .Lstep / (2 * \m) * 2 + (.Lstep & 1)
    .set .Lother, .Lcolumn - .Li
    .set .Lfirst, (.Li == 0 || .Lother == \n - 1) & 1
    .set .Llast, (.Lother == 0 || .Li == \m - 1) & 1
    .if .Lother >= 0 && .Lother < \n && (\skip & .Lfirst & ~.Lcolumn) == 0
      .set .Lproduct, 10 + .Lslot % 6
        emit    mull, .Lproduct, (10 + .Li), (10 + .Lwidth + .Lother)
        advance (0x40 + 0x20 * .Llast + 0x10 * .Lfirst + .Lcolumn)
    .endif
    .set .Lstep, .Lstep + 1
  .endr
  .rept 3
        advance 0
  .endr
.endm

/* Adds f A o f B to the sum, for f = Y^s + Y^t. The padding lets A and B be shifted as one string. */
.macro  symmetric s, t
        add     r0, sp, #.Lcopy_size * .Lj + 8 - \s
        add     r1, sp, #.Lcopy_size * .Lj + 8 - \t
        move    load_d, 10, (2 * .Lwidth), 0
        move    load_d, 20, (2 * .Lwidth), 1
        add_all 5, 5, 10
        convolve ((.Lbytes + \t + 7) / 8), ((.Lbytes + \t + 7) / 8), 0
.endm

/* Adds A o Y^bytes B to the sum. */
.macro  plain bytes
        add     r0, sp, #.Lcopy_size * .Lj + 8
        add     r1, sp, #.Lcopy_size * .Lj + 8 + 8 * .Lwidth - \bytes
        move    load_d, 10, .Lwords, 0
        move    load_d, (10 + .Lwidth), .Lwidth, 1
        convolve .Lwords, ((.Lbytes + \bytes + 7) / 8), 0
.endm

/* Loads a pair of operands, and puts their padded copy on the stack. */
.macro  copy pair, a, b
        move    load_d, 10, .Lwords, \a
        move    load_d, (10 + .Lwidth), .Lwords, \b
        add     r2, sp, #.Lcopy_size * \pair
        move    store_d, 9, (1 + 2 * .Lwidth), 2
.endm

.macro  knv name, bytes, pairs
  .set .Lbytes, \bytes
  .set .Lwords, (\bytes + 7) / 8
  .set .Lwidth, (\bytes + 4 + 7) / 8
  .set .Lcopy_size, 8 + 16 * .Lwidth /* a zero word and the two operands */
  .set .Lframe, \pairs * .Lcopy_size + 16 * .Lwidth /* and one sum */
        .section .text.\name, "ax"
        .global \name
        .hidden \name
        .type   \name, %function
        .balign 4
\name:
        sub     sp, sp, #.Lframe
        vmov.i32 d9, #0
  .if .Lwidth > .Lwords
        emit    zero_d, (9 + .Lwidth)
        emit    zero_d, (9 + 2 * .Lwidth)
        emit    zero_d, (2 * .Lwidth - 2)
        emit    zero_d, (2 * .Lwidth - 1)
  .endif
  .if \pairs == 2
        copy    1, 2, 3
  .endif
        copy    0, 0, 1

        /* D */
  .set .Lk, 0
  .rept .Lwords
    .set .Li, (2 * .Lk - .Lwords + 1) & (2 * .Lk >= .Lwords)
        emit    mull, .Lk, (10 + .Li), (10 + .Lwidth + 2 * .Lk - .Li)
    .set .Lk, .Lk + 1
  .endr
        convolve .Lwords, .Lwords, 1
        for_j   1, \pairs, plain 0

        /* (Y^2 + Y^4 + Y^6) D goes to the stack, and the sum becomes D more than that. */
        vmov.i32 q15, #0
        shift_all 10, 0, 2
        add_all 5, 10, 0
        shift_all 5, 5, 4
        add_all 5, 5, 10
        add_all 0, 0, 5
        add     r2, sp, #\pairs * .Lcopy_size
        mov     r3, r2
        move    store_d, 10, (2 * .Lwidth), 3

        for_j   0, \pairs, symmetric 0, 3
        for_j   0, \pairs, symmetric 1, 2
        vmov.i32 q15, #0
        move    load_d, 20, (2 * .Lwidth), 2
        shift_all 0, 0, 1
        add_all 0, 0, 10
        for_j   0, \pairs, symmetric 1, 3
        for_j   0, \pairs, plain 4

        add     sp, sp, #.Lframe
        bx      lr
        .size   \name, . - \name
.endm

.irp bytes, 15, 17, 21, 25, 26, 30, 32, 36
        knv     meshcrypt_knv_\bytes\()_times_1, \bytes, 1
        knv     meshcrypt_knv_\bytes\()_times_2, \bytes, 2
.endr

        .section .note.GNU-stack, "", %progbits
