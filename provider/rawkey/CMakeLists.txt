target_sources(meshcrypt PRIVATE catalogue.cpp decoder.cpp encoder.cpp key.cpp keymgmt.cpp)
