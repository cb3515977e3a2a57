# Tests of what is installed and packaged.
if(MESHCRYPT_SANITIZE)
  return()
endif()

# install_test(NAME [NEEDS program...] [ENVIRONMENT VARIABLE=value...]) runs NAME.bats.
function(install_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NEEDS;ENVIRONMENT")
  foreach(program IN LISTS arg_NEEDS)
    unset(found)
    find_program(found ${program} NO_CACHE)
    if(NOT found)
      skipped_test(install_${name} "no ${program}, which scripts/test provides")
      return()
    endif()
  endforeach()
  bats_test(install_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.bats ${arg_ENVIRONMENT})
  # Installing writes a manifest in the build folder.
  set_tests_properties(install_${name} PROPERTIES LABELS install RESOURCE_LOCK install)
endfunction()

if(CMAKE_CROSSCOMPILING)
  get_directory_property(arch DIRECTORY ${PROJECT_SOURCE_DIR}/packaging DEFINITION CPACK_DEBIAN_PACKAGE_ARCHITECTURE)
  install_test(cross NEEDS dpkg-shlibdeps file ${PROJECT_SOURCE_DIR}/.cache/debian/openssl-${arch}/usr/bin/openssl
    ENVIRONMENT ARCH=${arch})
  return()
endif()

install_test(hosts)
if(TARGET certgen AND TARGET scpd)
  install_test(prefix)
  install_test(package NEEDS dpkg-shlibdeps file)
  set_tests_properties(install_package PROPERTIES RUN_SERIAL ON) # it changes the machine for a moment

  add_executable(scpd_record_frames record_frames.cpp)
  target_link_libraries(scpd_record_frames PRIVATE scpd_shell)
  set_target_properties(scpd_record_frames PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  install_test(wireshark NEEDS jq text2pcap tshark)
endif()
