add_library(ec_test_support STATIC EXCLUDE_FROM_ALL description.cpp evp.cpp)
target_link_libraries(ec_test_support PUBLIC test_support)
target_precompile_headers(ec_test_support REUSE_FROM test_support)

meshcrypt_test(ec_evp_test SOURCES agreement_test.cpp answers_test.cpp codec_test.cpp ecqv_test.cpp key_test.cpp
  mqv_test.cpp reason_test.cpp schnorr_test.cpp signature_test.cpp vectors_test.cpp
  LIBRARIES ec_test_support meshcrypt_core)
meshcrypt_test(ec_lifecycle_test SOURCES lifecycle_test.cpp LIBRARIES ec_test_support LABELS threads)
meshcrypt_constant_time_test(ec_constant_time_test SOURCES constant_time_test.cpp
  LIBRARIES ec_test_support meshcrypt_core LABELS stepped)
meshcrypt_fuzzer(ec_input_fuzzer SOURCES input_fuzzer.cpp ${PROJECT_SOURCE_DIR}/provider/glue/der_signature.cpp
  LIBRARIES meshcrypt_core)
meshcrypt_fuzzer(ec_decoder_fuzzer SOURCES decoder_fuzzer.cpp LIBRARIES ec_test_support
  CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
