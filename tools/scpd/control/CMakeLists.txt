scpd_layer(control beacons.cpp claims.cpp context.cpp directory.cpp neighbours.cpp petitions.cpp registration.cpp
  routes.cpp ticket_fetcher.cpp wallet.cpp)
target_link_libraries(scpd_control PUBLIC scpd_protocol)
