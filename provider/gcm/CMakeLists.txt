target_sources(meshcrypt PRIVATE evp/algorithms.cpp)
