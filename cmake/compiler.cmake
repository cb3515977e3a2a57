# Language, warning and instrumentation settings for every target.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Most of the time to compile a file goes on its headers, so each target is one unit. Off, each file is compiled alone.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wno-psabi)
if(MESHCRYPT_WERROR)
  add_compile_options(-Werror)
endif()

# GCC saves a tenth of its time if it need not collect garbage, so it may take a quarter of each core's memory.
cmake_host_system_information(RESULT mebibytes QUERY TOTAL_PHYSICAL_MEMORY)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR kibibytes "${mebibytes} * 1024 / ${cores} / 4")
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=${kibibytes}>)

if(MESHCRYPT_SANITIZE)
  add_compile_options(-fsanitize=${MESHCRYPT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MESHCRYPT_SANITIZE})
  if(MESHCRYPT_SANITIZE STREQUAL thread)
    add_compile_options(-O0) # its tests are short
  endif()
endif()
if(MESHCRYPT_FUZZ)
  # Edge coverage alone: tracing every comparison would slow the arithmetic in the ordinary tests many times over.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(MESHCRYPT_ARCH x86-64)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(MESHCRYPT_ARCH arm64)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(arm|aarch64)") # also a 32-bit system on a 64-bit kernel
  set(MESHCRYPT_ARCH armv7)
else()
  set(MESHCRYPT_ARCH other)
endif()
