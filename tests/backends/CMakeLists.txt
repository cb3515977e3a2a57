add_test(NAME backend_symbols
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-symbols ${CMAKE_NM} $<TARGET_FILE:meshcrypt_core>)

# The short runs that are not cross builds have the native build's back ends.
if(CMAKE_CROSSCOMPILING)
  set_tests_properties(backend_symbols PROPERTIES LABELS short-run)
endif()
