add_library(tools_common STATIC pki/address.cpp pki/credentials.cpp store/files.cpp pki/identity.cpp pki/issue.cpp pki/keys.cpp
  pki/providers.cpp text/time.cpp pki/trust.cpp store/writing.cpp)
target_link_libraries(tools_common PUBLIC tools_base)
add_dependencies(tools_common meshcrypt)

# The clock and stat() must work past 2038 on 32-bit systems. Only these files may change the size of time_t: they
# pass none to OpenSSL, which was built with the system's.
set_source_files_properties(store/files.cpp text/time.cpp store/writing.cpp PROPERTIES COMPILE_DEFINITIONS "_FILE_OFFSET_BITS=64;_TIME_BITS=64")

meshcrypt_tool_needs(tools_sqlite HEADERS sqlite3.h LIBRARIES sqlite3)
add_library(tools_sqlite STATIC store/sqlite.cpp)
target_link_libraries(tools_sqlite PUBLIC tools_common sqlite3)
