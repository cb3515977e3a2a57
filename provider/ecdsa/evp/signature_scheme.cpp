#include "provider/ecdsa/evp/signature_scheme.hpp"

namespace meshcrypt::ecdsa {

bool SigningState::draw_nonce(const char* scheme, Bytes message, Scalar& nonce) {
  constexpr std::uint8_t named_scheme = 255;
  const auto with_its_end = [](const char* text) {
    return Bytes{reinterpret_cast<const std::uint8_t*>(text), std::strlen(text) + 1};
  };
  Key::ScalarBuffer key_buffer;
  ct::Secret<std::array<std::uint8_t, max_bytes + HedgedNonce::extra_bytes>> buffer;
  const auto drawn = std::span{buffer}.first(curve().scalars().bytes() + HedgedNonce::extra_bytes);
  if (!hedged.draw(named_scheme,
                   {with_its_end(scheme), with_its_end(EVP_MD_get0_name(digest.algorithm())),
                    with_its_end(curve().parameters().name), key->encoded_private(key_buffer), message},
                   drawn)) {
    return false;
  }
  curve().scalar_from_random(drawn, nonce);
  return true;
}

}  // namespace meshcrypt::ecdsa
