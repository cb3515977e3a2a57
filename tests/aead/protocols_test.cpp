// The ciphers under their real callers, against a peer that has only the default provider. tests/cli/ciphers.bats does
// the same with the openssl command, and there logs which provider each call reaches.
#include <openssl/cms.h>
#include <openssl/ssl.h>

#include "tests/aead/session.hpp"

namespace meshcrypt::test {
namespace {

using Bio = Handle<BIO, BIO_free>;

struct Protocol {
  int version;
  const char* suite;
  std::size_t key_size;
  const char* mode = "GCM";
};

// One end of a connection whose wire is memory. The server has a new self-signed certificate.
class Endpoint {
 public:
  Endpoint(OSSL_LIB_CTX* library, const Protocol& protocol, bool server)
      : context_(SSL_CTX_new_ex(library, nullptr, protocol.version == DTLS1_2_VERSION ? DTLS_method() : TLS_method())) {
    fetch_cipher(library, protocol.key_size, protocol.mode);
    require(SSL_CTX_set_min_proto_version(context_.get(), protocol.version) == 1 &&
            SSL_CTX_set_max_proto_version(context_.get(), protocol.version) == 1);
    const auto set_suite = protocol.version == TLS1_3_VERSION ? SSL_CTX_set_ciphersuites : SSL_CTX_set_cipher_list;
    require(set_suite(context_.get(), protocol.suite));
    SSL_CTX_set_security_level(context_.get(), 0);  // later releases bar 8-byte tags above it
    if (server) add_certificate(library);
    ssl_.reset(SSL_new(context_.get()));
    SSL_set_bio(get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    SSL_set_options(get(), SSL_OP_NO_QUERY_MTU);
    SSL_set_mtu(get(), 1500);
    (server ? SSL_set_accept_state : SSL_set_connect_state)(get());
  }

  [[nodiscard]] SSL* get() const { return ssl_.get(); }

  [[nodiscard]] Buffer take_output() const {
    Buffer wire(BIO_ctrl_pending(SSL_get_wbio(get())));
    BIO_read(SSL_get_wbio(get()), wire.data(), static_cast<int>(wire.size()));
    return wire;
  }

  void give_input(const Buffer& wire) const {
    BIO_write(SSL_get_rbio(get()), wire.data(), static_cast<int>(wire.size()));
  }

  [[nodiscard]] Buffer send(const Buffer& data) const {
    require(SSL_write(get(), data.data(), static_cast<int>(data.size())));
    return take_output();
  }

  // The data, and SSL_get_error()'s verdict.
  [[nodiscard]] std::pair<Buffer, int> receive(const Buffer& wire) const {
    give_input(wire);
    Buffer data(16384);
    const int size = SSL_read(get(), data.data(), static_cast<int>(data.size()));
    data.resize(std::max(size, 0));
    return {data, SSL_get_error(get(), size)};
  }

 private:
  void add_certificate(OSSL_LIB_CTX* library) const {
    const Pkey key{EVP_PKEY_Q_keygen(library, nullptr, "EC", "P-256")};
    const Handle<X509, X509_free> certificate{X509_new_ex(library, nullptr)};
    X509_gmtime_adj(X509_getm_notBefore(certificate.get()), 0);
    X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 60);
    require(X509_set_pubkey(certificate.get(), key.get()));
    require(X509_sign(certificate.get(), key.get(), EVP_sha256()));
    require(SSL_CTX_use_cert_and_key(context_.get(), certificate.get(), key.get(), nullptr, 1));
  }

  Handle<SSL_CTX, SSL_CTX_free> context_;
  Handle<SSL, SSL_free> ssl_;
};

class Protocols : public BackendTest {
 protected:
  // Data goes both ways. Then a damaged record reaches us, which ends TLS and which DTLS drops.
  void converse(const Protocol& protocol, bool we_serve) {
    const Endpoint ours{library(), protocol, we_serve};
    const Endpoint stock{stock_library(), protocol, !we_serve};
    for (int flight = 0; flight < 4; ++flight) {
      SSL_do_handshake(ours.get());
      stock.give_input(ours.take_output());
      SSL_do_handshake(stock.get());
      ours.give_input(stock.take_output());
    }
    ASSERT_TRUE(SSL_is_init_finished(ours.get()) && SSL_is_init_finished(stock.get())) << take_errors();
    EXPECT_STREQ(SSL_get_cipher_name(ours.get()), protocol.suite);

    for (const std::size_t size : {1, 64, 1400, 16384}) {
      const Buffer data = random.bytes(size);
      EXPECT_EQ(stock.receive(ours.send(data)), std::pair(data, SSL_ERROR_NONE));
      EXPECT_EQ(ours.receive(stock.send(data)), std::pair(data, SSL_ERROR_NONE));
    }

    const Buffer data = random.bytes(100);
    Buffer damaged = stock.send(data);
    damaged.back() ^= 1;
    const bool datagrams = protocol.version == DTLS1_2_VERSION;
    EXPECT_EQ(ours.receive(damaged), std::pair(Buffer{}, datagrams ? SSL_ERROR_WANT_READ : SSL_ERROR_SSL));
    EXPECT_EQ(take_errors().empty(), datagrams);
    if (datagrams) {
      EXPECT_EQ(ours.receive(stock.send(data)), std::pair(data, SSL_ERROR_NONE));
    }
  }

  Random random{7};
};

TEST_P(Protocols, Tls12) {
  converse({TLS1_2_VERSION, "ECDHE-ECDSA-AES128-GCM-SHA256", 16}, true);
  converse({TLS1_2_VERSION, "ECDHE-ECDSA-AES256-GCM-SHA384", 32}, false);
}

TEST_P(Protocols, Tls13) {
  converse({TLS1_3_VERSION, "TLS_AES_128_GCM_SHA256", 16}, false);
  converse({TLS1_3_VERSION, "TLS_AES_256_GCM_SHA384", 32}, true);
}

TEST_P(Protocols, Dtls12) {
  converse({DTLS1_2_VERSION, "ECDHE-ECDSA-AES128-GCM-SHA256", 16}, true);
  converse({DTLS1_2_VERSION, "ECDHE-ECDSA-AES256-GCM-SHA384", 32}, false);
}

TEST_P(Protocols, CcmSuites) {
  for (const int version : {TLS1_2_VERSION, DTLS1_2_VERSION}) {
    converse({version, "ECDHE-ECDSA-AES128-CCM", 16, "CCM"}, true);
    converse({version, "ECDHE-ECDSA-AES256-CCM8", 32, "CCM"}, false);
  }
  converse({TLS1_3_VERSION, "TLS_AES_128_CCM_SHA256", 16, "CCM"}, true);
  converse({TLS1_3_VERSION, "TLS_AES_128_CCM_8_SHA256", 16, "CCM"}, false);
}

TEST_P(Protocols, Gmac) {
  Envelope envelope = random_envelope(random, 24, 20);
  envelope.aad = random.bytes(1000);
  const OSSL_PARAM params[] = {OSSL_PARAM_utf8_string("properties", const_cast<char*>("provider=meshcrypt"), 18),
                               OSSL_PARAM_utf8_string("cipher", const_cast<char*>("AES-192-GCM"), 11),
                               OSSL_PARAM_octet_string("iv", envelope.iv.data(), envelope.iv.size()), OSSL_PARAM_END};
  Buffer tag(16);
  ASSERT_NE(EVP_Q_mac(library(), "GMAC", nullptr, nullptr, params, envelope.key.data(), envelope.key.size(),
                      envelope.aad.data(), envelope.aad.size(), tag.data(), tag.size(), nullptr),
            nullptr)
      << take_errors();
  EXPECT_EQ(tag, envelope.seal(stock_library(), {}).second);
}

Buffer contents_of(const Bio& memory) {
  const std::uint8_t* data = nullptr;
  const long size = BIO_get_mem_data(memory.get(), &data);
  return {data, data + size};
}

using Cms = Handle<CMS_ContentInfo, CMS_ContentInfo_free>;

// AuthEnvelopedData in DER, for the holder of a symmetric key.
Buffer cms_seal(OSSL_LIB_CTX* library, const Buffer& key, const Buffer& text) {
  const CipherHandle cipher = fetch_cipher(library, 32);
  const Cms message{CMS_AuthEnvelopedData_create_ex(cipher.get(), library, nullptr)};
  const auto given_away = [](const Buffer& bytes) {
    return static_cast<std::uint8_t*>(OPENSSL_memdup(bytes.data(), bytes.size()));
  };
  require(CMS_add0_recipient_key(message.get(), NID_undef, given_away(key), key.size(), given_away({1}), 1, nullptr,
                                 nullptr, nullptr) != nullptr);
  const Bio in{BIO_new_mem_buf(text.data(), static_cast<int>(text.size()))};
  const Bio out{BIO_new(BIO_s_mem())};
  require(CMS_set_detached(message.get(), 0));
  require(CMS_final(message.get(), in.get(), nullptr, CMS_BINARY));
  require(i2d_CMS_bio(out.get(), message.get()));
  return contents_of(out);
}

std::optional<Buffer> cms_open(OSSL_LIB_CTX* library, Buffer key, const Buffer& der) {
  const Cms message{CMS_ContentInfo_new_ex(library, nullptr)};
  CMS_ContentInfo* target = message.get();
  const std::uint8_t* cursor = der.data();
  require(d2i_CMS_ContentInfo(&target, &cursor, static_cast<long>(der.size())) != nullptr);
  require(CMS_decrypt_set1_key(target, key.data(), key.size(), nullptr, 0));
  const Bio out{BIO_new(BIO_s_mem())};
  if (CMS_decrypt(target, nullptr, nullptr, nullptr, out.get(), CMS_BINARY) != 1) return std::nullopt;
  return contents_of(out);
}

TEST_P(Protocols, Cms) {
  const Buffer key = random.bytes(32);
  const Buffer text = random.bytes(5000);
  EXPECT_EQ(cms_open(stock_library(), key, cms_seal(library(), key, text)), text);
  Buffer der = cms_seal(stock_library(), key, text);
  EXPECT_EQ(cms_open(library(), key, der), text);
  der.back() ^= 1;  // the tag comes last
  EXPECT_EQ(cms_open(library(), key, der), std::nullopt);
}

MESHCRYPT_ON_EVERY_BACKEND(Protocols);

}  // namespace
}  // namespace meshcrypt::test
