meshcrypt_tool_needs(certgen HEADERS csv.h LIBRARIES csv)

add_library(certgen_parsers STATIC networks.cpp node_list.cpp terms.cpp)
meshcrypt_optimise(certgen_parsers -Og FUZZED)
target_link_libraries(certgen_parsers PUBLIC tools_common PRIVATE csv)

add_executable(certgen authority.cpp command_inspect.cpp command_new_key.cpp command_node.cpp command_renew.cpp
  command_revoke.cpp command_sok.cpp describe.cpp key_files.cpp main.cpp options.cpp outputs.cpp record.cpp report.cpp
  roster.cpp workspace.cpp)
meshcrypt_optimise(certgen -Og)
target_link_libraries(certgen PRIVATE certgen_parsers tools_sqlite)
target_compile_definitions(certgen PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")

install(TARGETS certgen COMPONENT tools)
install(FILES certgen.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)
