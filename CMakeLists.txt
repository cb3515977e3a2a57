cmake_minimum_required(VERSION 3.25)
project(meshcrypt VERSION 0.1.0 LANGUAGES C CXX ASM
  DESCRIPTION "Public-key security for ad-hoc networks of small ARM devices")

option(BUILD_TESTING "Build the tests and benchmarks, where their libraries are found" ON)
option(MESHCRYPT_TOOLS "Build certgen and scpd, where their libraries are found" ON)
option(MESHCRYPT_WERROR "Treat warnings as errors" OFF)
option(MESHCRYPT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(MESHCRYPT_SANITIZE "" CACHE STRING "Sanitizers, as given to -fsanitize=")
set(MESHCRYPT_VECTORS "" CACHE PATH "The folder of outside test vectors; tests that need it are skipped without it")

include(GNUInstallDirs)
include(cmake/compiler.cmake)
find_package(OpenSSL 3.0 REQUIRED)

add_subdirectory(provider)
if(MESHCRYPT_TOOLS)
  add_subdirectory(tools)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
