add_library(test_support STATIC bytes.cpp leak_check.cpp library.cpp vector_file.cpp
  ${PROJECT_SOURCE_DIR}/asm/base/cpu.cpp)
target_link_libraries(test_support PUBLIC GTest::gtest_main OpenSSL::Crypto)
set_property(SOURCE library.cpp PROPERTY COMPILE_DEFINITIONS MESHCRYPT_MODULE_DIR="$<TARGET_FILE_DIR:meshcrypt>")
set_property(SOURCE vector_file.cpp PROPERTY COMPILE_DEFINITIONS MESHCRYPT_VECTORS="${MESHCRYPT_VECTORS}"
  MESHCRYPT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
target_precompile_headers(test_support PRIVATE <gtest/gtest.h> <openssl/evp.h> <algorithm> <functional> <optional>
  <span>)
set_source_files_properties(bytes.cpp vector_file.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

if(MESHCRYPT_ARCH STREQUAL x86-64 AND NOT CMAKE_CROSSCOMPILING AND NOT MESHCRYPT_SANITIZE)
  find_library(MESHCRYPT_ZYDIS Zydis)
  if(MESHCRYPT_ZYDIS)
    target_sources(test_support PRIVATE single_step.cpp)
    set_property(SOURCE leak_check.cpp PROPERTY COMPILE_DEFINITIONS MESHCRYPT_SINGLE_STEP)
    target_link_libraries(test_support PRIVATE ${MESHCRYPT_ZYDIS})
  endif()
endif()

if(CMAKE_CROSSCOMPILING)
  # QEMU loads the plugin, so it is built for the host.
  find_program(MESHCRYPT_HOST_CC NAMES cc gcc NO_CMAKE_FIND_ROOT_PATH)
  set(plugin ${PROJECT_BINARY_DIR}/tests/address_trace.so)
  add_custom_command(OUTPUT ${plugin} DEPENDS address_trace.c qemu_plugin.h
    COMMAND ${MESHCRYPT_HOST_CC} -O2 -Wall -Wextra $<$<BOOL:${MESHCRYPT_WERROR}>:-Werror> -shared -fPIC
      -I${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/address_trace.c -o ${plugin} COMMAND_EXPAND_LISTS)
  add_custom_target(address_trace DEPENDS ${plugin})
endif()
