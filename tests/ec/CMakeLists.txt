meshcrypt_test(ec_math_test SOURCES group_test.cpp prime_field_test.cpp toy_curve_test.cpp toy_groups.cpp
  toy_prime_test.cpp LIBRARIES meshcrypt_core)

# The toy curves try every scalar. They derive from classes of the module, which has no RTTI.
set_source_files_properties(toy_groups.cpp PROPERTIES COMPILE_OPTIONS "-O1;-fno-rtti" SKIP_PRECOMPILE_HEADERS ON)
