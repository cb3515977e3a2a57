meshcrypt_fuzzer(tws_fuzzer SOURCES record_fuzzer.cpp LIBRARIES tws_record CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

if(TARGET certgen AND NOT CMAKE_CROSSCOMPILING AND NOT MESHCRYPT_SANITIZE STREQUAL thread)
  foreach(suite getting serving)
    bats_test(tws_${suite} ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.bats)
  endforeach()
endif()
