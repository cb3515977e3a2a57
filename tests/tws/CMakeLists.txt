meshcrypt_fuzzer(tws_fuzzer SOURCES record_fuzzer.cpp LIBRARIES tws_record CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

if(NOT TARGET certgen OR CMAKE_CROSSCOMPILING)
  return()
endif()
if(MESHCRYPT_SANITIZE STREQUAL thread) # the client has no threads, and this build has no witness
  bats_test(tws_serving ${CMAKE_CURRENT_SOURCE_DIR}/serving.bats TSAN_OPTIONS=halt_on_error=1 WITHOUT witnessed)
  return()
endif()
foreach(suite getting serving)
  bats_test(tws_${suite} ${CMAKE_CURRENT_SOURCE_DIR}/${suite}.bats)
endforeach()
