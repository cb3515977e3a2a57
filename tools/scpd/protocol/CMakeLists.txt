scpd_layer(protocol admission.cpp codec.cpp constructions.cpp ip.cpp messages.cpp primitives.cpp signatures.cpp)
target_link_libraries(scpd_protocol PUBLIC tools_common)
