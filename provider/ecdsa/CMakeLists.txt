target_sources(meshcrypt_math PRIVATE curve.cpp group.cpp parameters.cpp scalars.cpp tau.cpp)
foreach(backend IN LISTS backends)
  string(REPLACE - _ file ${backend})
  target_sources(meshcrypt_${backend} PRIVATE backends/${file}.cpp)
endforeach()
target_sources(meshcrypt PRIVATE evp/agreement.cpp evp/algorithms.cpp evp/encoders.cpp evp/exchange.cpp
  evp/generation.cpp evp/key.cpp evp/key_management.cpp evp/next_provider.cpp evp/signature.cpp evp/signer.cpp)
