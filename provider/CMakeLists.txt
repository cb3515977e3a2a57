# The module is loaded into other people's processes: no exceptions, no C++ runtime, one exported symbol.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>"
  -fvisibility=hidden -ffunction-sections -fdata-sections)

# The mathematics, which tests also link directly. Each algorithm's folder adds its own sources.
add_library(meshcrypt_math OBJECT backend.cpp)
target_link_libraries(meshcrypt_math PRIVATE OpenSSL::Crypto)

# The back ends of this architecture, least demanding first, and the instructions that each may use.
if(MESHCRYPT_ARCH STREQUAL x86-64)
  set(backends portable x86-clmul x86-vaes)
  set(flags_x86-clmul -msse4.1 -mpclmul -maes)
  set(flags_x86-vaes -mavx2 -mbmi -mbmi2 -mpclmul -maes -mvaes -mvpclmulqdq)
elseif(MESHCRYPT_ARCH STREQUAL arm64)
  set(backends portable neon armv8-crypto)
  set(flags_armv8-crypto -march=armv8-a+crypto)
elseif(MESHCRYPT_ARCH STREQUAL armv7)
  set(backends portable neon armv8-crypto)
  set(flags_neon -march=armv7-a -mfpu=neon)
  set(flags_armv8-crypto -march=armv8-a -mfpu=crypto-neon-fp-armv8)
  # A soft-float system may still run on a CPU with NEON. softfp allows the instructions, and keeps the calling
  # convention.
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__ARM_PCS_VFP "" MESHCRYPT_HARD_FLOAT)
  if(NOT MESHCRYPT_HARD_FLOAT)
    list(APPEND flags_neon -mfloat-abi=softfp)
    list(APPEND flags_armv8-crypto -mfloat-abi=softfp)
  endif()
else()
  set(backends portable)
endif()

# Of several copies of an inline function the linker keeps the first, so this order must start with the code that
# every CPU can run.
set(objects $<TARGET_OBJECTS:meshcrypt_math>)
foreach(backend IN LISTS backends)
  add_library(meshcrypt_${backend} OBJECT)
  target_compile_options(meshcrypt_${backend} PRIVATE ${flags_${backend}})
  list(APPEND objects $<TARGET_OBJECTS:meshcrypt_${backend}>)
endforeach()
add_library(meshcrypt_core INTERFACE)
target_link_libraries(meshcrypt_core INTERFACE ${objects} OpenSSL::Crypto)
add_dependencies(meshcrypt_core meshcrypt_math)
foreach(backend IN LISTS backends)
  add_dependencies(meshcrypt_core meshcrypt_${backend})
endforeach()

# meshcrypt_kernels(BACKEND FILE...) compiles files of asm/ for a back end, if this architecture has it.
function(meshcrypt_kernels backend)
  if(TARGET meshcrypt_${backend})
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/asm/)
    target_sources(meshcrypt_${backend} PRIVATE ${ARGN})
  endif()
endfunction()

add_library(meshcrypt MODULE entry.cpp glue/container.cpp glue/decoder_order.cpp glue/decoding.cpp
  glue/der_signature.cpp glue/encoding.cpp glue/message_digest.cpp glue/nonce.cpp glue/params.cpp glue/provider.cpp)
set_target_properties(meshcrypt PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/ossl-modules
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_compile_definitions(meshcrypt PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")
target_link_libraries(meshcrypt PRIVATE meshcrypt_core)
target_link_options(meshcrypt PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
  LINKER:--gc-sections,--as-needed,-z,relro,-z,now,-z,noexecstack)
if(NOT MESHCRYPT_SANITIZE)
  target_link_options(meshcrypt PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined)
endif()

add_subdirectory(ecdsa)
add_subdirectory(gcm)
add_subdirectory(rawkey)
add_subdirectory(xtr)
add_subdirectory(ntrusign)
