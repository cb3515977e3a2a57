meshcrypt_test(gcm_test SOURCES answers_test.cpp context_test.cpp protocols_test.cpp
  LIBRARIES meshcrypt_core OpenSSL::SSL)
meshcrypt_constant_time_test(gcm_constant_time_test SOURCES constant_time_test.cpp LABELS stepped)
