# This ships with the provider, so it needs only libcrypto and libc, and links only tools_base.
add_executable(meshcrypt_tool checks.cpp child.cpp config_file.cpp edit.cpp main.cpp plan.cpp status.cpp survey.cpp
  switch.cpp)
set_target_properties(meshcrypt_tool PROPERTIES OUTPUT_NAME meshcrypt)
target_link_libraries(meshcrypt_tool PRIVATE tools_base)
add_dependencies(meshcrypt_tool meshcrypt)

# stat() must work past 2038 on 32-bit systems. No time_t is passed to OpenSSL.
target_compile_definitions(meshcrypt_tool PRIVATE
  MESHCRYPT_VERSION="${PROJECT_VERSION}" _FILE_OFFSET_BITS=64 _TIME_BITS=64)

if(NOT MESHCRYPT_SANITIZE)
  # Its time goes to OpenSSL and the disk. This is the least under which calls are fortified.
  target_compile_options(meshcrypt_tool PRIVATE -Og)
  target_link_options(meshcrypt_tool PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
endif()

# Builds that clang-tidy does not read can save time by parsing the headers once.
if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE)
  set_target_properties(meshcrypt_tool PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

install(TARGETS meshcrypt_tool COMPONENT provider)
install(FILES meshcrypt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT provider)
