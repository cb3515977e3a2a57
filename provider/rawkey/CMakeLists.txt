target_sources(meshcrypt PRIVATE algorithms.cpp container.cpp decoder.cpp encoder.cpp key.cpp keymgmt.cpp)
