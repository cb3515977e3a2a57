meshcrypt_test(aes_test SOURCES aes_test.cpp LIBRARIES meshcrypt_core)
