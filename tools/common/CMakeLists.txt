add_library(tools_common STATIC pki/address.cpp pki/credentials.cpp pki/identity.cpp pki/issue.cpp pki/keys.cpp
  pki/providers.cpp pki/trust.cpp store/writing.cpp text/columns.cpp text/encoding.cpp text/time.cpp)
meshcrypt_optimise(tools_common -Og)
target_link_libraries(tools_common PUBLIC tools_base fmt)
target_compile_definitions(tools_common PRIVATE ${wide_time})
add_dependencies(tools_common meshcrypt)

add_library(tools_sqlite STATIC store/sqlite.cpp)
meshcrypt_optimise(tools_sqlite -Og)
target_link_libraries(tools_sqlite PUBLIC tools_common SQLiteCpp sqlite3)
target_compile_definitions(tools_sqlite PUBLIC SQLITECPP_DISABLE_STD_FILESYSTEM)

add_subdirectory(http)
