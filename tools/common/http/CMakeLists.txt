meshcrypt_tool_needs("scpd and tws" HEADERS httplib.h LIBRARIES cpp-httplib)
find_package(Threads REQUIRED)

add_library(tools_http STATIC client.cpp server.cpp)
meshcrypt_optimise(tools_http -Og)
# As Debian's library was built, since its classes differ by these.
target_compile_definitions(tools_http PRIVATE CPPHTTPLIB_OPENSSL_SUPPORT CPPHTTPLIB_ZLIB_SUPPORT CPPHTTPLIB_BROTLI_SUPPORT)
target_link_libraries(tools_http PUBLIC tools_common Threads::Threads PRIVATE cpp-httplib)
