/* GF(p) on x86-64 with ADX: the routines of asm/base/gfp_words.hpp.
 *
 * A product is made whole, and then reduced in the way that suits the prime. Its high half follows the low in the
 * registers, unless N is 6: then that lies in the red zone. */
#include "asm/x86/gfp_adx.inc"

#define SPILLS (N/6)
#define SLOT(limb) (8*(limb)-96)(%rsp)

/* The result is the number and the carry flag, less p unless that is negative. */
.macro  reduce_once
        sbb     %rcx, %rcx
        store
        chain   sub, sbb, FIELD
        sbb     $0, %rcx
        chain   cmovc, cmovc, OUT
        store
.endm

/* Adds limb .Lj of p to a register, if the zero flag is clear. ADCX leaves that alone. */
.macro  add_p_unless_zero first=0
        mov     $0, %eax
        cmovnz  8*.Lj(FIELD), %rax
        into    adcx, %rax, (\first+.Lj)
.endm

/* Makes the zero flag the opposite of a borrow, and clears the carry flag. */
.macro  test_borrow
        sbb     %eax, %eax
        test    %eax, %eax
.endm

/* ---- Sums ---- */

.macro  sums n, saved:vararg
  .set N, \n
        begin   meshcrypt_add\n, \saved
        chain   mov, mov, %rdx
        chain   add, adc, %rcx
        reduce_once
        end     meshcrypt_add\n, \saved

        begin   meshcrypt_subtract\n, \saved
        chain   mov, mov, %rdx
        chain   sub, sbb, %rcx
        test_borrow
        for_j   0, N, add_p_unless_zero
        store
        end     meshcrypt_subtract\n, \saved

        begin   meshcrypt_three_halves\n, \saved
        chain   mov, mov, %rdx
        test    $1, %r8b
        for_j   0, N, add_p_unless_zero
        for_j   0, N, into rcr, $1, (N-1-.Lj)
        chain   add, adc, %rdx
        reduce_once
        end     meshcrypt_three_halves\n, \saved
.endm

/* ---- Whole products ---- */

.macro  spill limb
  .if SPILLS
        from    mov, SUM(\limb), SLOT(\limb)
  .endif
.endm

/* The last row has read its digit before it needs r15. */
.macro  whole_product
        ring    0, (8-SPILLS)
        mov     %rcx, %r15
        mov     %rdx, %rcx
  .set .Li, 0
  .rept N
        mov     8*.Li(%r15), %rdx
        operand_row 0
        spill   .Li
    .set .Li, .Li + 1
  .endr
  .if SPILLS
        for_j   N, (2*N), spill .Lj
        chain   mov, mov, %rsp, -96
  .endif
.endm

/* Doubles limb .Lj of the sum, and adds its half of a square. */
.macro  diagonal_step
  .if .Lj % 2 == 0
        mov     4*.Lj(%rcx), %rdx
        mulx    %rdx, %rax, %rbx
        double_and_add %rax
  .else
        double_and_add %rbx
  .endif
.endm

.macro  double_and_add half
  .if .Lj == 0
        into    mov, \half, 0
  .elseif SPILLS && .Lj >= N
    .if .Lj == 2 * N - 1
        mov     $0, %edx
    .else
        mov     SLOT(.Lj), %rdx
    .endif
        adcx    %rdx, %rdx
        adox    \half, %rdx
        mov     %rdx, SLOT(.Lj)
  .else
    .if .Lj == 2 * N - 1
        into    mov, $0, .Lj
    .endif
        between adcx, .Lj, .Lj
        into    adox, \half, .Lj
  .endif
.endm

/* The products of different limbs, doubled, and then the squares. Each row finishes two limbs of the first sum. */
.macro  whole_square
        ring    N, (8-5*SPILLS)
        mov     %rdx, %rcx
  .set .Li, 0
  .rept N - 1
        mov     8*.Li(%rcx), %rdx
        operand_row (.Li+1)
    .irp limb, (2*.Li+1), (2*.Li+2)
      .if \limb >= N
        spill   \limb
      .endif
    .endr
    .set .Li, .Li + 1
  .endr
        xor     %eax, %eax
        for_j   0, (2*N), diagonal_step
.endm

.macro  subtract_from_slot
        mov     SLOT(N+.Lj), %rax
        sbb     8*(N+.Lj)(%rsp), %rax
        mov     %rax, SLOT(N+.Lj)
.endm

.macro  add_p_to_slot
        mov     $0, %eax
        cmovnz  8*.Lj(FIELD), %rax
        adcx    SLOT(N+.Lj), %rax
        mov     %rax, SLOT(N+.Lj)
.endm

/* a b - c^2, plus p R if that is negative. The square waits where the red zone was. */
.macro  whole_difference
        push    %rdx
        push    %rcx
        .cfi_adjust_cfa_offset 16
        mov     %r8, %rdx
        whole_square
        for_j   0, (2*N-SPILLS*N), from mov, .Lj, SLOT(.Lj)
        move_stack -96
        mov     96(%rsp), %rcx
        mov     104(%rsp), %rdx
        whole_product
        chain   sub, sbb, %rsp
  .if SPILLS
        for_j   0, N, subtract_from_slot
        test_borrow
        for_j   0, N, add_p_to_slot
  .else
        for_j   N, (2*N), into sbb, 8*.Lj(%rsp), .Lj
        test_borrow
        for_j   0, N, add_p_unless_zero N
  .endif
.endm

/* ---- Reductions ---- */

.macro  montgomery one_row
        ring    0, N
  .set .Li, 0
  .rept N
        \one_row
    .set .Li, .Li + 1
  .endr
  .if SPILLS
        chain   add, adc, %rsp, (8*N-96)
        reduce_once
  .else
        between add, N, 0
        for_j   1, N, between adc, (N+.Lj), .Lj
        sbb     %rcx, %rcx
        for_j   0, N, between mov, .Lj, (N+.Lj)
        chain   sub, sbb, FIELD
        sbb     $0, %rcx
        for_j   0, N, between cmovc, (N+.Lj), .Lj
        store
  .endif
.endm

.macro  reduce_any
        montgomery any_row
.endm

/* The quotient is the lowest limb, and (p + 1) / 2^64 is 2^32 and 2^128 times p's top limb. */
.macro  p256_row
        from    mov, T(0), %rdx
        from    mov, T(0), %rbx
        into    shl, $32, T(0)
        shr     $32, %rbx
        between add, T(0), T(1)
        into    adc, %rbx, T(2)
        product_into 24(FIELD), T(0)
        into    adc, %rax, T(3)
        into    adc, $0, T(0)
.endm

.macro  reduce_p256
        montgomery p256_row
.endm

/* p is 2^384 - c, and the limbs of c are r15, p's lowest, and 1. So subtract q c, and put q on top. */
.macro  p384_row
        into    imul, MINUS_INVERSE, T(0)
        from    mov, T(0), %rdx
        xor     %r14d, %r14d
        mulx    %r15, %rax, %rax
        mulx    (FIELD), %rcx, %rbx
        add     %rcx, %rax
        adc     %rdx, %rbx
        adc     %r14, %r14
        into    sub, %rax, T(1)
        into    sbb, %rbx, T(2)
        into    sbb, %r14, T(3)
        for_j   4, 7, into sbb, $0, T(.Lj)
.endm

.macro  reduce_p384
        mov     (FIELD), %r15
        neg     %r15
        montgomery p384_row
.endm

.macro  optimal_step
        from    mulx, .Lj, %rax, %rbx
        into    sbb, %rax, (N+.Lj-1)
        into    mov, %rbx, .Lj
.endm

/* With u for p's top limb, q p has the product's low half if q is that half, less its lowest limb times u in its top
 * limb. What q p has above, which is q u / 2^64 and that borrow, is then taken from the high half. */
.macro  reduce_optimal
        mov     8*N-8(FIELD), %rdx
        mulx    %r8, %rax, %r8
        into    sub, %rax, (N-1)
        for_j   1, N, optimal_step
        into    sbb, $0, (2*N-1)
        sbb     %ecx, %ecx
        between sub, 0, N
        for_j   1, N, between sbb, .Lj, (N+.Lj)
        sbb     $0, %ecx
        test    %ecx, %ecx
        for_j   0, N, add_p_unless_zero N
        for_j   0, N, from mov, (N+.Lj), 8*.Lj(OUT)
.endm

/* R is 1. As 2^256 is c, the high half folds onto the low, and what that leaves on top folds again. The second fold
 * adds one c too many, so that it carries just if the sum is at least p. */
.macro  reduce_near_power
        mov     (FIELD), %rdx
        neg     %rdx
        xor     %ecx, %ecx
        mulx    %r12, %rax, %rbx
        adcx    %rax, %r8
        adox    %rbx, %r9
        mulx    %r13, %rax, %rbx
        adcx    %rax, %r9
        adox    %rbx, %r10
        mulx    %r14, %rax, %rbx
        adcx    %rax, %r10
        adox    %rbx, %r11
        mulx    %r15, %rax, %rbx
        adcx    %rax, %r11
        adox    %rcx, %rbx
        adc     $1, %rbx
        mulx    %rbx, %rax, %rbx
        add     %rax, %r8
        adc     %rbx, %r9
        adc     %rcx, %r10
        adc     %rcx, %r11
        cmovc   %rcx, %rdx
        sub     %rdx, %r8
        sbb     %rcx, %r9
        sbb     %rcx, %r10
        sbb     %rcx, %r11
        store
.endm

/* ---- The routines ---- */

.macro  field name, n, reduction
  .set N, \n
        begin   meshcrypt_multiply_\name, SAVED
        whole_product
        \reduction
        end     meshcrypt_multiply_\name, SAVED

        begin   meshcrypt_square_\name, SAVED
        whole_square
        \reduction
        end     meshcrypt_square_\name, SAVED

        begin   meshcrypt_product_less_square_\name, SAVED
        whole_difference
        \reduction
        move_stack 112
        end     meshcrypt_product_less_square_\name, SAVED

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
        sums    6, %r12, %r13

        field   any3, 3, reduce_any
        field   any4, 4, reduce_any
        field   any6, 6, reduce_any
        field   optimal3, 3, reduce_optimal
        field   optimal4, 4, reduce_optimal
        field   near_power4, 4, reduce_near_power
        field   p256, 4, reduce_p256
        field   p384, 6, reduce_p384

        .section .note.GNU-stack, "", @progbits
