target_sources(meshcrypt_math PRIVATE curve.cpp group.cpp parameters.cpp scalars.cpp tau.cpp)
foreach(backend IN LISTS backends)
  string(REPLACE - _ file ${backend})
  target_sources(meshcrypt_${backend} PRIVATE backends/${file}.cpp)
endforeach()
if(MESHCRYPT_ARCH STREQUAL armv7 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  meshcrypt_kernels(neon arm/gf2m_knv_armv7.S)
endif()
target_sources(meshcrypt PRIVATE evp/agreement.cpp evp/algorithms.cpp evp/decoders.cpp evp/encoders.cpp
  evp/exchange.cpp evp/generation.cpp evp/key.cpp evp/key_der.cpp evp/key_management.cpp evp/key_params.cpp
  evp/key_text.cpp evp/next_decoder.cpp evp/next_provider.cpp evp/settings.cpp evp/signature.cpp evp/signer.cpp)
