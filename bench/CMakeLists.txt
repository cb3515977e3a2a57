set(probe_sources probe/cipher.c probe/job.c probe/keys.c probe/main.c probe/public_key.c)
add_executable(evp_probe ${probe_sources})
target_link_libraries(evp_probe PRIVATE OpenSSL::Crypto)
add_dependencies(evp_probe meshcrypt meshcrypt-legacy)

add_executable(secp256k1_probe EXCLUDE_FROM_ALL ${probe_sources} probe/libsecp256k1.c)
target_compile_definitions(secp256k1_probe PRIVATE WITH_LIBSECP256K1)
target_link_libraries(secp256k1_probe PRIVATE OpenSSL::Crypto secp256k1)
add_dependencies(secp256k1_probe meshcrypt)
set_target_properties(secp256k1_probe PROPERTIES UNITY_BUILD OFF)

# QEMU loads this plugin, so the model of a cross build takes it from the native build.
if(NOT CMAKE_CROSSCOMPILING)
  add_library(instruction_trace MODULE trace/instruction_trace.c)
  set_target_properties(instruction_trace PROPERTIES PREFIX "")
endif()

add_subdirectory(kernels)
add_subdirectory(ledger)
add_subdirectory(mesh)
