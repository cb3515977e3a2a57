/* Ends an assembly file for 64-bit limbs with its fp2::Routines. */
        .section .data.rel.ro, "aw"
        .p2align 3
        .globl  meshcrypt_fp2_words
        .hidden meshcrypt_fp2_words
meshcrypt_fp2_words:
        .quad   fp2_add, fp2_subtract, fp2_times_xi, fp2_multiply, fp2_square
        .quad   fp2_wide_add, fp2_wide_subtract, fp2_wide_times_xi, fp2_wide_multiply, fp2_wide_square
        .quad   fp2_reduce
