meshcrypt_tool_needs(scpd
  HEADERS asio.hpp CLI/CLI.hpp libmnl/libmnl.h nlohmann/json.hpp sqlite3.h toml++/toml.h
  LIBRARIES mnl sqlite3)
find_package(Threads REQUIRED)

# Most of the time to compile one of these files goes on the headers, so each group is compiled as one unit.
# The target scpd_apart compiles them one by one, which is also how clang-tidy and editors see them.
add_library(scpd_apart OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(scpd_apart PRIVATE tools_common)
function(scpd_group target group)
  target_sources(${target} PRIVATE ${ARGN})
  target_sources(scpd_apart PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${group})
endfunction()

# scpd_layer(NAME FILE...) is the library scpd_NAME.
function(scpd_layer name)
  add_library(scpd_${name} STATIC ${ARGN})
  target_sources(scpd_apart PRIVATE ${ARGN})
  set_target_properties(scpd_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()
add_subdirectory(protocol)
add_subdirectory(control)
add_subdirectory(datapath)
scpd_layer(node node.cpp)
target_link_libraries(scpd_node PUBLIC scpd_datapath)

add_library(scpd_core STATIC)
target_link_libraries(scpd_core PUBLIC scpd_node tools_sqlite)
scpd_group(scpd_core ledger ledger/audit.cpp ledger/copy.cpp ledger/engine.cpp ledger/judge.cpp ledger/ledger.cpp
  ledger/office.cpp ledger/schema.cpp ledger/sqlite_ledger.cpp sim/mesh.cpp sim/scenario.cpp)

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

# The daemon and the commands. No hot loop is here, and third-party templates are: size matters more than speed.
add_library(scpd_shell STATIC daemon/clock.cpp daemon/config.cpp)
target_link_libraries(scpd_shell PUBLIC scpd_core mnl Threads::Threads)
target_compile_options(scpd_shell PRIVATE -Os)
scpd_group(scpd_shell system daemon/back_office.cpp daemon/control_socket.cpp daemon/credentials.cpp daemon/daemon.cpp
  daemon/configuration.cpp daemon/log.cpp daemon/metrics.cpp daemon/service_manager.cpp
  daemon/netlink.cpp daemon/radio.cpp daemon/state.cpp daemon/tun.cpp)
scpd_group(scpd_shell json daemon/control.cpp daemon/json.cpp cli/ledger_commands.cpp cli/node_commands.cpp
  cli/output.cpp cli/simulate_command.cpp)
# This file passes no time_t to a library that was built with a narrower one.
set_source_files_properties(daemon/clock.cpp PROPERTIES COMPILE_DEFINITIONS "_FILE_OFFSET_BITS=64;_TIME_BITS=64")

add_executable(scpd cli/main.cpp)
target_link_libraries(scpd PRIVATE scpd_shell)
target_compile_definitions(scpd PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")
target_compile_options(scpd PRIVATE -Os)

install(TARGETS scpd COMPONENT tools)
install(FILES scpd.toml.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5 COMPONENT tools)
install(FILES scpd.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8 COMPONENT tools)
