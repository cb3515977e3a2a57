meshcrypt_test(gcm_test SOURCES answers_test.cpp context_test.cpp protocols_test.cpp
  LIBRARIES meshcrypt_core OpenSSL::SSL)
if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE)
  set(full_speed false)
else()
  set(full_speed true)
endif()
set_source_files_properties(answers_test.cpp PROPERTIES COMPILE_DEFINITIONS MESHCRYPT_FULL_SPEED=${full_speed})

meshcrypt_constant_time_test(gcm_constant_time_test SOURCES constant_time_test.cpp)
if(full_speed AND MESHCRYPT_ARCH STREQUAL x86-64)
  meshcrypt_test(gcm_single_step_test SOURCES single_step_test.cpp LIBRARIES meshcrypt_core LABELS constant-time)
endif()
