# This also builds alone, against an installed meshcrypt: cmake -S examples -B build-example
cmake_minimum_required(VERSION 3.25)
project(meshcrypt_examples C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(meshcrypt 0.1 REQUIRED)
endif()
add_executable(example_sign sign.c)
target_link_libraries(example_sign PRIVATE meshcrypt::meshcrypt)
add_executable(example_zigbee zigbee/main.c zigbee/cbke.c)
target_link_libraries(example_zigbee PRIVATE meshcrypt::meshcrypt)
