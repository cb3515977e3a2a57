meshcrypt_test(glue_test SOURCES der_signature_test.cpp ${PROJECT_SOURCE_DIR}/provider/glue/der_signature.cpp)
