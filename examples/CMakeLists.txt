add_executable(example_sign sign.c)
target_link_libraries(example_sign PRIVATE OpenSSL::Crypto)
