add_test(NAME backend_symbols
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-symbols ${CMAKE_NM} $<TARGET_FILE:meshcrypt_core>)
