#include "tests/certgen/forgery.hpp"

#include <openssl/ec.h>
#include <openssl/sha.h>

#include <array>
#include <vector>

#include "tools/common/pki/openssl.hpp"

namespace meshcrypt::forgery {
namespace {

using namespace tools;
using Number = Handle<BIGNUM, BN_free>;

constexpr std::string_view forging = "forge";

std::string element(int tag, bool constructed, const std::string& contents) {
  std::array<unsigned char, 8> header{};
  unsigned char* end = header.data();
  ASN1_put_object(&end, constructed ? 1 : 0, static_cast<int>(contents.size()), tag, V_ASN1_UNIVERSAL);
  return std::string(header.data(), end) + contents;
}

std::string bit_string(const std::string& bytes) { return element(V_ASN1_BIT_STRING, false, '\0' + bytes); }

std::string sequence_of(const std::vector<std::string>& elements) {
  std::string contents;
  for (const std::string& each : elements) contents += each;
  return element(V_ASN1_SEQUENCE, true, contents);
}

std::vector<std::string> elements_of(const std::string& sequence) {
  const unsigned char* next = byte_data(sequence);
  ASN1_SEQUENCE_ANY* parsed =
      require(d2i_ASN1_SEQUENCE_ANY(nullptr, &next, static_cast<long>(sequence.size())), forging);
  std::vector<std::string> elements;
  while (const Handle<ASN1_TYPE, ASN1_TYPE_free> each{sk_ASN1_TYPE_shift(parsed)}) {
    elements.push_back(to_der(i2d_ASN1_TYPE, *each));
  }
  sk_ASN1_TYPE_free(parsed);
  return elements;
}

std::string oid(int nid) { return to_der(i2d_ASN1_OBJECT, *require(OBJ_nid2obj(nid), forging)); }

}  // namespace

std::string key_at_infinity(const std::string& curve) {
  return sequence_of(
      {sequence_of({oid(NID_X9_62_id_ecPublicKey), oid(OBJ_sn2nid(curve.c_str()))}), bit_string(std::string(1, '\0'))});
}

std::string signature(const std::string& curve, const std::string& message) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(byte_data(message), message.size(), digest.data());
  const Number e{require(BN_bin2bn(digest.data(), digest.size(), nullptr), forging)};

  const Handle<EC_GROUP, EC_GROUP_free> group{require(EC_GROUP_new_by_curve_name(OBJ_sn2nid(curve.c_str())), forging)};
  const Handle<EC_POINT, EC_POINT_free> point{require(EC_POINT_new(group.get()), forging)};
  const Handle<BN_CTX, BN_CTX_free> scratch{require(BN_CTX_new(), forging)};
  Number r{require(BN_new(), forging)};
  require(EC_POINT_mul(group.get(), point.get(), e.get(), nullptr, nullptr, scratch.get()), forging);
  require(EC_POINT_get_affine_coordinates(group.get(), point.get(), r.get(), nullptr, scratch.get()), forging);
  require(BN_nnmod(r.get(), r.get(), EC_GROUP_get0_order(group.get()), scratch.get()), forging);

  const Handle<ECDSA_SIG, ECDSA_SIG_free> pair{require(ECDSA_SIG_new(), forging)};
  require(ECDSA_SIG_set0(pair.get(), r.release(), BN_dup(BN_value_one())), forging);
  return to_der(i2d_ECDSA_SIG, *pair);
}

std::string with_key_at_infinity(const std::string& curve, const std::string& object) {
  std::vector<std::string> parts = elements_of(object);
  std::vector<std::string> body = elements_of(parts.at(0));
  // In a request (RFC 2986) and in a version 3 certificate (RFC 5280), only attributes or extensions follow the key.
  body.at(body.size() - 2) = key_at_infinity(curve);
  parts[0] = sequence_of(body);
  return sequence_of(parts);
}

std::string signed_again(const std::string& object, const std::function<std::string(const std::string&)>& sign) {
  std::vector<std::string> parts = elements_of(object);
  parts.at(2) = bit_string(sign(parts[0]));
  return sequence_of(parts);
}

}  // namespace meshcrypt::forgery
