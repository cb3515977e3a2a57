meshcrypt_tool_needs(certgen HEADERS CLI/CLI.hpp nlohmann/json.hpp sqlite3.h LIBRARIES sqlite3)

# certgen's time goes to OpenSSL, SQLite and the disk. Optimising its own code would only double the time to build it,
# and this is the least under which calls are fortified.
if(NOT MESHCRYPT_SANITIZE)
  add_compile_options(-Og)
endif()

add_library(certgen_parsers STATIC list_rows.cpp node_list.cpp terms.cpp)
target_link_libraries(certgen_parsers PUBLIC tools_common)
meshcrypt_optimise_for_fuzzing(list_rows.cpp node_list.cpp)

add_executable(certgen authority.cpp command_inspect.cpp command_new_key.cpp command_node.cpp command_renew.cpp
  command_revoke.cpp describe.cpp key_files.cpp main.cpp old_files.cpp options.cpp outputs.cpp record.cpp report.cpp
  roster.cpp workspace.cpp)
target_link_libraries(certgen PRIVATE certgen_parsers tools_sqlite)
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS MESHCRYPT_VERSION="${PROJECT_VERSION}")

# Builds that clang-tidy does not read can save time by parsing the headers once.
if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE)
  set_target_properties(certgen PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

install(TARGETS certgen COMPONENT tools)
install(FILES certgen.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)
