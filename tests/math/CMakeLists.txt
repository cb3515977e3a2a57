meshcrypt_test(math_test SOURCES integer_test.cpp)
