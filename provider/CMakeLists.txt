# The module is loaded into other people's processes: no exceptions, no C++ runtime, one exported symbol.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>"
  -fvisibility=hidden -ffunction-sections -fdata-sections)
set(asm ${PROJECT_SOURCE_DIR}/asm)

# The mathematics and the back ends, which tests also link directly. It needs nothing of OpenSSL.
file(GLOB mathematics CONFIGURE_DEPENDS */*.cpp ec/*/*.cpp)
list(FILTER mathematics EXCLUDE REGEX "/(aead|backends|glue|rawkey)/[^/]*$")
add_library(meshcrypt_core STATIC ${asm}/base/cpu.cpp ${mathematics} backends/parts.cpp backends/selector.cpp)
if(MESHCRYPT_SANITIZE)
  target_compile_options(meshcrypt_core INTERFACE -fno-sanitize=vptr) # which needs RTTI
endif()

# backend(NAME [SOURCES file...] [FLAGS flag...]): the files backends/NAME*.cpp, and others. The flags allow its
# instructions.
function(backend name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;FLAGS")
  file(GLOB sources CONFIGURE_DEPENDS backends/${name}*.cpp)
  add_library(meshcrypt_${name} OBJECT ${sources} ${arg_SOURCES})
  set_target_properties(meshcrypt_${name} PROPERTIES UNITY_BUILD OFF)
  # Link-time optimisation would hide the symbols from the script.
  target_compile_options(meshcrypt_${name} PRIVATE ${arg_FLAGS} -fno-lto)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/backends/private_symbols.cmake)
  foreach(source ${sources} ${arg_SOURCES})
    cmake_path(GET source FILENAME file)
    set(in $<FILTER:$<TARGET_OBJECTS:meshcrypt_${name}>,INCLUDE,/${file}>)
    set(out ${CMAKE_CURRENT_BINARY_DIR}/backend-${name}-${file}.o)
    add_custom_command(OUTPUT ${out} DEPENDS meshcrypt_${name} ${in} ${script} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} -DBACKEND=${name} -DIN=${in} -DOUT=${out}
        -P ${script})
    target_sources(meshcrypt_core PRIVATE ${out})
  endforeach()
endfunction()

backend(portable)
if(MESHCRYPT_ARCH STREQUAL x86-64)
  backend(x86_clmul SOURCES ${asm}/x86/fp2_adx.S ${asm}/x86/gfp_adx.S FLAGS -msse4.1 -mpclmul -maes)
  backend(x86_avx FLAGS -mavx -mpclmul -maes)
  backend(x86_vaes FLAGS -mavx2 -mbmi -mbmi2 -mpclmul -maes -mvaes -mvpclmulqdq)
elseif(MESHCRYPT_ARCH STREQUAL arm64)
  backend(neon SOURCES ${asm}/arm/fp2_aarch64.S ${asm}/arm/gfp_aarch64.S)
  backend(armv8_crypto FLAGS -march=armv8-a+crypto)
elseif(MESHCRYPT_ARCH STREQUAL armv7)
  # A soft-float system may still run on a CPU with NEON. softfp allows the instructions, and keeps the calling
  # convention.
  include(CheckCXXSymbolExists)
  check_cxx_symbol_exists(__ARM_PCS_VFP "" MESHCRYPT_HARD_FLOAT)
  if(NOT MESHCRYPT_HARD_FLOAT)
    set(float_abi -mfloat-abi=softfp)
  endif()
  set(assembly ${asm}/arm/aes_bitsliced_armv7.S ${asm}/arm/aes_inverse_armv7.S ${asm}/arm/fp2_lanes_armv7.S
    ${asm}/arm/gfp_lanes_armv7.S ${asm}/arm/gfp_sums_armv7.S)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND assembly ${asm}/arm/gf2m_knv_armv7.S)
  endif()
  backend(neon SOURCES ${assembly} FLAGS -march=armv7-a -mfpu=neon ${float_abi})
  backend(armv8_crypto FLAGS -march=armv8-a -mfpu=crypto-neon-fp-armv8 ${float_abi})
endif()

# On ARM, GCC's scheduling before register allocation hoists every load of a stride of GCM, and then spills them.
set_source_files_properties(backends/armv8_crypto_ciphers.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-schedule-insns>)

set_source_files_properties(${asm}/base/cpu.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # tests link it alone
set(MESHCRYPT_CORE meshcrypt_core CACHE STRING "The target, or the archive from a build for another OpenSSL")

# provider_module(NAME file...). The linker drops whatever of the core the module does not reach.
function(provider_module name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/ossl-modules
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_compile_definitions(${name} PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${MESHCRYPT_CORE} OpenSSL::Crypto)
  target_link_options(${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
    LINKER:--gc-sections,--as-needed,-z,relro,-z,now,-z,noexecstack)
  if(NOT MESHCRYPT_SANITIZE)
    target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined)
  endif()
endfunction()

file(GLOB aead CONFIGURE_DEPENDS aead/*.cpp)
file(GLOB glue CONFIGURE_DEPENDS glue/*.cpp rawkey/*.cpp */evp/*.cpp)
file(GLOB legacy_glue CONFIGURE_DEPENDS legacy/evp/*.cpp)
list(REMOVE_ITEM glue ${legacy_glue})
provider_module(meshcrypt entry.cpp ${aead} ${glue})
provider_module(meshcrypt-legacy legacy_entry.cpp ${legacy_glue} ${aead}
  gcm/evp/cipher.cpp glue/provider.cpp)
