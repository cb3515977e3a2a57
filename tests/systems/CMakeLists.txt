# The short run on another system. The target short_run builds what it needs, and this runs it:
#
#   ctest --build-config short-run --label-regex short-run
if(MESHCRYPT_SANITIZE)
  return()
endif()

set(MESHCRYPT_SYSTEM no-ec2m CACHE STRING "The system that the short run is on")
set(prefix ${PROJECT_SOURCE_DIR}/.cache/openssl-${MESHCRYPT_SYSTEM})
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " launcher)
if(MESHCRYPT_SYSTEM STREQUAL no-ec2m)
  set(launcher "env LD_LIBRARY_PATH=${prefix}/lib")
elseif(MESHCRYPT_SYSTEM STREQUAL openssl4)
  set(prefix ${OPENSSL_ROOT_DIR})
endif()

add_executable(seal_and_open seal_and_open.c)
target_link_libraries(seal_and_open PRIVATE OpenSSL::Crypto)

add_custom_target(short_run)
add_dependencies(short_run witness meshcrypt_tool seal_and_open)
set(files system algorithms enable)
if(MESHCRYPT_SYSTEM MATCHES "^(musl|no-ec2m)$")
  list(APPEND files curves)
endif()

if(TARGET certgen AND TARGET scpd)
  add_dependencies(short_run certgen scpd)
  list(APPEND files tools)
endif()

foreach(file IN LISTS files)
  bats_test(short_${file} ${CMAKE_CURRENT_SOURCE_DIR}/${file}.bats CONFIGURATION short-run
    SYSTEM=${MESHCRYPT_SYSTEM} SYSTEM_PREFIX=${prefix} LAUNCHER=${launcher})
endforeach()
if(MESHCRYPT_SYSTEM STREQUAL openssl4)
  add_dependencies(short_run key_paths)
  foreach(loading flags config)
    bats_test(short_cli_${loading} ${PROJECT_SOURCE_DIR}/tests/cli CONFIGURATION short-run
      LOADING=${loading} OPENSSL=${prefix}/bin/openssl WITHOUT binary-tls)
  endforeach()
endif()
