if(NOT CMAKE_CROSSCOMPILING)
  meshcrypt_test(scpd_test SOURCES mesh_fixture.cpp traffic_fixture.cpp charging_test.cpp credit_test.cpp
    crowd_test.cpp flattery_test.cpp forwarding_test.cpp gateway_test.cpp link_test.cpp membership_test.cpp
    parser_test.cpp protocol_test.cpp radio_test.cpp recording_test.cpp revocation_test.cpp simulator_test.cpp
    LIBRARIES scpd_shell)
  # Under a sanitizer the longest simulations would take minutes.
  if(NOT MESHCRYPT_SANITIZE)
    target_sources(scpd_test PRIVATE load_test.cpp scale_test.cpp)
  elseif(TEST scpd_test)
    set(long *RepeatsFromItsSeed *NoDatagramIsLarger* *ComesBackWhenItRecovers *ThirtyPercentLoss* *EverMoreRarely*
      Property12.*/ToAGateway)
    list(JOIN long : long)
    set_property(TEST scpd_test APPEND PROPERTY ENVIRONMENT GTEST_FILTER=-${long})
  endif()
  if(TEST scpd_test)
    set_tests_properties(scpd_test PROPERTIES COST 100)  # so that it starts first
  endif()
  meshcrypt_test(scpd_invalid_key_test SOURCES invalid_key_test.cpp LIBRARIES scpd_shell forgery)
endif()

# scpd_test again, with the libraries that hold defences compiled anew as one unit, from a copy that has switches.
if(NOT CMAKE_CROSSCOMPILING AND NOT MESHCRYPT_SANITIZE)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/remove-defences)
  set(copy ${CMAKE_CURRENT_BINARY_DIR}/switched)
  meshcrypt_test_program(scpd_switched SOURCES ${copy}/all.cpp $<TARGET_OBJECTS:scpd_test>
    LIBRARIES scpd_shell)
  set_target_properties(scpd_switched PROPERTIES EXPORT_COMPILE_COMMANDS OFF COMPILE_OPTIONS "-O0;-w")
  target_include_directories(scpd_switched BEFORE PRIVATE ${copy})
  foreach(library scpd_node scpd_ledger)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(files ${library} SOURCES)
    list(TRANSFORM files PREPEND ${folder}/ REGEX "^[^/]")
    list(APPEND switched ${files})
    target_include_directories(scpd_switched PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
  endforeach()
  file(GLOB_RECURSE copied ${PROJECT_SOURCE_DIR}/tools/scpd/*.?pp)
  add_custom_command(OUTPUT ${copy}/all.cpp COMMAND ${script} switch ${copy} ${switched} DEPENDS ${script} ${copied})
  add_test(NAME scpd_defences COMMAND ${script} run $<TARGET_FILE:scpd_switched>)
  set_tests_properties(scpd_defences PROPERTIES ENVIRONMENT OPENSSL_CONF=/dev/null)
endif()

meshcrypt_fuzzer(scpd_packet_fuzzer SOURCES packet_fuzzer.cpp LIBRARIES scpd_shell)
meshcrypt_fuzzer(scpd_document_fuzzer SOURCES document_fuzzer.cpp LIBRARIES scpd_shell)
foreach(parser config status topology)
  meshcrypt_fuzzer(scpd_${parser}_fuzzer SOURCES ${parser}_fuzzer.cpp LIBRARIES scpd_shell
    CORPUS ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${parser})
endforeach()

# Real daemons in namespaces. These mostly wait, so many can run at once.
function(scpd_scenario script name build)
  add_test(NAME scpd_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${build} ${name} ${ARGN})
  set_tests_properties(scpd_${name} PROPERTIES LABELS namespaces SKIP_RETURN_CODE 77 TIMEOUT 400)
endfunction()

if(CMAKE_CROSSCOMPILING)
  scpd_scenario(namespaces mixed ${PROJECT_BINARY_DIR}/../build-native
    ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:scpd>)
elseif(MESHCRYPT_SANITIZE)
  foreach(name commands ipv6 monitoring reload)
    scpd_scenario(namespaces ${name} ${PROJECT_BINARY_DIR})
  endforeach()
  scpd_scenario(membership crl_file ${PROJECT_BINARY_DIR})
  scpd_scenario(gateways restoration_ipv6 ${PROJECT_BINARY_DIR})
else()
  add_executable(scpd_mischief mischief.cpp)
  target_link_libraries(scpd_mischief PRIVATE scpd_shell)
  set_target_properties(scpd_mischief PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_library(scpd_unset_clock MODULE unset_clock.c)
  set_target_properties(scpd_unset_clock PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  foreach(name absence commands ipv6 junk kills links loss monitoring reload traffic)
    scpd_scenario(namespaces ${name} ${PROJECT_BINARY_DIR})
  endforeach()
  foreach(name crl_file earnings floods free_allowance old_version prepaid revoked_access_point revoked_node rotation
      tariff twins two_ledgers)
    scpd_scenario(membership ${name} ${PROJECT_BINARY_DIR})
  endforeach()
  foreach(name deep_queue detour link_cost lossy_line mtus one_way reasons two_links)
    scpd_scenario(radios ${name} ${PROJECT_BINARY_DIR})
  endforeach()
  foreach(name gateway_restart gateway_setting nearer_gateway refused_address restoration_ipv4 restoration_ipv6
      silent_uplink uplink_ipv4 uplink_ipv6)
    scpd_scenario(gateways ${name} ${PROJECT_BINARY_DIR})
  endforeach()
endif()
