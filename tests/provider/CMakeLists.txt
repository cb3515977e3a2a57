meshcrypt_constant_time_test(leak_check_test SOURCES leak_check_test.cpp LABELS stepped)
meshcrypt_test(math_test SOURCES der_signature_test.cpp integer_test.cpp
  ${PROJECT_SOURCE_DIR}/provider/glue/der_signature.cpp)
