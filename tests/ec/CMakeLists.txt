meshcrypt_test(ec_math_test SOURCES group_test.cpp toy_curve_test.cpp LIBRARIES meshcrypt_core)

# The toy curves instantiate the arithmetic themselves, and try every scalar.
set_source_files_properties(toy_curve_test.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
