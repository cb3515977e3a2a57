target_sources(meshcrypt PRIVATE algorithms.cpp)
