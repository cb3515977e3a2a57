meshcrypt_test(aead_test
  SOURCES call_order_test.cpp ccm_test.cpp common_test.cpp gcm_answers_test.cpp gcm_context_test.cpp legacy_test.cpp
    ocb_test.cpp protocols_test.cpp tls_record_test.cpp vectors_test.cpp
  LIBRARIES meshcrypt_core OpenSSL::SSL)
meshcrypt_constant_time_test(aead_constant_time_test SOURCES constant_time_test.cpp LABELS stepped)
