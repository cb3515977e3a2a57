meshcrypt_constant_time_test(leak_check_test SOURCES leak_check_test.cpp LABELS stepped)

# A program with a libcrypto of its own is the one case in which the module works through a child library context.
find_library(MESHCRYPT_STATIC_LIBCRYPTO libcrypto.a)
if(MESHCRYPT_STATIC_LIBCRYPTO AND NOT MESHCRYPT_SANITIZE)
  add_executable(static_libcrypto ${PROJECT_SOURCE_DIR}/examples/sign.c)
  target_link_libraries(static_libcrypto PRIVATE ${MESHCRYPT_STATIC_LIBCRYPTO} ${CMAKE_DL_LIBS})
  set_target_properties(static_libcrypto PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME static_libcrypto COMMAND static_libcrypto $<TARGET_FILE_DIR:meshcrypt>)
  set_tests_properties(static_libcrypto PROPERTIES
    FAIL_REGULAR_EXPRESSION "verified by default" ENVIRONMENT OPENSSL_CONF=/dev/null)
endif()
