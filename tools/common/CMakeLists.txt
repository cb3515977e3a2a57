add_library(tools_common STATIC address.cpp credentials.cpp files.cpp identity.cpp issue.cpp keys.cpp
  providers.cpp time.cpp trust.cpp writing.cpp)
target_link_libraries(tools_common PUBLIC tools_base)
add_dependencies(tools_common meshcrypt)

# The clock and stat() must work past 2038 on 32-bit systems. Only these files may change the size of time_t: they
# pass none to OpenSSL, which was built with the system's.
set_source_files_properties(files.cpp time.cpp writing.cpp PROPERTIES COMPILE_DEFINITIONS "_FILE_OFFSET_BITS=64;_TIME_BITS=64")

meshcrypt_tool_needs(tools_sqlite HEADERS sqlite3.h LIBRARIES sqlite3)
add_library(tools_sqlite STATIC sqlite.cpp)
target_link_libraries(tools_sqlite PUBLIC tools_common sqlite3)
