# Tests of the finished module, from outside: Bats files that drive the openssl command.
if(MESHCRYPT_SANITIZE STREQUAL thread)
  return()
endif()

find_program(MESHCRYPT_OPENSSL openssl)
find_program(MESHCRYPT_NEWER_OPENSSL openssl PATHS ${PROJECT_SOURCE_DIR}/.cache/openssl-3.5/bin NO_DEFAULT_PATH
  DOC "The openssl command of a later release, on which the command-line tests also run")

if(NOT MESHCRYPT_SANITIZE)
  # QEMU emulates no AArch64 CPU without the extensions.
  bats_test(cli_module ${CMAKE_CURRENT_SOURCE_DIR}/module ARCH=${MESHCRYPT_ARCH} STRIP=${CMAKE_STRIP}
    WITHOUT not-${MESHCRYPT_ARCH})
endif()

add_library(witness MODULE witness.cpp)
set_target_properties(witness PROPERTIES
  OUTPUT_NAME meshcrypt PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/witness)
target_link_libraries(witness PRIVATE OpenSSL::Crypto ${CMAKE_DL_LIBS})
add_dependencies(witness meshcrypt meshcrypt-legacy)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

foreach(source key_paths.c cost/certificate_cost.c)
  get_filename_component(program ${source} NAME_WE)
  add_executable(${program} ${source})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${program} PRIVATE OpenSSL::Crypto)
endforeach()

if(MESHCRYPT_SANITIZE)
  target_compile_options(witness PRIVATE -fno-sanitize=all) # it calls every function through one type
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(EXISTS ${runtime})
    bats_test(cli_config ${CMAKE_CURRENT_SOURCE_DIR}
      LOADING=config OPENSSL=sanitized-openssl SANITIZER_RUNTIME=${runtime} WITHOUT newer-openssl)
  else()
    skipped_test(cli_config "the compiler has no shared AddressSanitizer library")
  endif()
  return()
endif()

bats_test(cli_cost ${CMAKE_CURRENT_SOURCE_DIR}/cost OPENSSL=${MESHCRYPT_OPENSSL})
if(MESHCRYPT_NEWER_OPENSSL)
  bats_test(cli_cost_newer_openssl ${CMAKE_CURRENT_SOURCE_DIR}/cost OPENSSL=${MESHCRYPT_NEWER_OPENSSL})
endif()

foreach(loading flags config)
  bats_test(cli_${loading} ${CMAKE_CURRENT_SOURCE_DIR} LOADING=${loading} OPENSSL=${MESHCRYPT_OPENSSL}
    WITHOUT newer-openssl)
  if(MESHCRYPT_NEWER_OPENSSL)
    bats_test(cli_${loading}_newer_openssl ${CMAKE_CURRENT_SOURCE_DIR}
      LOADING=${loading} OPENSSL=${MESHCRYPT_NEWER_OPENSSL})
  else()
    skipped_test(cli_${loading}_newer_openssl "no OpenSSL 3.5, which scripts/test installs with micromamba or conda")
  endif()
endforeach()
