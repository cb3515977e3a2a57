scpd_layer(datapath border.cpp debts.cpp destination.cpp orders.cpp relay.cpp source.cpp)
target_link_libraries(scpd_datapath PUBLIC scpd_control)
