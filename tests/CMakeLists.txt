# Debian ships GoogleTest's library for one architecture and its source for all.
if(CMAKE_CROSSCOMPILING AND EXISTS /usr/src/googletest/googletest/src/gtest-all.cc)
  set(source /usr/src/googletest/googletest)
  add_library(gtest STATIC EXCLUDE_FROM_ALL ${source}/src/gtest-all.cc ${source}/src/gtest_main.cc)
  target_include_directories(gtest SYSTEM PUBLIC ${source}/include PRIVATE ${source})
  target_compile_options(gtest PRIVATE -w -O0)
  add_library(GTest::gtest_main ALIAS gtest)
elseif(NOT CMAKE_CROSSCOMPILING)
  find_package(GTest CONFIG QUIET)
endif()
if(NOT TARGET GTest::gtest_main)
  message(STATUS "GoogleTest not found: the tests are not built")
  return()
endif()

# The code under test is optimised as it ships. The tests themselves need only compile fast.
add_compile_options(-O0)

add_subdirectory(support)
include(${PROJECT_SOURCE_DIR}/cmake/testing.cmake)

foreach(folder provider ecdsa gcm rawkey xtr ntrusign cli)
  add_subdirectory(${folder})
endforeach()
foreach(tool certgen scpd)
  if(TARGET ${tool})
    add_subdirectory(${tool})
  endif()
endforeach()
