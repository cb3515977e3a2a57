/* Rows of products on MULX, ADCX and ADOX, whose two carry chains no compiler will use. Macros compute which of r8 to r15
 * holds a limb, and call those registers 0 to 7. A number of N limbs takes the first N. */
#include <cet.h>

#include "asm/base/loop.inc"

#define N .Ln
#define FIELD %rdi
#define OUT %rsi
#define MINUS_INVERSE 48(FIELD)
#define SAVED %rbx, %r12, %r13, %r14, %r15

/* An instruction whose first operand is such a register, whose last is, or both. */
.macro  named operation, register, before, after:vararg
  .set .Lregister, \register
  .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    .if .Lregister + 8 == \n
      .ifb \before
        \operation %r\n, \after
      .else
        \operation \before, %r\n
      .endif
    .endif
  .endr
.endm
.macro  from operation, register, operands:vararg
        named   \operation, \register, , \operands
.endm
.macro  into operation, operand, register
        named   \operation, \register, \operand
.endm
.macro  between operation, source, target
  .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    .if \source + 8 == \n
        into    \operation, %r\n, \target
    .endif
  .endr
.endm

/* rdx times the operand. The high half goes to a register, and the low to rax. */
.macro  product_into operand, register
  .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    .if \register + 8 == \n
        mulx    \operand, %rax, %r\n
    .endif
  .endr
.endm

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
.macro  chain first, next, base, offset=0
        into    \first, \offset(\base), 0
        for_j   1, N, into \next, \offset+8*.Lj(\base), .Lj
.endm

.macro  store
        for_j   0, N, from mov, .Lj, 8*.Lj(OUT)
.endm

.macro  move_stack bytes
        lea     \bytes(%rsp), %rsp
        .cfi_adjust_cfa_offset -(\bytes)
.endm

/* ---- Rows ---- */

/* The register for a limb of a sum. Those from .Lring_start up take .Lring_size registers in turn. */
#define TURNS(limb) (((limb)-.Lring_start)/.Lring_size&((limb)>.Lring_start))
#define SUM(limb) (((limb)-TURNS(limb)*.Lring_size)%8)

.macro  ring start, size
  .set .Lring_start, \start
  .set .Lring_size, \size
.endm

.macro  adding_step at, offset, base
        mulx    \offset+8*.Lj(\base), %rax, %rbx
        into    adcx, %rax, SUM(\at+.Lj)
        into    adox, %rbx, SUM(\at+.Lj+1)
.endm

/* Adds rdx times `count` limbs in memory to the sum, from its limb `at`. The limb above those is zero, or becomes so in
 * the first step, and both carry flags are clear. */
.macro  row at, count, offset, base
        for_j   0, \count, adding_step \at, \offset, \base
        into    adc, $0, SUM(\at+\count)
.endm

.macro  fresh_step at
        product_into 8*\at+8*.Lj(%rcx), SUM(\at+.Lj+1)
  .if .Lj == 0
        into    mov, %rax, SUM(\at)
  .elseif .Lj == 1
        into    add, %rax, SUM(\at+.Lj)
  .else
        into    adc, %rax, SUM(\at+.Lj)
  .endif
.endm

/* Row .Li of a product or a square, which multiplies the limbs at rcx from `first` up. */
.macro  operand_row first
  .if .Li == 0
        for_j   0, (N-\first), fresh_step \first
        into    adc, $0, SUM(N)
  .else
        between xor, SUM(N+.Li), SUM(N+.Li)
        row     (.Li+\first), (N-\first), (8*\first), %rcx
  .endif
.endm

/* Limb j of the low half, after .Li of Montgomery's rows. Each row puts its top limb where its lowest was. */
#define T(j) ((.Li+(j))%N)

.macro  any_row
        mov     MINUS_INVERSE, %rdx
        from    imul, T(0), %rdx
        xor     %eax, %eax
        row     .Li, N, 0, FIELD
.endm
