cmake_minimum_required(VERSION 3.25)
project(meshcrypt VERSION 0.1.0 LANGUAGES C CXX ASM
  DESCRIPTION "Public-key security for ad-hoc networks of small ARM devices")

option(BUILD_TESTING "Build the tests and benchmarks, where their libraries are found" ON)
option(MESHCRYPT_TOOLS "Build certgen, scpd and tws, where their libraries are found" ON)
option(MESHCRYPT_WERROR "Treat warnings as errors" OFF)
option(MESHCRYPT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(MESHCRYPT_SANITIZE "" CACHE STRING "Sanitizers, as given to -fsanitize=")
set(MESHCRYPT_VECTORS "" CACHE PATH "The folder of outside test vectors; tests that need it are skipped without it")

# Debian's multiarch folder under every prefix, not only /usr, so that any build folder can also make the packages.
if(CMAKE_LIBRARY_ARCHITECTURE)
  set(CMAKE_INSTALL_LIBDIR lib/${CMAKE_LIBRARY_ARCHITECTURE} CACHE PATH "The folder of libraries, below the prefix")
endif()
include(GNUInstallDirs)
include(cmake/compiler.cmake)
find_package(OpenSSL 3.0 REQUIRED)
include_directories(include)

add_subdirectory(provider)
add_subdirectory(tools)
add_subdirectory(packaging)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
