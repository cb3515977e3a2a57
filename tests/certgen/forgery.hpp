// Certificates, requests and signatures under the public key at infinity, whose private key is 0. All bytes are DER.
#pragma once

#include <functional>
#include <string>

namespace meshcrypt::forgery {

// The SubjectPublicKeyInfo. `curve` is OpenSSL's short name.
std::string key_at_infinity(const std::string& curve);

// ECDSA with SHA-256. With Q at infinity the verifier computes only (e/s)G, so r = x(eG) mod n and s = 1 will do.
std::string signature(const std::string& curve, const std::string& message);

// The certificate or request with its key at infinity, and its signature as it was.
std::string with_key_at_infinity(const std::string& curve, const std::string& object);

// The certificate, request or CRL with the signature that `sign` makes of its body.
std::string signed_again(const std::string& object, const std::function<std::string(const std::string&)>& sign);

}  // namespace meshcrypt::forgery
