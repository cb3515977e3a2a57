add_library(rawkey_test_support STATIC EXCLUDE_FROM_ALL evp.cpp)
target_link_libraries(rawkey_test_support PUBLIC test_support)
target_compile_definitions(rawkey_test_support PRIVATE MESHCRYPT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE)
  target_compile_definitions(rawkey_test_support PUBLIC MESHCRYPT_SLOW_BUILD=true)
else()
  target_compile_definitions(rawkey_test_support PUBLIC MESHCRYPT_SLOW_BUILD=false)
endif()

meshcrypt_test(rawkey_test SOURCES rawkey_test.cpp LIBRARIES rawkey_test_support)
meshcrypt_test(rawkey_threads_test SOURCES threads_test.cpp LIBRARIES rawkey_test_support LABELS threads)
meshcrypt_constant_time_test(rawkey_constant_time_test SOURCES constant_time_test.cpp
  LIBRARIES rawkey_test_support meshcrypt_core)
meshcrypt_fuzzer(rawkey_fuzzer SOURCES fuzzer.cpp LIBRARIES rawkey_test_support CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
