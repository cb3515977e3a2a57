scpd_group(scpd_core ledger ledger/audit.cpp ledger/copy.cpp ledger/engine.cpp ledger/judge.cpp ledger/ledger.cpp
  ledger/office.cpp ledger/schema.cpp ledger/sqlite_ledger.cpp)

find_package(PostgreSQL QUIET)
if(PostgreSQL_FOUND)
  scpd_group(scpd_core ledger ledger/postgres_connection.cpp ledger/postgres_ledger.cpp)
  target_link_libraries(scpd_core PRIVATE PostgreSQL::PostgreSQL)
  target_link_libraries(scpd_apart PRIVATE PostgreSQL::PostgreSQL)
  set_target_properties(scpd_core PROPERTIES WITH_POSTGRES ON)
else()
  message(STATUS "scpd is built without PostgreSQL: libpq not found")
  scpd_group(scpd_core ledger ledger/no_postgres.cpp)
endif()
