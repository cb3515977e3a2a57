#include "cbke.h"

#include <meshcrypt.h>
#include <openssl/core_names.h>
#include <string.h>

const struct suite suite_1 = {"sect163k1", 21, 48, .point_at = 0, .subject_at = 22, .issuer_at = 30};
const struct suite suite_2 = {"sect283k1", 36, 74, .point_at = 37, .subject_at = 28, .issuer_at = 11};

static OSSL_PARAM octets(const char* name, const unsigned char* bytes, size_t size) {
  return OSSL_PARAM_construct_octet_string(name, (void*)bytes, size);
}

static OSSL_PARAM text(const char* name, const char* value) {
  return OSSL_PARAM_construct_utf8_string(name, (char*)value, 0);
}

static uint64_t number_at(const unsigned char* bytes, size_t size) {
  uint64_t number = 0;
  for (size_t i = 0; i < size; ++i) number = number << 8 | bytes[i];
  return number;
}

const char* fault_in(const struct trust* trust, const unsigned char* certificate, const unsigned char* address,
                     uint64_t now) {
  const struct suite* suite = trust->suite;
  if (memcmp(certificate + suite->issuer_at, trust->issuer, ADDRESS_SIZE) != 0) return "it has another issuer";
  if (memcmp(certificate + suite->subject_at, address, ADDRESS_SIZE) != 0) return "it is another device's";
  if (suite == &suite_1) return NULL;
  if (certificate[TYPE_AT] != IMPLICIT_TYPE || certificate[CURVE_AT] != SECT283K1 || certificate[HASH_AT] != AES_MMO) {
    return "its type, curve or hash is not suite 2's";
  }
  if ((certificate[USAGE_AT] & KEY_AGREEMENT) == 0) return "it is not for key agreement";
  const uint64_t start = number_at(certificate + START_AT, 5);
  const uint64_t lifetime = number_at(certificate + LIFETIME_AT, 4);
  if (now < start) return "it is not valid yet";
  return lifetime != UINT32_MAX && now - start > lifetime ? "it has expired" : NULL;
}

EVP_PKEY* reconstruct(const struct trust* trust, const unsigned char* certificate, const unsigned char* request_key,
                      const unsigned char* reply) {
  const struct suite* suite = trust->suite;
  size_t offset = suite->point_at;
  OSSL_PARAM params[] = {
      text(OSSL_PKEY_PARAM_GROUP_NAME, suite->curve),
      text(MESHCRYPT_PKEY_PARAM_ECQV_DIGEST, MESHCRYPT_DIGEST_AES_MMO),
      OSSL_PARAM_construct_size_t(MESHCRYPT_PARAM_ECQV_OFFSET, &offset),
      octets(MESHCRYPT_PKEY_PARAM_ECQV_CERT, certificate, suite->certificate_size),
      octets(MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB, trust->ca_point, suite->scalar_size + 1),
      reply == NULL ? OSSL_PARAM_construct_end() : octets(MESHCRYPT_PKEY_PARAM_ECQV_R, reply, suite->scalar_size),
      octets(MESHCRYPT_PKEY_PARAM_ECQV_REQUEST_PRIV, request_key, suite->scalar_size),
      OSSL_PARAM_END,
  };
  EVP_PKEY* key = NULL;
  EVP_PKEY_CTX* context = EVP_PKEY_CTX_new_from_name(trust->library, "EC", MESHCRYPT_QUERY_REQUIRE);
  if (context != NULL && EVP_PKEY_fromdata_init(context) == 1)
    EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, params);
  EVP_PKEY_CTX_free(context);
  return key;
}

/* The query requires meshcrypt, since another provider would ignore the scheme. Two blocks of the KDF are the key for
 * the MACs and then the link key. */
EVP_PKEY_CTX* start_exchange(const struct trust* trust, EVP_PKEY* key, const unsigned char* ephemeral_key,
                             struct hello* ours) {
  const size_t scalar_size = trust->suite->scalar_size;
  size_t derived_size = 2 * MMO_SIZE;
  const OSSL_PARAM settings[] = {
      text(MESHCRYPT_PARAM_SCHEME, MESHCRYPT_SCHEME_MQV),
      text(OSSL_EXCHANGE_PARAM_KDF_TYPE, OSSL_KDF_NAME_X963KDF),
      text(OSSL_EXCHANGE_PARAM_KDF_DIGEST, MESHCRYPT_DIGEST_AES_MMO),
      OSSL_PARAM_construct_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, &derived_size),
      ephemeral_key == NULL ? OSSL_PARAM_construct_end()
                            : octets(MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PRIV, ephemeral_key, scalar_size),
      OSSL_PARAM_END,
  };
  OSSL_PARAM request[] = {octets(MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB, ours->ephemeral, scalar_size + 1),
                          OSSL_PARAM_END};
  EVP_PKEY_CTX* exchange = EVP_PKEY_CTX_new_from_pkey(trust->library, key, MESHCRYPT_QUERY_REQUIRE);
  if (exchange != NULL && EVP_PKEY_derive_init_ex(exchange, settings) == 1 &&
      EVP_PKEY_CTX_get_params(exchange, request) == 1) {
    return exchange;
  }
  EVP_PKEY_CTX_free(exchange);
  return NULL;
}

/* Of the sender's role, both subjects and both ephemeral points, with the sender's first. */
static bool make_mac(const struct trust* trust, const unsigned char* key, bool from_initiator,
                     const struct hello* sender, const struct hello* receiver, unsigned char* mac) {
  const struct suite* suite = trust->suite;
  const size_t point_size = suite->scalar_size + 1;
  unsigned char message[1 + 2 * (ADDRESS_SIZE + MAX_POINT_SIZE)] = {from_initiator ? 2 : 3};
  unsigned char* points = message + 1 + 2 * ADDRESS_SIZE;
  memcpy(message + 1, sender->certificate + suite->subject_at, ADDRESS_SIZE);
  memcpy(message + 1 + ADDRESS_SIZE, receiver->certificate + suite->subject_at, ADDRESS_SIZE);
  memcpy(points, sender->ephemeral, point_size);
  memcpy(points + point_size, receiver->ephemeral, point_size);
  return EVP_Q_mac(trust->library, OSSL_MAC_NAME_HMAC, NULL, MESHCRYPT_DIGEST_AES_MMO, NULL, key, MMO_SIZE, message,
                   1 + 2 * (ADDRESS_SIZE + point_size), mac, MMO_SIZE, NULL) != NULL;
}

bool finish_exchange(const struct trust* trust, EVP_PKEY_CTX* exchange, bool initiated, const struct hello* ours,
                     const struct hello* theirs, struct outcome* outcome) {
  const OSSL_PARAM ephemeral[] = {
      octets(MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL, theirs->ephemeral, trust->suite->scalar_size + 1),
      OSSL_PARAM_END};
  unsigned char keys[2 * MMO_SIZE];
  size_t size = sizeof keys;
  EVP_PKEY* peer = reconstruct(trust, theirs->certificate, NULL, NULL);
  const bool done = peer != NULL && EVP_PKEY_derive_set_peer(exchange, peer) == 1 &&
                    EVP_PKEY_CTX_set_params(exchange, ephemeral) == 1 && EVP_PKEY_derive(exchange, keys, &size) == 1 &&
                    make_mac(trust, keys, initiated, ours, theirs, outcome->our_mac) &&
                    make_mac(trust, keys, !initiated, theirs, ours, outcome->expected_mac);
  if (done) memcpy(outcome->link_key, keys + MMO_SIZE, MMO_SIZE);
  OPENSSL_cleanse(keys, sizeof keys);
  EVP_PKEY_free(peer);
  return done;
}
