target_sources(meshcrypt PRIVATE evp/algorithms.cpp evp/cipher.cpp evp/params.cpp)
target_sources(meshcrypt_math PRIVATE kernels.cpp message.cpp)
meshcrypt_kernels(portable portable/gcm.cpp)
meshcrypt_kernels(neon arm/gcm_neon.cpp)
if(MESHCRYPT_ARCH STREQUAL armv7)
  meshcrypt_kernels(neon arm/aes_bitsliced_armv7.S)
endif()
meshcrypt_kernels(armv8-crypto arm/gcm_crypto.cpp)
meshcrypt_kernels(x86-clmul x86/gcm_clmul.cpp)
meshcrypt_kernels(x86-vaes x86/gcm_vaes.cpp)

# On ARM, GCC's scheduling before register allocation hoists every load of a stride, and then spills them.
set_source_files_properties(${PROJECT_SOURCE_DIR}/asm/arm/gcm_crypto.cpp
  TARGET_DIRECTORY meshcrypt PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-schedule-insns>)
