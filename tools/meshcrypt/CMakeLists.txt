# This ships with the provider, so it needs only libcrypto and libc, and links only tools_base.
add_executable(meshcrypt_tool checks.cpp child.cpp commands.cpp config_file.cpp edit.cpp main.cpp plan.cpp survey.cpp)
set_target_properties(meshcrypt_tool PROPERTIES OUTPUT_NAME meshcrypt)
target_link_libraries(meshcrypt_tool PRIVATE tools_base)
add_dependencies(meshcrypt_tool meshcrypt)
meshcrypt_optimise(meshcrypt_tool -Og)
target_compile_definitions(meshcrypt_tool PRIVATE ${wide_time} MESHCRYPT_VERSION="${PROJECT_VERSION}")
if(NOT MESHCRYPT_SANITIZE)
  target_link_options(meshcrypt_tool PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
endif()

install(TARGETS meshcrypt_tool COMPONENT provider)
install(FILES meshcrypt.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT provider)
