# Rival kernels for the ARM model, which compare.py builds and runs.
if(MESHCRYPT_ARCH MATCHES "^arm")
  set(asm ${PROJECT_SOURCE_DIR}/asm)
  add_executable(kernel_probe EXCLUDE_FROM_ALL kernel_probe.cpp ${asm}/arm/convolution_neon.cpp
    ${asm}/portable/convolution_scalar.cpp)
  set_source_files_properties(${asm}/portable/convolution_scalar.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
  target_compile_options(kernel_probe PRIVATE $<TARGET_PROPERTY:meshcrypt_neon,COMPILE_OPTIONS>)
endif()
