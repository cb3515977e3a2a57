meshcrypt_tool_needs(certgen HEADERS CLI/CLI.hpp nlohmann/json.hpp sqlite3.h LIBRARIES sqlite3)

add_executable(certgen authority.cpp command_inspect.cpp command_new_key.cpp command_node.cpp command_renew.cpp
  command_revoke.cpp describe.cpp key_files.cpp main.cpp node_list.cpp options.cpp outputs.cpp record.cpp report.cpp
  roster.cpp terms.cpp workspace.cpp)
target_link_libraries(certgen PRIVATE tools_sqlite)

# CLI11 runs once, and optimising it would take longer than compiling all the rest.
set_source_files_properties(options.cpp PROPERTIES
  COMPILE_OPTIONS -O0 COMPILE_DEFINITIONS MESHCRYPT_VERSION="${PROJECT_VERSION}")

install(TARGETS certgen COMPONENT tools)
