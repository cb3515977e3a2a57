meshcrypt_test(mmo_test SOURCES mmo_test.cpp)
meshcrypt_constant_time_test(mmo_constant_time_test SOURCES constant_time_test.cpp LIBRARIES meshcrypt_core
  LABELS stepped)
