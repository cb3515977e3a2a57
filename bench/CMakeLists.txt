set(probe_sources probe/cipher.c probe/job.c probe/keys.c probe/main.c probe/messages.c probe/public_key.c)
add_executable(evp_probe ${probe_sources})
target_link_libraries(evp_probe PRIVATE OpenSSL::Crypto)
add_dependencies(evp_probe meshcrypt meshcrypt-legacy)

add_executable(secp256k1_probe EXCLUDE_FROM_ALL ${probe_sources} probe/libsecp256k1.c)
target_compile_definitions(secp256k1_probe PRIVATE WITH_LIBSECP256K1)
target_link_libraries(secp256k1_probe PRIVATE OpenSSL::Crypto secp256k1)
add_dependencies(secp256k1_probe meshcrypt)
set_target_properties(secp256k1_probe PROPERTIES UNITY_BUILD OFF)

# blst as its own build script makes it, with ADX on x86-64. scripts/provide fetches it.
set(blst ${PROJECT_SOURCE_DIR}/.cache/blst)
add_executable(blst_probe EXCLUDE_FROM_ALL ${probe_sources} probe/bare_pairing.cpp probe/rival_blst.c)
target_compile_definitions(blst_probe PRIVATE WITH_BLST)
target_include_directories(blst_probe SYSTEM PRIVATE ${blst}/bindings)
set(blst_objects server.o assembly.o)
list(TRANSFORM blst_objects PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(OUTPUT ${blst_objects} VERBATIM COMMAND_EXPAND_LISTS
  COMMAND ${CMAKE_C_COMPILER} -O2 -fno-builtin -fPIC "$<$<STREQUAL:${MESHCRYPT_ARCH},x86-64>:-D__ADX__;-mno-avx>"
    -c ${blst}/src/server.c ${blst}/build/assembly.S)
target_sources(blst_probe PRIVATE ${blst_objects})
target_link_libraries(blst_probe PRIVATE OpenSSL::Crypto meshcrypt_core)
add_dependencies(blst_probe meshcrypt)
set_target_properties(blst_probe PROPERTIES UNITY_BUILD OFF)

# QEMU loads this plugin, so the model of a cross build takes it from the native build.
if(NOT CMAKE_CROSSCOMPILING)
  add_library(instruction_trace MODULE trace/instruction_trace.c)
  set_target_properties(instruction_trace PROPERTIES PREFIX "")
endif()

add_subdirectory(kernels)
add_subdirectory(ledger)
add_subdirectory(mesh)
