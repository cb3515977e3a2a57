set(libraries rawkey_test_support meshcrypt_core)
meshcrypt_test(pairing_test SOURCES bls_test.cpp field_test.cpp group_test.cpp sok_test.cpp vectors_test.cpp zss_test.cpp
  LIBRARIES ${libraries})
meshcrypt_constant_time_test(pairing_constant_time_test SOURCES constant_time_test.cpp LIBRARIES ${libraries})
meshcrypt_fuzzer(pairing_fuzzer SOURCES fuzzer.cpp LIBRARIES ${libraries} CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)
