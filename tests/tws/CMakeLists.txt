meshcrypt_fuzzer(tws_fuzzer SOURCES record_fuzzer.cpp LIBRARIES tws_record CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

if(TARGET certgen AND NOT CMAKE_CROSSCOMPILING)
  bats_test(tws_serving ${CMAKE_CURRENT_SOURCE_DIR}/serving.bats TSAN_OPTIONS=halt_on_error=1)
  if(NOT MESHCRYPT_SANITIZE STREQUAL thread) # the client has no threads
    bats_test(tws_getting ${CMAKE_CURRENT_SOURCE_DIR}/getting.bats)
  endif()
endif()
