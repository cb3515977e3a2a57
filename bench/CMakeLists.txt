add_executable(evp_probe probe/main.c probe/cipher.c probe/keys.c probe/public_key.c)
target_link_libraries(evp_probe PRIVATE OpenSSL::Crypto)
add_dependencies(evp_probe meshcrypt)

# QEMU loads this plugin, so the model of a cross build takes it from the native build.
if(NOT CMAKE_CROSSCOMPILING)
  add_library(instruction_trace MODULE instruction_trace.c)
  set_target_properties(instruction_trace PROPERTIES PREFIX "")
endif()

find_program(MESHCRYPT_PYTHON python3)
if(MESHCRYPT_PYTHON AND NOT CMAKE_CROSSCOMPILING AND NOT MESHCRYPT_SANITIZE)
  add_test(NAME bench_report COMMAND ${MESHCRYPT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_speed.py)
  set_tests_properties(bench_report PROPERTIES ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};PYTHONUTF8=1")
endif()

foreach(folder kernels certgen ledger mesh)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
