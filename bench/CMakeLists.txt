add_executable(evp_probe probe/main.c probe/cipher.c probe/keys.c probe/public_key.c)
target_link_libraries(evp_probe PRIVATE OpenSSL::Crypto)
add_dependencies(evp_probe meshcrypt)

# QEMU loads this plugin, so the model of a cross build takes it from the native build.
if(NOT CMAKE_CROSSCOMPILING)
  add_library(instruction_trace MODULE instruction_trace.c)
  set_target_properties(instruction_trace PROPERTIES PREFIX "")
endif()

foreach(folder kernels certgen mesh)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
