vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
.byte 0xc4
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x38(%rsp), %xmm10
vpxor -0x30(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x140(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x240(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x140(%r10), %xmm10, %xmm10
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x30(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x28(%rsp), %xmm7
vpxor -0x20(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x150(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x250(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x150(%r10), %xmm7, %xmm7
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x20(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm9, %xmm9
vpxor %xmm11, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -0x18(%rsp), %xmm10
vpxor -0x10(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x160(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x260(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x160(%r10), %xmm10, %xmm10
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x10(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa -8(%rsp), %xmm10
vpxor (%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x170(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x270(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x170(%r10), %xmm10, %xmm10
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm11
movq 0x70(%rcx), %rcx
vaesenc %xmm11, %xmm6, %xmm6
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm8, %xmm10
vmovdqa %xmm7, %xmm11
vmovdqu 0x90(%rax), %xmm7
vaesenc %xmm7, %xmm6, %xmm6
vaesenc %xmm7, %xmm5, %xmm5
vaesenc %xmm7, %xmm4, %xmm4
vaesenc %xmm7, %xmm3, %xmm3
vaesenc %xmm7, %xmm12, %xmm8
vaesenc %xmm7, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm7, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm7, %xmm0, %xmm0
vmovdqa %xmm0, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor (%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm6, %xmm6
vpxor 0x10(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm5, %xmm5
vpxor 0x20(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm4, %xmm4
vpxor 0x30(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm3, %xmm3
vpxor 0x40(%rdi), %xmm0, %xmm7
vaesenclast %xmm7, %xmm8, %xmm7
vpxor 0x50(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm12, %xmm8
vpxor 0x60(%rdi), %xmm0, %xmm12
vaesenclast %xmm12, %xmm2, %xmm2
vpxor 0x70(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
addq $0x100, %rbp
vmovdqu %xmm6, (%rsi)
movq %r9, %rcx
vmovdqa 0x38(%rsp), %xmm1
vmovdqu %xmm0, 0x70(%rsi)
cmpq %r9, %rbp
vmovdqa 0x62d83(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmovbeq %rbp, %rcx
vmovdqu %xmm8, 0x50(%rsi)
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqu %xmm5, 0x10(%rsi)
addq %r11, %rcx
vpor 0x62db5(%rip), %xmm8, %xmm8
vmovdqu %xmm4, 0x20(%rsi)
vmovdqu %xmm3, 0x30(%rsi)
vmovdqu %xmm7, 0x40(%rsi)
vmovdqu %xmm2, 0x60(%rsi)
vmovdqa %xmm0, 0x38(%rsp)
vpxor (%r10), %xmm1, %xmm0
vpand 0x48(%rsp), %xmm8, %xmm7
vpand 0x58(%rsp), %xmm8, %xmm6
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm5
vpand 0x78(%rsp), %xmm8, %xmm4
movl 0xf0(%r10), %r13d
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm6, %xmm6
vpand 0x88(%rsp), %xmm8, %xmm3
vpand 0x98(%rsp), %xmm8, %xmm2
vpxor %xmm0, %xmm5, %xmm5
vpxor %xmm0, %xmm4, %xmm4
vpand 0xa8(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm3, %xmm3
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm2, %xmm2
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r13d
nop
vmovdqa -0x78(%rsp), %xmm0
vpxor -0x70(%rsp), %xmm0, %xmm13
vpclmulqdq $0, 0x180(%r10), %xmm0, %xmm14
vpclmulqdq $0, 0x280(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x180(%r10), %xmm0, %xmm0
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x70(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm0, %xmm11, %xmm11
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm9, %xmm0
vmovdqa %xmm11, %xmm9
vmovdqa -0x68(%rsp), %xmm11
vpxor -0x60(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x190(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x290(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x190(%r10), %xmm11, %xmm11
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x60(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x58(%rsp), %xmm11
vpxor -0x50(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1a0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2a0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1a0(%r10), %xmm11, %xmm11
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x50(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x48(%rsp), %xmm11
vpxor -0x40(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1b0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2b0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1b0(%r10), %xmm11, %xmm11
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x40(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x38(%rsp), %xmm11
vpxor -0x30(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1c0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2c0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1c0(%r10), %xmm11, %xmm11
movq 0x48(%rcx), %r13
movq 0x40(%rcx), %r12
vmovdqu 0x50(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x38(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x30(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x28(%rsp), %xmm11
vpxor -0x20(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1d0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2d0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1d0(%r10), %xmm11, %xmm11
movq 0x58(%rcx), %r13
movq 0x50(%rcx), %r12
vmovdqu 0x60(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x28(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x20(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -0x18(%rsp), %xmm11
vpxor -0x10(%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1e0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2e0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1e0(%r10), %xmm11, %xmm11
movq 0x68(%rcx), %r13
movq 0x60(%rcx), %r12
vmovdqu 0x70(%rax), %xmm12
bswapq %r13
bswapq %r12
movq %r13, -0x18(%rsp)
vaesenc %xmm12, %xmm7, %xmm7
movq %r12, -0x10(%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm13, %xmm10, %xmm10
vpxor %xmm11, %xmm9, %xmm9
vmovdqa -8(%rsp), %xmm11
vpxor (%rsp), %xmm11, %xmm13
vpclmulqdq $0, 0x1f0(%r10), %xmm11, %xmm14
vpclmulqdq $0, 0x2f0(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x1f0(%r10), %xmm11, %xmm11
movq 0x78(%rcx), %r12
vmovdqu 0x80(%rax), %xmm12
movq 0x70(%rcx), %rcx
vaesenc %xmm12, %xmm7, %xmm7
bswapq %r12
bswapq %rcx
movq %r12, -8(%rsp)
movq %rcx, (%rsp)
vaesenc %xmm12, %xmm6, %xmm6
vaesenc %xmm12, %xmm5, %xmm5
vaesenc %xmm12, %xmm4, %xmm4
vaesenc %xmm12, %xmm3, %xmm3
vaesenc %xmm12, %xmm2, %xmm2
vaesenc %xmm12, %xmm1, %xmm1
vaesenc %xmm12, %xmm8, %xmm8
vpxor %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm9, %xmm9
vpxor %xmm13, %xmm10, %xmm10
vmovdqa %xmm0, %xmm11
vmovdqa %xmm10, %xmm12
vmovdqa %xmm9, %xmm10
vmovdqu 0x90(%rax), %xmm0
vaesenc %xmm0, %xmm7, %xmm7
vaesenc %xmm0, %xmm6, %xmm6
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm9
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm8, %xmm1
vmovdqu 0xa0(%rax), %xmm0
vpxor 0x80(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm7, %xmm7
vpxor 0x90(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm6, %xmm6
vpxor 0xa0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm5, %xmm5
vpxor 0xb0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm4, %xmm4
vpxor 0xc0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm3, %xmm3
vpxor 0xd0(%rdi), %xmm0, %xmm8
vaesenclast %xmm8, %xmm9, %xmm8
vpxor 0xe0(%rdi), %xmm0, %xmm9
vaesenclast %xmm9, %xmm2, %xmm2
vpxor 0xf0(%rdi), %xmm0, %xmm0
vaesenclast %xmm0, %xmm1, %xmm0
vmovdqu %xmm0, 0xf0(%rsi)
vpshufd $0x4e, %xmm11, %xmm0
vpclmulqdq $0, 0x623c9(%rip), %xmm11, %xmm1
vpxor %xmm12, %xmm11, %xmm11
vpxor %xmm1, %xmm0, %xmm0
vmovdqu %xmm7, 0x80(%rsi)
addq $0x100, %rdi
addq $0x100, %rsi
vpxor %xmm11, %xmm0, %xmm0
vmovdqu %xmm6, -0x70(%rsi)
vpxor %xmm10, %xmm0, %xmm0
vmovdqu %xmm5, -0x60(%rsi)
vpclmulqdq $0, 0x6238c(%rip), %xmm0, %xmm1
vpshufd $0x4e, %xmm0, %xmm0
vmovdqu %xmm4, -0x50(%rsi)
vpxor %xmm1, %xmm10, %xmm10
vmovdqu %xmm3, -0x40(%rsi)
vmovdqu %xmm8, -0x30(%rsi)
vpxor %xmm10, %xmm0, %xmm9
vmovdqu %xmm2, -0x20(%rsi)
cmpq %r8, %rbp
nop
leaq 0x80(%rbp), %rax
vmovdqa 0x63380(%rip), %xmm6
vpaddd 0x28(%rsp), %xmm6, %xmm0
cmpq %r9, %rax
vmovdqa 0x38(%rsp), %xmm1
cmovaq %r9, %rax
vmovdqa %xmm0, 0x28(%rsp)
vpshufb %xmm15, %xmm0, %xmm0
vpxor %xmm0, %xmm1, %xmm8
vmovdqa %xmm0, 0x38(%rsp)
vpor 0x633b0(%rip), %xmm8, %xmm8
vpxor (%r10), %xmm1, %xmm0
leaq (%r11, %rax), %rcx
vpand 0x48(%rsp), %xmm8, %xmm6
vpand 0x58(%rsp), %xmm8, %xmm5
movq %r10, %rax
vpand 0x68(%rsp), %xmm8, %xmm4
vpand 0x78(%rsp), %xmm8, %xmm3
movl 0xf0(%r10), %r12d
vpxor %xmm0, %xmm6, %xmm6
vpxor %xmm0, %xmm5, %xmm5
vpand 0x88(%rsp), %xmm8, %xmm2
vpand 0x98(%rsp), %xmm8, %xmm1
vpxor %xmm0, %xmm4, %xmm4
vpxor %xmm0, %xmm3, %xmm3
vpand 0xa8(%rsp), %xmm8, %xmm7
vpxor %xmm0, %xmm2, %xmm2
vpand 0xb8(%rsp), %xmm8, %xmm8
vpxor %xmm0, %xmm1, %xmm1
vpxor %xmm0, %xmm7, %xmm7
vpxor %xmm0, %xmm8, %xmm8
cmpl $0xa, %r12d
nop
vpxor -0x78(%rsp), %xmm9, %xmm9
vpclmulqdq $0, 0x100(%r10), %xmm9, %xmm11
vpshufd $0x4e, %xmm9, %xmm10
vpxor %xmm9, %xmm10, %xmm10
vpclmulqdq $0x11, 0x100(%r10), %xmm9, %xmm9
vpclmulqdq $0, 0x200(%r10), %xmm10, %xmm10
movq 8(%rcx), %r13
movq (%rcx), %r12
vmovdqu 0x10(%rax), %xmm0
bswapq %r13
bswapq %r12
movq %r13, -0x78(%rsp)
vaesenc %xmm0, %xmm6, %xmm6
movq %r12, -0x70(%rsp)
vaesenc %xmm0, %xmm5, %xmm5
vaesenc %xmm0, %xmm4, %xmm4
vaesenc %xmm0, %xmm3, %xmm3
vaesenc %xmm0, %xmm2, %xmm2
vmovdqa %xmm2, %xmm12
vaesenc %xmm0, %xmm1, %xmm1
vmovdqa %xmm1, %xmm2
vaesenc %xmm0, %xmm7, %xmm1
vaesenc %xmm0, %xmm8, %xmm0
vmovdqa -0x68(%rsp), %xmm7
vpxor -0x60(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x110(%r10), %xmm7, %xmm13
vpclmulqdq $0, 0x210(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x110(%r10), %xmm7, %xmm7
movq 0x18(%rcx), %r13
movq 0x10(%rcx), %r12
vmovdqu 0x20(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x68(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x60(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
vaesenc %xmm14, %xmm4, %xmm4
vaesenc %xmm14, %xmm3, %xmm3
vaesenc %xmm14, %xmm12, %xmm12
vaesenc %xmm14, %xmm2, %xmm2
vaesenc %xmm14, %xmm1, %xmm1
vaesenc %xmm14, %xmm0, %xmm0
vpxor %xmm11, %xmm13, %xmm13
vpxor %xmm9, %xmm7, %xmm7
vpxor %xmm10, %xmm8, %xmm8
vmovdqa %xmm13, %xmm9
vmovdqa -0x58(%rsp), %xmm10
vpxor -0x50(%rsp), %xmm10, %xmm13
vpclmulqdq $0, 0x120(%r10), %xmm10, %xmm14
vpclmulqdq $0, 0x220(%r10), %xmm13, %xmm13
vpclmulqdq $0x11, 0x120(%r10), %xmm10, %xmm10
movq 0x28(%rcx), %r13
movq 0x20(%rcx), %r12
vmovdqu 0x30(%rax), %xmm11
bswapq %r13
bswapq %r12
movq %r13, -0x58(%rsp)
vaesenc %xmm11, %xmm6, %xmm6
movq %r12, -0x50(%rsp)
vaesenc %xmm11, %xmm5, %xmm5
vaesenc %xmm11, %xmm4, %xmm4
vaesenc %xmm11, %xmm3, %xmm3
vaesenc %xmm11, %xmm12, %xmm12
vaesenc %xmm11, %xmm2, %xmm2
vaesenc %xmm11, %xmm1, %xmm1
vaesenc %xmm11, %xmm0, %xmm0
vpxor %xmm14, %xmm9, %xmm9
vpxor %xmm13, %xmm8, %xmm8
vpxor %xmm10, %xmm7, %xmm7
vmovdqa %xmm9, %xmm13
vmovdqa %xmm8, %xmm11
vmovdqa %xmm7, %xmm10
vmovdqa -0x48(%rsp), %xmm7
vpxor -0x40(%rsp), %xmm7, %xmm8
vpclmulqdq $0, 0x130(%r10), %xmm7, %xmm9
vpclmulqdq $0, 0x230(%r10), %xmm8, %xmm8
vpclmulqdq $0x11, 0x130(%r10), %xmm7, %xmm7
movq 0x38(%rcx), %r13
movq 0x30(%rcx), %r12
vmovdqu 0x40(%rax), %xmm14
bswapq %r13
bswapq %r12
movq %r13, -0x48(%rsp)
vaesenc %xmm14, %xmm6, %xmm6
movq %r12, -0x40(%rsp)
vaesenc %xmm14, %xmm5, %xmm5
