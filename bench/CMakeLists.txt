add_executable(evp_probe probe/cipher.c probe/job.c probe/keys.c probe/main.c probe/public_key.c)
target_link_libraries(evp_probe PRIVATE OpenSSL::Crypto)
add_dependencies(evp_probe meshcrypt)

# QEMU loads this plugin, so the model of a cross build takes it from the native build.
if(NOT CMAKE_CROSSCOMPILING)
  add_library(instruction_trace MODULE trace/instruction_trace.c)
  set_target_properties(instruction_trace PROPERTIES PREFIX "")
endif()

add_subdirectory(kernels)
add_subdirectory(ledger)
add_subdirectory(mesh)
