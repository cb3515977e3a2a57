#include "tools/common/keys.hpp"

#include <openssl/ec.h>
#include <openssl/rsa.h>

#include <array>
#include <charconv>
#include <vector>

#include "tools/common/text.hpp"

namespace meshcrypt::tools {
namespace {

constexpr int default_rsa_bits = 3072;
constexpr int min_rsa_bits = 1024;
constexpr int max_rsa_bits = 8192;

// Null if there is none. The two Oakley groups have no OID, so no certificate can name them.
const char* find_curve(std::string_view lower) {
  if (lower == "secp256r1") return SN_X9_62_prime256v1;
  if (lower == "secp192r1") return SN_X9_62_prime192v1;
  std::vector<EC_builtin_curve> curves(EC_get_builtin_curves(nullptr, 0));
  EC_get_builtin_curves(curves.data(), curves.size());
  for (const EC_builtin_curve& curve : curves) {
    if (OBJ_length(OBJ_nid2obj(curve.nid)) == 0) continue;
    for (const char* name : {OBJ_nid2sn(curve.nid), EC_curve_nid2nist(curve.nid)}) {
      if (name != nullptr && ascii_lowercase(name) == lower) return OBJ_nid2sn(curve.nid);
    }
  }
  return nullptr;
}

int rsa_bits(std::string_view size) {
  if (size.empty()) return default_rsa_bits;
  if (size.starts_with('-') || size.starts_with(':')) size.remove_prefix(1);
  int bits = 0;
  if (std::from_chars(size.begin(), size.end(), bits).ptr != size.end() || bits < min_rsa_bits || bits > max_rsa_bits) {
    throw Error("an RSA key has from " + std::to_string(min_rsa_bits) + " to " + std::to_string(max_rsa_bits) +
                " bits, as in rsa2048");
  }
  return bits;
}

KeyContext start_generation(std::string_view algorithm) {
  const std::string action = "make a key of type " + in_quotes(algorithm);
  const auto start = [&](const char* type) {
    KeyContext context{require(EVP_PKEY_CTX_new_from_name(nullptr, type, nullptr), action)};
    require(EVP_PKEY_keygen_init(context.get()), action);
    return context;
  };

  const std::string lower = ascii_lowercase(algorithm);
  for (const char* type : {"xtr170", "xtr512", "ntrusign127", "ntrusign439", "ed25519", "ed448", "sm2"}) {
    if (lower == type) return start(type);
  }
  if (lower.starts_with("rsa")) {
    KeyContext context = start("RSA");
    require(EVP_PKEY_CTX_set_rsa_keygen_bits(context.get(), rsa_bits(lower.substr(3))), action);
    return context;
  }
  if (const char* curve = find_curve(lower)) {
    KeyContext context = start("EC");
    require(EVP_PKEY_CTX_set_group_name(context.get(), curve), action);
    return context;
  }
  throw Error("unknown algorithm " + in_quotes(algorithm) +
              "; choose a curve such as sect283k1 or P-256, xtr170, xtr512, ntrusign127, ntrusign439, ed25519, ed448, "
              "or RSA as in rsa3072");
}

}  // namespace

Key generate_key(std::string_view algorithm) {
  EVP_PKEY* key = nullptr;
  require(EVP_PKEY_generate(start_generation(algorithm).get(), &key), "make a key");
  return Key{key};
}

std::string algorithm_name(const EVP_PKEY& key) {
  if (EVP_PKEY_is_a(&key, "RSA") == 1) return "rsa" + std::to_string(EVP_PKEY_get_bits(&key));
  std::array<char, 64> curve{};
  if (EVP_PKEY_is_a(&key, "EC") == 1 && EVP_PKEY_get_group_name(&key, curve.data(), curve.size(), nullptr) == 1) {
    return curve.data();
  }
  const char* type = EVP_PKEY_get0_type_name(&key);
  return type != nullptr ? ascii_lowercase(type) : "unknown";
}

std::optional<std::string> weakness(const EVP_PKEY& key) {
  const std::string name = algorithm_name(key);
  if (name.starts_with("ntrusign")) {
    return name + " is broken: every signature leaks part of the private key, and published attacks recover it";
  }
  const int bits = EVP_PKEY_get_security_bits(&key);
  if (bits >= min_security_bits) return std::nullopt;
  return name + " gives " + (bits > 0 ? "about " + std::to_string(bits) : "under 80") +
         " bits of security, and less than " + std::to_string(min_security_bits) +
         " is too close to what a well-funded attacker can break";
}

const EVP_MD* signing_digest(const EVP_PKEY& key) {
  if (EVP_PKEY_is_a(&key, "SM2") == 1) return EVP_get_digestbyname("SM3");
  if (EVP_PKEY_is_a(&key, "EC") != 1 && EVP_PKEY_is_a(&key, "RSA") != 1) return nullptr;
  const int bits = EVP_PKEY_get_security_bits(&key);
  return bits >= 256 ? EVP_sha512() : bits >= 192 ? EVP_sha384() : EVP_sha256();
}

}  // namespace meshcrypt::tools
