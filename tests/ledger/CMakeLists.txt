if(NOT CMAKE_CROSSCOMPILING AND NOT MESHCRYPT_SANITIZE)
  add_test(NAME ledger_release_sqlite COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/release ${PROJECT_BINARY_DIR} sqlite)
  set_tests_properties(ledger_release_sqlite PROPERTIES LABELS namespaces SKIP_RETURN_CODE 77 TIMEOUT 400)
endif()

get_target_property(with_postgres scpd_ledger WITH_POSTGRES)
if(NOT with_postgres)
  if(NOT CMAKE_CROSSCOMPILING)
    skipped_test(ledger_test "libpq is not installed")
  endif()
  add_test(NAME ledger_without_libpq
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/without-libpq ${PROJECT_BINARY_DIR} ${CMAKE_CROSSCOMPILING_EMULATOR})
  return()
endif()
if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE STREQUAL thread)
  return()
endif()

meshcrypt_test_program(ledger_test SOURCES ledger_test.cpp LIBRARIES scpd_shell)
add_test(NAME ledger_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-postgres $<TARGET_FILE:ledger_test> --gtest_brief=1)
set_tests_properties(ledger_test PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 400 ENVIRONMENT OPENSSL_CONF=/dev/null)

meshcrypt_test_program(postgres_test SOURCES postgres_test.cpp LIBRARIES scpd_shell)
add_test(NAME ledger_postgres COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-postgres
  $<TARGET_FILE:postgres_test> --gtest_brief=1 --gtest_filter=-Pooled*)
foreach(mode transaction session)
  add_test(NAME ledger_pgbouncer_${mode} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-postgres
    ${CMAKE_CURRENT_SOURCE_DIR}/with-pgbouncer ${mode}
    $<TARGET_FILE:postgres_test> --gtest_brief=1 --gtest_filter=Pooled*)
endforeach()
set_tests_properties(ledger_postgres ledger_pgbouncer_transaction ledger_pgbouncer_session
  PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 400 ENVIRONMENT OPENSSL_CONF=/dev/null)

if(NOT MESHCRYPT_SANITIZE)
  add_test(NAME ledger_release_postgres COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/release ${PROJECT_BINARY_DIR} postgres)
  add_test(NAME ledger_tls COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tls ${PROJECT_BINARY_DIR})
  set_tests_properties(ledger_release_postgres ledger_tls PROPERTIES LABELS namespaces SKIP_RETURN_CODE 77 TIMEOUT 400)
  foreach(name roaming outage full_sqlite full_postgres)
    add_test(NAME ledger_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/namespaces ${PROJECT_BINARY_DIR} ${name})
    set_tests_properties(ledger_${name} PROPERTIES LABELS namespaces SKIP_RETURN_CODE 77 TIMEOUT 400)
  endforeach()
endif()
