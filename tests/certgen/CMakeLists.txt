meshcrypt_fuzzer(certgen_fuzzer SOURCES input_fuzzer.cpp LIBRARIES certgen_parsers CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

find_program(MESHCRYPT_BATS bats)
if(NOT MESHCRYPT_BATS)
  message(STATUS "bats not found: certgen is not tested")
  return()
endif()

# Emulation is slow, and strace and faketime do not mix with it or with the sanitizers.
set(suites dates)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND suites issuing keys lifecycle node_list verify)
  if(NOT MESHCRYPT_SANITIZE)
    list(APPEND suites durability system)
  endif()
endif()
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
foreach(suite IN LISTS suites)
  add_test(NAME certgen_${suite} COMMAND ${MESHCRYPT_BATS} --tap ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.bats)
  set_tests_properties(certgen_${suite} PROPERTIES LABELS certgen TIMEOUT 600
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};EMULATOR=${emulator}")
endforeach()
