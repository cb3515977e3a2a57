# meshcrypt_tool_needs(TOOL [HEADERS header...] [LIBRARIES library...]) leaves the calling folder, with a status
# message, unless all are found for the target architecture. Link with the libraries' plain names.
macro(meshcrypt_tool_needs tool)
  cmake_parse_arguments(needed "" "" "HEADERS;LIBRARIES" ${ARGN})
  set(missing "")
  foreach(item IN LISTS needed_HEADERS needed_LIBRARIES)
    string(MAKE_C_IDENTIFIER MESHCRYPT_FOUND_${item} found)
    if(${item} IN_LIST needed_HEADERS)
      find_path(${found} ${item})
    else()
      find_library(${found} ${item})
    endif()
    mark_as_advanced(${found})
    if(NOT ${found})
      list(APPEND missing ${item})
    elseif(${item} IN_LIST needed_HEADERS)
      include_directories(SYSTEM ${${found}})
    else()
      cmake_path(GET ${found} PARENT_PATH folder)
      link_directories(${folder})
    endif()
  endforeach()
  if(missing)
    list(JOIN missing ", " missing)
    message(STATUS "Leaving out ${tool}: ${missing} not found")
    return()
  endif()
endmacro()

if(MESHCRYPT_SANITIZE)
  # Optimising instrumented code takes far longer than the tools' tests would gain.
  add_compile_options(-O0)
else()
  # Debian's hardening flags, since the tools read what strangers send. Fortifying needs the optimiser, and a level
  # that the builder has chosen stands.
  add_compile_options(-fstack-protector-strong -Werror=format-security)
  if(NOT CMAKE_CXX_FLAGS MATCHES _FORTIFY_SOURCE)
    add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-U_FORTIFY_SOURCE;-D_FORTIFY_SOURCE=2>")
  endif()
  add_link_options(-pie LINKER:-z,relro,-z,now)
endif()

# meshcrypt_optimise(TARGET [LEVEL] [FUZZED]). LEVEL is for a release build's code whose time goes to OpenSSL, SQLite or
# the kernel: -Og is the least under which calls are fortified. FUZZED marks the few targets in which a fuzzer spends its
# time.
function(meshcrypt_optimise target)
  cmake_parse_arguments(PARSE_ARGV 1 arg FUZZED "" "")
  if(NOT MESHCRYPT_SANITIZE)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:${arg_UNPARSED_ARGUMENTS}>)
  elseif(MESHCRYPT_FUZZ AND arg_FUZZED)
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# The clock and stat() must work past 2038 on 32-bit systems. A target with these definitions may pass no time_t to a
# library other than libc: those were built with the system's.
set(wide_time _FILE_OFFSET_BITS=64 _TIME_BITS=64)

# All that the provider's own tool shares with the others, so it needs only libcrypto and libc.
add_library(tools_base STATIC common/pki/module_file.cpp common/pki/openssl.cpp common/store/files.cpp
  common/text/printable.cpp common/text/words.cpp)
meshcrypt_optimise(tools_base -O1 FUZZED)
target_link_libraries(tools_base PUBLIC OpenSSL::Crypto)
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
target_compile_definitions(tools_base PRIVATE ${wide_time} MESHCRYPT_BIN_TO_LIB="${bin_to_lib}")

add_subdirectory(meshcrypt)
if(MESHCRYPT_TOOLS)
  meshcrypt_tool_needs("certgen, scpd and tws"
    HEADERS asio.hpp CLI/CLI.hpp fmt/core.h nlohmann/json.hpp SQLiteCpp/Database.h sqlite3.h
    LIBRARIES fmt SQLiteCpp sqlite3)
  add_subdirectory(common)
  add_subdirectory(certgen)
  if(TARGET tools_http)
    add_subdirectory(scpd)
    add_subdirectory(tws)
  endif()
endif()
