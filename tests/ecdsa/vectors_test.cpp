// The OpenSSL Project's EVP test data, which includes RFC 6979's and NIST's values.
#include <openssl/decoder.h>
#include <openssl/err.h>

#include "tests/ecdsa/evp.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {
namespace {

class Runner {
 public:
  // Curves that are handed on do not depend on the back end, so one run of them is enough.
  Runner(Evp evp, bool other_curves_too) : evp_(std::move(evp)), other_curves_too_(other_curves_too) {}

  // Returns the number of cases run on our curves.
  int run(const std::vector<Record>& records) {
    for (const Record& record : records) {
      SCOPED_TRACE("line " + std::to_string(record.line));
      if (record.has("Availablein") && record.text("Availablein") == "fips") continue;
      for (const char* kind : {"PrivateKey", "PublicKey"}) {
        if (record.has(kind)) keys_[record.text(kind)] = read_key(record.pem);
      }
      if (const auto succeeded = run_case(record)) {
        EXPECT_EQ(*succeeded, !record.has("Result")) << take_errors();
        if (record.has("Reason")) expect_reason(record.text("Reason"));
      }
      take_errors();
    }
    return served_;
  }

 private:
  // One decoder serves the whole file: making one takes far longer than reading a key.
  Pkey read_key(const std::string& pem) {
    const auto* data = reinterpret_cast<const std::uint8_t*>(pem.data());
    std::size_t size = pem.size();
    OSSL_DECODER_from_data(decoder_.get(), &data, &size);
    return Pkey{std::exchange(decoded_, nullptr)};
  }

  // OpenSSL's own runner looks at the first error.
  static void expect_reason(const std::string& reason) {
    EXPECT_STREQ(ERR_reason_error_string(ERR_peek_error()), reason.c_str());
  }

  static Params controls(const Record& record) {
    Params params;
    for (const std::string& control : record.all("Ctrl")) {
      if (control == "ecdh_cofactor_mode:1") {
        params.add(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, 1);
      } else {
        EXPECT_TRUE(control.starts_with("digest:")) << control;
        params.add(OSSL_SIGNATURE_PARAM_DIGEST, control.substr(control.find(':') + 1));
      }
    }
    if (record.has("NonceType")) params.add("nonce-type", 1);
    return params;
  }

  // Nothing if the record is not a case, or not one to run.
  std::optional<bool> run_case(const Record& record) {
    const auto kinds = {"Key", "Derive", "Sign", "Verify"};
    const auto* kind = std::ranges::find_if(kinds, [&](const char* name) { return record.has(name); });
    if (kind == kinds.end()) return std::nullopt;
    const Pkey& key = keys_.at(record.text(*kind));
    std::array<char, 64> group{};
    EVP_PKEY_get_group_name(key.get(), group.data(), group.size(), nullptr);
    const bool served = std::ranges::count(our_curves, std::string_view{group.data()}) != 0;
    // A handed-on curve has RFC 6979 only if OpenSSL does.
    if (!served && (!other_curves_too_ || (record.has("NonceType") && OpenSSL_version_num() < 0x30200000)))
      return std::nullopt;
    served_ += served ? 1 : 0;

    if (record.has("Derive")) {
      const bool validate = record.has("PeerKeyValidate");
      const auto secret =
          evp_.derive(key, keys_.at(record.text(validate ? "PeerKeyValidate" : "PeerKey")), controls(record), validate);
      return secret && (!record.has("SharedSecret") || secret == record.bytes("SharedSecret"));
    }
    const Buffer input = record.has("Input") ? record.bytes("Input") : Buffer{};
    if (record.has("Sign")) return evp_.sign(key, input, controls(record)).has_value();
    if (record.has("Verify")) return evp_.verify(key, input, record.bytes("Output"), controls(record));
    if (record.has("DigestSign")) {
      const auto signature = evp_.sign_message(key, record.text("DigestSign").c_str(), input, controls(record));
      return signature == (record.has("Output") ? record.bytes("Output") : Buffer{});
    }
    const std::string& hash = record.text(record.has("DigestVerify") ? "DigestVerify" : "OneShotDigestVerify");
    return evp_.verify_message(key, hash.c_str(), input, record.has("Output") ? record.bytes("Output") : Buffer{});
  }

  Evp evp_;
  bool other_curves_too_;
  EVP_PKEY* decoded_ = nullptr;
  Handle<OSSL_DECODER_CTX, OSSL_DECODER_CTX_free> decoder_{
      OSSL_DECODER_CTX_new_for_pkey(&decoded_, nullptr, nullptr, "EC", 0, evp_.library(), nullptr)};
  std::map<std::string, Pkey> keys_;
  int served_ = 0;
};

class Vectors : public EvpTest {
 protected:
  static void run(const std::string& file, int at_least) {
    const auto records = read_outside_vectors("openssl/" + file);
    if (!records) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
    EXPECT_GE((Runner{ours(), !slow_build && GetParam() == Backend::portable}.run(*records)), at_least);
  }
};

TEST_P(Vectors, CofactorEcdh) { run("evppkey_ecc.txt", 108); }
TEST_P(Vectors, Ecdh) { run("evppkey_ecdh.txt", 36); }
TEST_P(Vectors, Ecdsa) { run("evppkey_ecdsa.txt", 1); }
TEST_P(Vectors, Rfc6979) { run("evppkey_ecdsa_rfc6979.txt", 300); }

MESHCRYPT_ON_EVERY_BACKEND(Vectors);

}  // namespace
}  // namespace meshcrypt::test
