target_sources(meshcrypt_math PRIVATE completion.cpp scheme.cpp)
target_sources(meshcrypt PRIVATE evp/keys.cpp evp/signature.cpp)

meshcrypt_kernels(portable portable/convolution_scalar.cpp)
meshcrypt_kernels(x86-clmul x86/convolution_sse.cpp)
meshcrypt_kernels(x86-vaes x86/convolution_avx2.cpp)
meshcrypt_kernels(neon arm/convolution_neon.cpp)
