// Keys on our curves in DER: ECParameters and ECPrivateKey of SEC 1 (C.2 and C.4), and what containers hold of them.
#pragma once

#include "provider/ecdsa/evp/key.hpp"
#include "provider/glue/container.hpp"

namespace meshcrypt::ecdsa {

// The contents of the OID id-ecPublicKey, 1.2.840.10045.2.1.
inline constexpr std::array<std::uint8_t, 7> ec_public_key_oid{0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01};

// `out` is empty. Those that return false have raised an error.
void write_parameters(const Curve& curve, const DomainSettings& settings, der::Writer& out);
[[nodiscard]] bool write_point(const Key& key, der::Writer& out);
[[nodiscard]] bool write_private_key(const Key& key, der::Writer& out);
[[nodiscard]] bool write_container(Container container, const Key& key, der::Writer& out);

// An encoded key, of whatever curve, in pieces that point into the input.
struct KeyPieces {
  Bytes parameters;  // DER
  std::optional<Bytes> scalar;
  std::optional<Bytes> point;
};

// These give nothing unless the input is in the strict form that we write.
std::optional<KeyPieces> split_container(Container container, Bytes whole);
std::optional<KeyPieces> split_private_key(Bytes whole);

// If the parameters name one of our curves, or are exactly how we would spell it out, gives the empty key that curve.
// Otherwise it leaves the key empty. It returns false, with an error raised, only if memory runs out.
[[nodiscard]] bool read_parameters(Bytes parameters, Key& key);

}  // namespace meshcrypt::ecdsa
