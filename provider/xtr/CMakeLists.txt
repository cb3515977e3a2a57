target_sources(meshcrypt_math PRIVATE scheme.cpp)
target_sources(meshcrypt PRIVATE evp/keys.cpp evp/signature.cpp)

meshcrypt_kernels(portable portable/xtr_portable.cpp)
meshcrypt_kernels(x86-clmul x86/xtr_columns.cpp)
meshcrypt_kernels(x86-vaes x86/xtr_adx.cpp)
meshcrypt_kernels(neon arm/xtr_neon.cpp)
