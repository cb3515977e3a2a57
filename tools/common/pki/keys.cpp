#include "tools/common/pki/keys.hpp"

#include <fmt/core.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/rsa.h>

#include <array>
#include <cctype>
#include <charconv>

#include "tools/common/text/printable.hpp"
#include "tools/common/text/words.hpp"

namespace meshcrypt::tools {
namespace {

constexpr int default_rsa_bits = 3072;
constexpr int min_rsa_bits = 1024;
constexpr int max_rsa_bits = 8192;

// The name that the providers have for the curve, or nothing if none offers it. They are asked, because libcrypto's own
// list may lack the binary curves.
std::optional<std::string> find_curve(std::string name) {
  if (printable(name) != name) return std::nullopt;
  if (name == "secp256r1") name = SN_X9_62_prime256v1;
  if (name == "secp192r1") name = SN_X9_62_prime192v1;
  std::string nist = name;
  nist[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(nist[0])));
  if (const int nid = EC_curve_nist2nid(nist.c_str()); nid != NID_undef) name = OBJ_nid2sn(nid);

  constexpr std::string_view action = "look for a curve";
  const KeyContext context{require(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), action)};
  require(EVP_PKEY_fromdata_init(context.get()), action);
  std::array parameters{OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, name.data(), 0),
                        OSSL_PARAM_construct_end()};
  EVP_PKEY* imported = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &imported, EVP_PKEY_KEY_PARAMETERS, parameters.data()) != 1) {
    ERR_clear_error();
    return std::nullopt;
  }
  name = algorithm_name(*Key{imported});
  if (OBJ_length(OBJ_nid2obj(OBJ_sn2nid(name.c_str()))) == 0) {
    throw Error(name + " has no OID, so no certificate can name it; choose a curve such as sect283k1 or P-256");
  }
  return name;
}

int rsa_bits(std::string_view size) {
  if (size.empty()) return default_rsa_bits;
  if (size.starts_with('-') || size.starts_with(':')) size.remove_prefix(1);
  int bits = 0;
  if (std::from_chars(size.begin(), size.end(), bits).ptr != size.end() || bits < min_rsa_bits || bits > max_rsa_bits) {
    throw Error(fmt::format("an RSA key has from {} to {} bits, as in rsa2048", min_rsa_bits, max_rsa_bits));
  }
  return bits;
}

}  // namespace

Key generate_key(std::string_view algorithm) {
  const std::string action = "make a key of type " + in_quotes(algorithm);
  const auto start = [&](const char* type) {
    KeyContext context{require(EVP_PKEY_CTX_new_from_name(nullptr, type, nullptr), action)};
    require(EVP_PKEY_keygen_init(context.get()), action);
    return context;
  };

  const std::string lower = ascii_lowercase(algorithm);
  KeyContext context;
  if (is_one_of(
          lower,
          "xtr170 xtr512 ntrusign127 ntrusign439 bls12381-minsig bls12381-minpk zss-bls12381 ed25519 ed448 sm2")) {
    context = start(lower.c_str());
  } else if (lower == "sok-bls12381") {
    throw Error("sok-bls12381 cannot sign; `certgen sok-authority` and `certgen sok-extract` make its keys");
  } else if (lower.starts_with("rsa")) {
    context = start("RSA");
    require(EVP_PKEY_CTX_set_rsa_keygen_bits(context.get(), rsa_bits(lower.substr(3))), action);
  } else if (const std::optional<std::string> curve = find_curve(lower)) {
    context = start("EC");
    require(EVP_PKEY_CTX_set_group_name(context.get(), curve->c_str()), action);
  } else {
    throw Error("unknown algorithm " + in_quotes(algorithm) +
                "; choose a curve such as sect283k1 or P-256, xtr170, xtr512, ntrusign127, ntrusign439, "
                "bls12381-minsig, bls12381-minpk, zss-bls12381, ed25519, ed448, or RSA as in rsa3072");
  }
  EVP_PKEY* key = nullptr;
  require(EVP_PKEY_generate(context.get(), &key), "make a key");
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

std::optional<std::string> public_key_fault(EVP_PKEY* key) {
  ERR_clear_error();
  if (key == nullptr) return "public key is invalid or of an unknown type";
  // The full test of an RSA modulus refuses the small sizes, which are for weakness() to judge.
  if (EVP_PKEY_is_a(key, "RSA") == 1 && weakness(*key)) return std::nullopt;
  const KeyContext context{EVP_PKEY_CTX_new_from_pkey(nullptr, key, nullptr)};
  if (context && EVP_PKEY_public_check(context.get()) == 1) return std::nullopt;
  return "public key is invalid: " + take_openssl_errors();
}

EVP_PKEY& require_public_key(EVP_PKEY* key, const std::string& holder) {
  if (const std::optional<std::string> fault = public_key_fault(key)) throw Error(holder + ": its " + *fault);
  return *key;
}

const EVP_MD* signing_digest(const EVP_PKEY& key) {
  if (EVP_PKEY_is_a(&key, "SM2") == 1) return EVP_get_digestbyname("SM3");
  if (EVP_PKEY_is_a(&key, "EC") != 1 && EVP_PKEY_is_a(&key, "RSA") != 1) return nullptr;
  const int bits = EVP_PKEY_get_security_bits(&key);
  return bits >= 256 ? EVP_sha512() : bits >= 192 ? EVP_sha384() : EVP_sha256();
}

}  // namespace meshcrypt::tools
