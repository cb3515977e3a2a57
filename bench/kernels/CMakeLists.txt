# Rival kernels for the ARM model, which compare.py builds and runs.
if(MESHCRYPT_ARCH MATCHES "^arm")
  set(asm ${PROJECT_SOURCE_DIR}/asm)
  add_executable(kernel_probe EXCLUDE_FROM_ALL kernel_probe.cpp ${asm}/arm/convolution_neon.cpp
    ${asm}/portable/convolution_scalar.cpp)
  set_source_files_properties(${asm}/portable/convolution_scalar.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
  target_compile_options(kernel_probe PRIVATE $<TARGET_PROPERTY:meshcrypt_neon,COMPILE_OPTIONS>)
endif()

# field_probe-BACKEND, for the table of limits in scripts/bench.
function(field_probe backend header kernel)
  if(TARGET meshcrypt_${backend})
    add_executable(field_probe-${backend} EXCLUDE_FROM_ALL field_probe.cpp)
    target_link_libraries(field_probe-${backend} PRIVATE meshcrypt_core)
    target_compile_options(field_probe-${backend} PRIVATE $<TARGET_PROPERTY:meshcrypt_${backend},COMPILE_OPTIONS>)
    target_compile_definitions(field_probe-${backend} PRIVATE
      MESHCRYPT_KERNEL_HEADER="asm/${header}" MESHCRYPT_KERNEL=${kernel})
  endif()
endfunction()
field_probe(portable portable/gf2m.hpp PortableKernel)
field_probe(neon arm/gf2m_knv.hpp KnvKernel)
field_probe(armv8-crypto arm/gf2m_pmull.hpp PmullKernel)
field_probe(x86-clmul x86/gf2m.hpp ClmulKernel<Backend::x86_clmul>)
field_probe(x86-vaes x86/gf2m.hpp WideClmulKernel)
