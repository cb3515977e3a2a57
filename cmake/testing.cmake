# The kinds of test program. Each takes NAME SOURCES file... [LIBRARIES target...].

function(meshcrypt_test_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE test_support ${arg_LIBRARIES})
  target_precompile_headers(${name} REUSE_FROM test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_dependencies(${name} meshcrypt meshcrypt-legacy)
endfunction()

# A GoogleTest program. Under ThreadSanitizer only those with the label "threads" are built.
function(meshcrypt_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
  if(MESHCRYPT_SANITIZE STREQUAL thread AND NOT threads IN_LIST arg_LABELS)
    return()
  endif()
  meshcrypt_test_program(${name} ${ARGN})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 900 ENVIRONMENT OPENSSL_CONF=/dev/null)
endfunction()

# A GoogleTest program that calls leaks() (tests/support/leak_check.hpp): it runs under Valgrind natively, and under
# QEMU with the address-trace plugin when cross-built. Valgrind cannot run VAES or VPCLMULQDQ: with the label "stepped",
# the x86-vaes cases are single-stepped instead. Cases with ThroughEvp in their names are for Valgrind alone.
function(meshcrypt_constant_time_test name)
  if(MESHCRYPT_SANITIZE)
    return()
  endif()
  meshcrypt_test_program(${name} ${ARGN})
  set(tests ${name})
  set(checker valgrind --quiet --leak-check=no --error-limit=no)
  set(filter *)
  if(CMAKE_CROSSCOMPILING)
    add_dependencies(${name} address_trace)
    set(checker ${CMAKE_CROSSCOMPILING_EMULATOR} -plugin ${PROJECT_BINARY_DIR}/tests/address_trace.so)
    set(filter -*ThroughEvp*)
  elseif(MESHCRYPT_ARCH STREQUAL x86-64 AND stepped IN_LIST ARGN)
    set(filter -*/x86_vaes)
    if(MESHCRYPT_ZYDIS)
      add_test(NAME ${name}_stepped COMMAND ${name} --gtest_brief=1 --gtest_filter=*/x86_vaes:LeakCheck.*-*ThroughEvp*)
      list(APPEND tests ${name}_stepped)
    else()
      skipped_test(${name}_stepped "Zydis is not installed")
    endif()
  endif()
  add_test(NAME ${name} COMMAND ${checker} $<TARGET_FILE:${name}> --gtest_brief=1 --gtest_filter=${filter})
  set_tests_properties(${tests} PROPERTIES LABELS constant-time TIMEOUT 900 ENVIRONMENT OPENSSL_CONF=/dev/null)
endfunction()

# A libFuzzer target, which ctest runs briefly. CORPUS names a folder of seeds, which is only read.
set(MESHCRYPT_FUZZ_SECONDS 5 CACHE STRING "How long ctest runs each fuzzer")
function(meshcrypt_fuzzer name)
  if(NOT MESHCRYPT_FUZZ)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "CORPUS" "SOURCES;LIBRARIES")
  meshcrypt_test_program(${name} SOURCES ${arg_SOURCES} LIBRARIES ${arg_LIBRARIES})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  set(found ${CMAKE_CURRENT_BINARY_DIR}/${name}-corpus)
  file(MAKE_DIRECTORY ${found})
  add_test(NAME ${name} COMMAND ${name} -max_total_time=${MESHCRYPT_FUZZ_SECONDS} -seed=1 ${found} ${arg_CORPUS})
  # Its time is by the wall clock, so it takes a whole core: scripts/test gives ctest two places for each.
  set_tests_properties(${name} PROPERTIES LABELS fuzz PROCESSORS 2 ENVIRONMENT OPENSSL_CONF=/dev/null)
endfunction()

# A test that this build lacks something for. It shows as skipped, which in CI is a failure.
function(skipped_test name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endfunction()

# bats_test(NAME FILE_OR_FOLDER [VARIABLE=value...] [WITHOUT TAG] [CONFIGURATION NAME]). The cases with the tag do not
# apply to this run.
find_program(MESHCRYPT_BATS bats)
function(bats_test name files)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "WITHOUT;CONFIGURATION" "")
  if(NOT MESHCRYPT_BATS)
    skipped_test(${name} "bats is not installed")
    return()
  endif()
  if(arg_WITHOUT)
    set(filter --filter-tags !${arg_WITHOUT})
  endif()
  add_test(NAME ${name} CONFIGURATIONS ${arg_CONFIGURATION} COMMAND ${MESHCRYPT_BATS} --tap ${filter} ${files})
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  set_tests_properties(${name} PROPERTIES LABELS "${arg_CONFIGURATION}" TIMEOUT 600
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};EMULATOR=${emulator};MESHCRYPT_BACKEND=;${arg_UNPARSED_ARGUMENTS}")
endfunction()

# python_test(NAME FILE [ARGUMENT...]), for what does not depend on the compiler or the CPU: only a plain native build
# runs it.
find_program(MESHCRYPT_PYTHON python3)
function(python_test name file)
  if(CMAKE_CROSSCOMPILING OR MESHCRYPT_SANITIZE)
    return()
  elseif(NOT MESHCRYPT_PYTHON)
    skipped_test(${name} "python3 is not installed")
    return()
  endif()
  add_test(NAME ${name} COMMAND ${MESHCRYPT_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${ARGN})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/bench;PYTHONUTF8=1")
endfunction()
