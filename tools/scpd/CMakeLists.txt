# Debian's prometheus-cpp-dev installs for one architecture only. Its headers suit all, and the library goes by the name
# under which its own package has it.
find_library(MESHCRYPT_FOUND_prometheus_cpp_core NAMES prometheus-cpp-core libprometheus-cpp-core.so.1.0)
meshcrypt_tool_needs(scpd
  HEADERS libmnl/libmnl.h microhttpd.h prometheus/text_serializer.h toml++/toml.h
  LIBRARIES microhttpd mnl prometheus-cpp-core tomlplusplus)
find_package(Threads REQUIRED)

# scpd_layer(NAME FILE... [LEVEL -Ox]) is the library scpd_NAME.
function(scpd_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" LEVEL "")
  add_library(scpd_${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  meshcrypt_optimise(scpd_${name} ${arg_LEVEL})
endfunction()

scpd_layer(protocol protocol/admission.cpp protocol/codec.cpp protocol/constructions.cpp protocol/ip.cpp
  protocol/messages.cpp protocol/primitives.cpp protocol/signatures.cpp)
target_link_libraries(scpd_protocol PUBLIC tools_common)

file(GLOB parts CONFIGURE_DEPENDS control/*.cpp datapath/*.cpp)
scpd_layer(node ${parts} node.cpp)
target_link_libraries(scpd_node PUBLIC scpd_protocol)

scpd_layer(sql ledger/sql/engine.cpp ledger/sql/sqlite_engine.cpp LEVEL -O1)
target_link_libraries(scpd_sql PUBLIC scpd_protocol tools_sqlite)
find_package(PostgreSQL QUIET)
if(PostgreSQL_FOUND)
  target_sources(scpd_sql PRIVATE ledger/sql/postgres_connection.cpp ledger/sql/postgres_engine.cpp)
  target_link_libraries(scpd_sql PRIVATE PostgreSQL::PostgreSQL)
  set_target_properties(scpd_sql PROPERTIES WITH_POSTGRES ON)
else()
  message(STATUS "scpd is built without PostgreSQL: libpq not found")
  target_sources(scpd_sql PRIVATE ledger/sql/no_postgres.cpp)
endif()

scpd_layer(ledger ledger/audit.cpp ledger/copy.cpp ledger/judge.cpp ledger/ledger.cpp ledger/office.cpp)
target_link_libraries(scpd_ledger PUBLIC scpd_sql)

scpd_layer(config config/config.cpp config/loaded.cpp LEVEL -Og)
target_link_libraries(scpd_config PUBLIC scpd_ledger PRIVATE tomlplusplus)
target_compile_definitions(scpd_config PRIVATE TOML_HEADER_ONLY=0 TOML_SHARED_LIB=1)

scpd_layer(net net/netlink.cpp net/radio.cpp net/tun.cpp LEVEL -O1)
target_link_libraries(scpd_net PUBLIC scpd_protocol PRIVATE mnl)

scpd_layer(web web/http_server.cpp web/json.cpp web/metrics.cpp web/status_reply.cpp web/status_socket.cpp LEVEL -Og)
target_link_libraries(scpd_web PUBLIC scpd_protocol PRIVATE microhttpd ${MESHCRYPT_FOUND_prometheus_cpp_core})

scpd_layer(daemon daemon/clock.cpp daemon/daemon.cpp daemon/state.cpp LEVEL -O1)
target_link_libraries(scpd_daemon PUBLIC scpd_config scpd_ledger scpd_net scpd_node scpd_web Threads::Threads)
# Alone, because Asio passes times to the C++ library.
set_source_files_properties(daemon/clock.cpp PROPERTIES COMPILE_DEFINITIONS "${wide_time}")
find_library(MESHCRYPT_SYSTEMD systemd)
if(MESHCRYPT_SYSTEMD)
  target_link_libraries(scpd_daemon PRIVATE ${MESHCRYPT_SYSTEMD})
  target_compile_definitions(scpd_daemon PRIVATE MESHCRYPT_SYSTEMD)
else()
  message(STATUS "scpd is built without notifying systemd: libsystemd not found")
endif()

scpd_layer(sim sim/mesh.cpp sim/scenario.cpp LEVEL -Og)
target_link_libraries(scpd_sim PUBLIC scpd_ledger scpd_node)

add_executable(scpd cli/ledger_commands.cpp cli/main.cpp cli/node_commands.cpp cli/output.cpp cli/simulate_command.cpp)
meshcrypt_optimise(scpd -Og)
target_link_libraries(scpd PRIVATE scpd_daemon scpd_sim)
target_compile_definitions(scpd PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")

install(TARGETS scpd COMPONENT tools)
install(FILES scpd.toml.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5 COMPONENT tools)
install(FILES scpd.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8 COMPONENT tools)
