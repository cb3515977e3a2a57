/* GF(p) on MULX, ADCX and ADOX, whose two carry chains no compiler will use: the routines of asm/base/gfp_words.hpp.
 *
 * A product is made whole, and then reduced in the way that suits the prime. Most macros end in a list of registers,
 * which hold a number from its lowest limb up. The limbs of a product that do not fit there lie in the red zone. */
#include <cet.h>

#define FIELD %rdi
#define OUT %rsi
#define MINUS_INVERSE 48(FIELD)
#define PRODUCT -96

#define THREE %r8, %r9, %r10
#define FOUR THREE, %r11
#define SIX FOUR, %r12, %r13

/* A function for elements of .Ln limbs. It may use the list's registers, rax, rcx, rdx, and those that it names. */
.macro  begin name, saved:vararg
        .p2align 4
        .type   \name, @function
\name:  .cfi_startproc
        _CET_ENDBR
  .irp register, \saved
    .ifnb \register
        push    \register
        .cfi_adjust_cfa_offset 8
        .cfi_rel_offset \register, 0
    .endif
  .endr
.endm

.macro  restore register, rest:vararg
  .ifnb \register
        restore \rest
        pop     \register
        .cfi_adjust_cfa_offset -8
  .endif
.endm

.macro  end name, saved:vararg
        restore \saved
        ret
        .cfi_endproc
        .size   \name, . - \name
.endm

/* `first` on the lowest limb and `next` on the others, each with its limb of a number in memory. */
.macro  chain first, next, offset, base, t0, rest:vararg
        \first  (\offset)(\base), \t0
  .ifnb \rest
        chain   \next, \next, \offset+8, \base, \rest
  .endif
.endm

.macro  load offset, base, t:vararg
        chain   mov, mov, \offset, \base, \t
.endm

.macro  store offset, base, t0, rest:vararg
        mov     \t0, (\offset)(\base)
  .ifnb \rest
        store   \offset+8, \base, \rest
  .endif
.endm

.macro  propagate operation, t:vararg
  .irp limb, \t
        \operation $0, \limb
  .endr
.endm

/* The result is t and the carry flag, less p unless that is negative. */
.macro  reduce_once t:vararg
        sbb     %rcx, %rcx
        store   0, OUT, \t
        chain   sub, sbb, 0, FIELD, \t
        sbb     $0, %rcx
        chain   cmovc, cmovc, 0, OUT, \t
        store   0, OUT, \t
.endm

/* The result is t, plus p if the carry flag shows a borrow. */
.macro  add_back t:vararg
        sbb     %ecx, %ecx
        store   0, OUT, \t
        chain   add, adc, 0, FIELD, \t
        test    %ecx, %ecx
        chain   cmovz, cmovz, 0, OUT, \t
        store   0, OUT, \t
.endm

/* ---- Sums ---- */

.macro  add_if_odd offset, t0, rest:vararg /* ADCX leaves the zero flag alone */
        mov     $0, %eax
        cmovnz  (\offset)(FIELD), %rax
        adcx    %rax, \t0
  .ifnb \rest
        add_if_odd \offset+8, \rest
  .endif
.endm

.macro  halve t0, t1, rest:vararg /* the bit above t is in rcx */
  .ifb \t1
        halve_limb \t0, %rcx
  .else
        halve_limb \t0, \t1
        halve   \t1, \rest
  .endif
.endm

.macro  halve_limb limb, above /* SHRD is slow on AMD */
        mov     \above, %rax
        shl     $63, %rax
        shr     $1, \limb
        or      %rax, \limb
.endm

.macro  sums n, saved, t:vararg
        begin   meshcrypt_add\n, \saved
        load    0, %rdx, \t
        chain   add, adc, 0, %rcx, \t
        reduce_once \t
        end     meshcrypt_add\n, \saved

        begin   meshcrypt_subtract\n, \saved
        load    0, %rdx, \t
        chain   sub, sbb, 0, %rcx, \t
        add_back \t
        end     meshcrypt_subtract\n, \saved

        begin   meshcrypt_three_halves\n, \saved
        load    0, %rdx, \t
        xor     %ecx, %ecx
        test    $1, %r8b
        add_if_odd 0, \t
        setc    %cl
        halve   \t
        chain   add, adc, 0, %rdx, \t
        reduce_once \t
        end     meshcrypt_three_halves\n, \saved
.endm

/* ---- Whole products ---- */

/* Adds rdx times the number in memory to t, or with `fresh` to zero. The sum moves down by a limb, into rbx and t, so
 * that every row has the same registers. Leaves both carry flags clear. */
.macro  row fresh, offset, base, t0, rest:vararg
        xor     %ebx, %ebx
  .if \fresh
        mulx    (\offset)(\base), %rbx, \t0
  .else
        mov     \t0, %rbx
        mulx    (\offset)(\base), %rax, \t0
        adcx    %rax, %rbx
  .endif
        row_from \fresh, \offset+8, \base, \t0, \rest
.endm

.macro  row_from fresh, offset, base, below, t0, rest:vararg
  .ifb \t0
        mov     $0, %eax
    .if !\fresh
        adox    %rax, \below
    .endif
        adcx    %rax, \below
  .else
    .if !\fresh
        adox    \t0, \below
    .endif
        mulx    (\offset)(\base), %rax, \t0
        adcx    %rax, \below
        row_from \fresh, \offset+8, \base, \t0, \rest
  .endif
.endm

/* These two leave one half of the product in t, the high one if `high` is 1, and the other in memory. */
.macro  whole_product high, t:vararg
        mov     %rdx, %rbp
  .set .Li, 0
  .rept .Ln
        mov     8*.Li(%rcx), %rdx
        row     (.Li==0), 0, %rbp, \t
        mov     %rbx, PRODUCT+8*.Li(%rsp)
    .set .Li, .Li + 1
  .endr
  .if !\high
        store   PRODUCT+8*.Ln, %rsp, \t
        load    PRODUCT, %rsp, \t
  .endif
.endm

.macro  whole_square high, t0, rest:vararg
        mov     %rdx, %rbp
  .set .Li, 0
        triangle \rest
        xor     %eax, %eax
  .set .Li, 0
        diagonal (\high==0), \t0, \rest
        diagonal \high, \t0, \rest
.endm

/* The products of limb .Li and up with the limbs above them. Each row finishes two limbs of their sum. */
.macro  triangle t0, rest:vararg
        mov     8*.Li(%rbp), %rdx
        row     (.Li==0), 8*.Li+8, %rbp, \t0, \rest
        store   PRODUCT+16*.Li+8, %rsp, %rbx, \t0
  .set .Li, .Li + 1
  .ifnb \rest
        triangle \rest
  .endif
.endm

/* Doubles the triangle and adds the squares of the limbs, for as many limbs from .Li as t has. */
.macro  diagonal keep, t:vararg
  .irp limb, \t
    .if .Li % 2 == 0
        mov     4*.Li(%rbp), %rdx
        mulx    %rdx, %rax, %rbx
    .else
        mov     %rbx, %rax
    .endif
    .if .Li == 2 * .Ln - 1
        mov     $0, %ecx
    .elseif .Li > 0
        mov     PRODUCT+8*.Li(%rsp), %rcx
    .endif
    .if .Li > 0
        adcx    %rcx, %rcx
        adox    %rcx, %rax
    .endif
    .if \keep
        mov     %rax, \limb
    .else
        mov     %rax, PRODUCT+8*.Li(%rsp)
    .endif
    .set .Li, .Li + 1
  .endr
.endm

/* ---- Reductions ---- */

/* Montgomery's rows have taken the low half to a t of at most p. */
.macro  add_high_half t:vararg
        chain   add, adc, PRODUCT+8*.Ln, %rsp, \t
        reduce_once \t
.endm

.macro  reduce_any t:vararg
  .rept .Ln
        mov     MINUS_INVERSE, %rdx
        imul    %r8, %rdx
        row     0, 0, FIELD, \t
  .endr
        add_high_half \t
.endm

/* The quotient is t0, and (p + 1) / 2^64 is 2^32 + 2^128 times p's top limb. The top of the result goes to t0. */
.macro  p256_row t0, t1, t2, t3
        mov     \t0, %rdx
        mov     \t0, %rax
        shl     $32, \t0
        shr     $32, %rax
        add     \t0, \t1
        mulx    24(FIELD), %rbx, \t0
        adc     %rax, \t2
        adc     %rbx, \t3
        adc     $0, \t0
.endm

.macro  reduce_p256 t0, t1, t2, t3
        p256_row \t0, \t1, \t2, \t3
        p256_row \t1, \t2, \t3, \t0
        p256_row \t2, \t3, \t0, \t1
        p256_row \t3, \t0, \t1, \t2
        add_high_half \t0, \t1, \t2, \t3
.endm

/* p is 2^384 - c, and the limbs of c are rbp, p's lowest, and 1. So subtract q c, and put q on top. */
.macro  p384_row t0, t1, t2, t3, t4, t5
        mov     \t0, %rdx
        shl     $32, %rdx
        add     \t0, %rdx
        mulx    %rbp, %rax, %rax
        mulx    (FIELD), %rcx, %rbx
        add     %rcx, %rax
        mov     $0, %ecx
        adc     %rdx, %rbx
        setc    %cl
        mov     %rdx, \t0
        sub     %rax, \t1
        sbb     %rbx, \t2
        sbb     %rcx, \t3
        propagate sbb, \t4, \t5, \t0
.endm

.macro  reduce_p384 t0, t1, t2, t3, t4, t5
        mov     (FIELD), %rbp
        neg     %rbp
        p384_row \t0, \t1, \t2, \t3, \t4, \t5
        p384_row \t1, \t2, \t3, \t4, \t5, \t0
        p384_row \t2, \t3, \t4, \t5, \t0, \t1
        p384_row \t3, \t4, \t5, \t0, \t1, \t2
        p384_row \t4, \t5, \t0, \t1, \t2, \t3
        p384_row \t5, \t0, \t1, \t2, \t3, \t4
        add_high_half \t0, \t1, \t2, \t3, \t4, \t5
.endm

/* With u for p's top limb, q p has the product's low half if q is that half, less t0 u in its top limb. What q p has
 * above, which is q u / 2^64 and that borrow, is then taken from the high half. */
.macro  reduce_optimal t0, t1, t2, t3
        mov     8*.Ln-8(FIELD), %rdx
        mulx    \t0, %rax, \t0
  .ifb \t3
        sub     %rax, \t2
  .else
        sub     %rax, \t3
  .endif
        optimal_row \t0, \t1, \t2, \t3
  .set .Li, .Ln
        subtract_from_high sub, \t0, \t1, \t2, \t3
  .ifb \t3
        add_back \t0, \t1, \t2
  .else
        add_back \t0, \t1, \t2, \t3
  .endif
.endm

.macro  optimal_row below, t0, rest:vararg
  .ifb \t0
        adc     $0, \below
  .else
        mulx    \t0, %rax, \t0
        adc     %rax, \below
        optimal_row \t0, \rest
  .endif
.endm

.macro  subtract_from_high operation, t0, rest:vararg
  .ifnb \t0
        mov     PRODUCT+8*.Li(%rsp), %rax
        \operation \t0, %rax
        mov     %rax, \t0
    .set .Li, .Li + 1
        subtract_from_high sbb, \rest
  .endif
.endm

/* R is 1. As 2^256 is c, the high half folds onto the low, and what that leaves on top folds again. The second fold
 * adds one c too many, so that it carries just if the sum is at least p. */
.macro  reduce_near_power t0, rest:vararg
        mov     (FIELD), %rdx
        neg     %rdx
        xor     %ebx, %ebx
  .set .Li, 0
  .irp limb, \t0, \rest
        mulx    \limb, \limb, %rax
        adcx    PRODUCT+8*.Li(%rsp), \limb
    .if .Li > 0
        adox    %rbx, \limb
    .endif
        mov     %rax, %rbx
    .set .Li, .Li + 1
  .endr
        mov     $0, %ecx
        adox    %rcx, %rbx
        adc     $1, %rbx
        mulx    %rbx, %rax, %rbx
        add     %rax, \t0
        fold_again %rbx, \rest
        cmovc   %rcx, %rdx
        sub     %rdx, \t0
        propagate sbb, \rest
        store   0, OUT, \t0, \rest
.endm

.macro  fold_again high, t1, rest:vararg
        adc     \high, \t1
        propagate adc, \rest
.endm

/* ---- The routines ---- */

.macro  field name, n, reduction, high, saved, t:vararg
  .set .Ln, \n
        begin   meshcrypt_multiply_\name, %rbx, %rbp, \saved
        whole_product \high, \t
        \reduction \t
        end     meshcrypt_multiply_\name, %rbx, %rbp, \saved

        begin   meshcrypt_square_\name, %rbx, %rbp, \saved
        whole_square \high, \t
        \reduction \t
        end     meshcrypt_square_\name, %rbx, %rbp, \saved

        .pushsection .data.rel.ro, "aw"
        .p2align 3
        .globl  meshcrypt_gfp_\name
        .hidden meshcrypt_gfp_\name
meshcrypt_gfp_\name:
        .quad   meshcrypt_multiply_\name, meshcrypt_square_\name
        .quad   meshcrypt_add\n, meshcrypt_subtract\n, meshcrypt_three_halves\n
        .popsection
.endm

        .text
        sums    3, , THREE
        sums    4, , FOUR
        sums    6, "%r12, %r13", SIX

        field   any3, 3, reduce_any, 0, , THREE
        field   any4, 4, reduce_any, 0, , FOUR
        field   any6, 6, reduce_any, 0, "%r12, %r13", SIX
        field   optimal3, 3, reduce_optimal, 0, , THREE
        field   optimal4, 4, reduce_optimal, 0, , FOUR
        field   near_power4, 4, reduce_near_power, 1, , FOUR
        field   p256, 4, reduce_p256, 0, , FOUR
        field   p384, 6, reduce_p384, 0, "%r12, %r13", SIX

        .section .note.GNU-stack, "", @progbits
