# Tests of <meshcrypt.h> and of the meshcrypt command.
meshcrypt_test(meshcrypt_header_test SOURCES header_test.cpp)
meshcrypt_fuzzer(meshcrypt_edit_fuzzer SOURCES edit_fuzzer.cpp ${PROJECT_SOURCE_DIR}/tools/meshcrypt/edit.cpp
  CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/configs)

# install_cross runs the command under emulation.
if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE STREQUAL thread)
  return()
endif()

add_library(mock_provider MODULE mock_provider.c)
set_target_properties(mock_provider PROPERTIES
  OUTPUT_NAME tpm2 PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/mock)
target_link_libraries(mock_provider PRIVATE OpenSSL::Crypto)

add_executable(config_report config_report.c)
set_target_properties(config_report PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(config_report PRIVATE OpenSSL::SSL OpenSSL::Crypto)

bats_test(meshcrypt_configs ${CMAKE_CURRENT_SOURCE_DIR}/configs.bats)
if(MESHCRYPT_SANITIZE)
  return()
endif()
bats_test(meshcrypt_system ${CMAKE_CURRENT_SOURCE_DIR}/system.bats)
python_test(meshcrypt_generated_configs generated_configs.py ${PROJECT_BINARY_DIR})
