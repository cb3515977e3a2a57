scpd_layer(control beacons.cpp claims.cpp control_plane.cpp directory.cpp neighbours.cpp petitions.cpp reception.cpp
  registration.cpp routes.cpp ticket_fetcher.cpp wallet.cpp)
target_link_libraries(scpd_control PUBLIC scpd_protocol)
# Its time goes on signatures, which are the provider's. This takes a quarter off the time to compile it.
target_compile_options(scpd_control PRIVATE $<$<CONFIG:Release>:-Os>)
