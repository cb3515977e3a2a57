scpd_layer(control beacons.cpp claims.cpp control_plane.cpp directory.cpp neighbours.cpp petitions.cpp reception.cpp
  registration.cpp routes.cpp ticket_fetcher.cpp wallet.cpp)
target_link_libraries(scpd_control PUBLIC scpd_protocol)
