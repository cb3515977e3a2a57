# Rival kernels for the ARM model, which the table "kernels" of scripts/bench builds and runs.
if(MESHCRYPT_ARCH MATCHES "^arm")
  add_executable(kernel_probe EXCLUDE_FROM_ALL kernel_probe.cpp scalar_convolutions.cpp)
  set_source_files_properties(scalar_convolutions.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
  target_compile_options(kernel_probe PRIVATE $<TARGET_PROPERTY:meshcrypt_neon,COMPILE_OPTIONS>)
endif()

# field_probe-BACKEND, for the table of limits in scripts/bench.
function(field_probe backend header)
  string(REPLACE - _ name ${backend})
  if(TARGET meshcrypt_${name})
    add_executable(field_probe-${backend} EXCLUDE_FROM_ALL field_probe.cpp)
    target_link_libraries(field_probe-${backend} PRIVATE meshcrypt_core)
    target_compile_options(field_probe-${backend} PRIVATE $<TARGET_PROPERTY:meshcrypt_${name},COMPILE_OPTIONS>)
    target_compile_definitions(field_probe-${backend} PRIVATE
      MESHCRYPT_KERNEL_HEADER="asm/${header}" MESHCRYPT_BACKEND=${name})
  endif()
endfunction()
field_probe(portable portable/gf2m.hpp)
field_probe(neon arm/gf2m_knv.hpp)
field_probe(armv8-crypto arm/gf2m_pmull.hpp)
field_probe(x86-clmul x86/gf2m_clmul.hpp)
field_probe(x86-vaes x86/gf2m_vpclmul.hpp)
