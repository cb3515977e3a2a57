if(MESHCRYPT_SANITIZE OR CMAKE_CROSSCOMPILING)
  return()
endif()
add_library(witness MODULE witness.cpp)
set_target_properties(witness PROPERTIES
  OUTPUT_NAME meshcrypt PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/witness)
target_link_libraries(witness PRIVATE OpenSSL::Crypto ${CMAKE_DL_LIBS})
add_dependencies(witness meshcrypt)
