# What is installed besides the tools' own files, in two components: provider and tools (docs/install.md).
include(CMakePackageConfigHelpers)

set(module_folder ${CMAKE_INSTALL_LIBDIR}/ossl-modules)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/meshcrypt)

# Installs a file that has to name the prefix, which is not known until then. See locate.cmake for the arguments.
function(install_located component)
  list(JOIN ARGN "]] [[" arguments)
  install(CODE "include([[${CMAKE_CURRENT_SOURCE_DIR}/locate.cmake]])
    install_located([[${CMAKE_CURRENT_BINARY_DIR}]] [[${arguments}]])" COMPONENT ${component})
endfunction()

# A provider is loaded, never linked. A program that links to this target gets libcrypto, <meshcrypt.h> and the
# module's folder.
add_library(meshcrypt_user INTERFACE)
add_library(meshcrypt::meshcrypt ALIAS meshcrypt_user)
cmake_path(ABSOLUTE_PATH module_folder BASE_DIRECTORY $<INSTALL_PREFIX> OUTPUT_VARIABLE installed_folder)
target_link_libraries(meshcrypt_user INTERFACE OpenSSL::Crypto)
target_include_directories(meshcrypt_user INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(meshcrypt_user INTERFACE
  $<BUILD_INTERFACE:MESHCRYPT_MODULE_DIR="$<TARGET_FILE_DIR:meshcrypt>">
  $<INSTALL_INTERFACE:MESHCRYPT_MODULE_DIR="${installed_folder}">)
set_target_properties(meshcrypt_user PROPERTIES EXPORT_NAME meshcrypt)
set_target_properties(meshcrypt PROPERTIES EXPORT_NAME module)

install(TARGETS meshcrypt meshcrypt_user EXPORT meshcrypt-targets
  LIBRARY DESTINATION ${module_folder} COMPONENT provider)
install(TARGETS meshcrypt-legacy LIBRARY DESTINATION ${module_folder} COMPONENT provider)
install(EXPORT meshcrypt-targets NAMESPACE meshcrypt:: DESTINATION ${package_folder} COMPONENT provider)
write_basic_package_version_file(meshcrypt-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES meshcrypt-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/meshcrypt-config-version.cmake
  DESTINATION ${package_folder} COMPONENT provider)
install(FILES meshcrypt.7 DESTINATION ${CMAKE_INSTALL_MANDIR}/man7 COMPONENT provider)
install_located(provider ${PROJECT_SOURCE_DIR}/examples/openssl.cnf ${CMAKE_INSTALL_DATADIR}/meshcrypt/openssl.cnf
  "# module = /path/to/meshcrypt.so" "module = " ${module_folder}/meshcrypt.so)
install(FILES completion.bash RENAME meshcrypt
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT provider)

# The folder goes in the header, since a quoted string in Cflags does not survive `cc $(pkg-config ...)`.
install_located(provider ${PROJECT_SOURCE_DIR}/include/meshcrypt.h ${CMAKE_INSTALL_INCLUDEDIR}/meshcrypt.h
  "#define MESHCRYPT_MODULE_DIR NULL" "#define MESHCRYPT_MODULE_DIR " ${module_folder})
file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(meshcrypt.pc.in meshcrypt.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/meshcrypt.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT provider)

set(components provider)
foreach(tool certgen scpd tws)
  if(TARGET ${tool})
    set(components provider tools)
    install(FILES completion.bash RENAME ${tool}
      DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT tools)
  endif()
endforeach()

if(TARGET scpd)
  # Only libsystemd lets scpd say that it is ready.
  set(service_type exec)
  if(MESHCRYPT_SYSTEMD)
    set(service_type notify)
  endif()
  configure_file(scpd.service.in unit/scpd.service @ONLY)
  install_located(tools ${CMAKE_CURRENT_BINARY_DIR}/unit/scpd.service lib/systemd/system/scpd.service
    "ExecStart=/usr/bin/scpd" "ExecStart=" ${CMAKE_INSTALL_BINDIR}/scpd)
  install(FILES scpd.sysusers RENAME scpd.conf DESTINATION lib/sysusers.d COMPONENT tools)
  install(FILES ${PROJECT_SOURCE_DIR}/examples/scpd.toml ${PROJECT_SOURCE_DIR}/examples/dnsmasq.conf
    DESTINATION ${CMAKE_INSTALL_DATADIR}/meshcrypt COMPONENT tools)
  install(FILES ${PROJECT_SOURCE_DIR}/tools/wireshark/scpd.lua
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/wireshark/plugins COMPONENT tools)
endif()

include(debian/packages.cmake)
