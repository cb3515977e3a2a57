add_library(tws_record STATIC record.cpp)
meshcrypt_optimise(tws_record -Og)
target_link_libraries(tws_record PUBLIC tools_common)

add_executable(tws certificates.cpp get.cpp lines.cpp main.cpp serve.cpp state.cpp)
meshcrypt_optimise(tws -Og)
target_link_libraries(tws PRIVATE tools_http tws_record)
target_compile_definitions(tws PRIVATE MESHCRYPT_VERSION="${PROJECT_VERSION}")

install(TARGETS tws COMPONENT tools)
install(FILES tws.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT tools)
