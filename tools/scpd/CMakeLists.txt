# Debian's prometheus-cpp-dev and libcctz-dev install for one architecture only. Their headers suit all, and each library
# goes by the name under which its own package has it.
find_library(MESHCRYPT_FOUND_prometheus_cpp_core NAMES prometheus-cpp-core libprometheus-cpp-core.so.1.0)
find_library(MESHCRYPT_FOUND_cctz NAMES cctz libcctz.so.2)
meshcrypt_tool_needs(scpd
  HEADERS cctz/time_zone.h libmnl/libmnl.h prometheus/text_serializer.h toml++/toml.h
  LIBRARIES cctz mnl prometheus-cpp-core tomlplusplus)

# The layers share most of their headers and templates, so several make one unit. tests/layers keeps them apart.
file(GLOB sources CONFIGURE_DEPENDS protocol/*.cpp link/*.cpp control/*.cpp datapath/*.cpp)
add_library(scpd_node STATIC ${sources} node.cpp)
meshcrypt_optimise(scpd_node FUZZED)
target_link_libraries(scpd_node PUBLIC tools_common)
if(MESHCRYPT_SANITIZE MATCHES address)
  target_compile_definitions(scpd_node PRIVATE MESHCRYPT_NO_SPARE_BLOCKS)
endif()

file(GLOB sources CONFIGURE_DEPENDS ledger/*.cpp)
add_library(scpd_ledger STATIC ${sources} ledger/sql/engine.cpp ledger/sql/sqlite_engine.cpp)
meshcrypt_optimise(scpd_ledger -O1)
target_link_libraries(scpd_ledger PUBLIC scpd_node tools_sqlite ${MESHCRYPT_FOUND_cctz})
find_package(PostgreSQL QUIET)
if(PostgreSQL_FOUND)
  target_sources(scpd_ledger PRIVATE ledger/sql/postgres_connection.cpp ledger/sql/postgres_engine.cpp)
  target_link_libraries(scpd_ledger PRIVATE PostgreSQL::PostgreSQL)
  set_target_properties(scpd_ledger PROPERTIES WITH_POSTGRES ON)
else()
  message(STATUS "scpd is built without PostgreSQL: libpq not found")
  target_sources(scpd_ledger PRIVATE ledger/sql/no_postgres.cpp)
endif()

file(GLOB sources CONFIGURE_DEPENDS config/*.cpp net/*.cpp web/*.cpp daemon/*.cpp sim/*.cpp cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
# The pages' style and script are compiled in.
foreach(asset style.css live.js)
  file(READ web/${asset} ${asset})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/${asset})
endforeach()
configure_file(web/assets.cpp.in assets.cpp @ONLY)
add_library(scpd_shell STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
meshcrypt_optimise(scpd_shell -Og)
target_link_libraries(scpd_shell PUBLIC scpd_ledger tools_http
  PRIVATE mnl ${MESHCRYPT_FOUND_prometheus_cpp_core} tomlplusplus)
target_compile_definitions(scpd_shell PRIVATE TOML_HEADER_ONLY=0 TOML_SHARED_LIB=1)
# Alone, because Asio passes times to the C++ library.
set_source_files_properties(daemon/clock.cpp PROPERTIES COMPILE_DEFINITIONS "${wide_time}")
find_library(MESHCRYPT_SYSTEMD systemd)
if(MESHCRYPT_SYSTEMD)
  target_link_libraries(scpd_shell PRIVATE ${MESHCRYPT_SYSTEMD})
  target_compile_definitions(scpd_shell PRIVATE MESHCRYPT_SYSTEMD)
else()
  message(STATUS "scpd is built without notifying systemd: libsystemd not found")
endif()

add_executable(scpd cli/main.cpp)
meshcrypt_optimise(scpd -Og)
target_link_libraries(scpd PRIVATE scpd_shell)
target_compile_definitions(scpd PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")

install(TARGETS scpd COMPONENT tools)
install(FILES scpd.toml.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5 COMPONENT tools)
install(FILES scpd.8 DESTINATION ${CMAKE_INSTALL_MANDIR}/man8 COMPONENT tools)
