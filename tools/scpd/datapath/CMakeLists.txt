scpd_layer(datapath border.cpp debts.cpp destination.cpp destination_flow.cpp relay.cpp relay_flow.cpp source.cpp
  source_flow.cpp)
target_link_libraries(scpd_datapath PUBLIC scpd_control)
