// Other people's vectors: RFC 9380's, the curves draft's, and the signatures of Algorand's bls_sigs_ref.
#include <openssl/core_names.h>

#include <fstream>
#include <iomanip>

#include "provider/pairing/expander.hpp"
#include "tests/pairing/arithmetic.hpp"
#include "tests/pairing/evp.hpp"

namespace meshcrypt::test {
namespace {

class PlainSha256 {
 public:
  using Buffer = std::array<std::uint8_t, 32>;
  bool begin() { return EVP_DigestInit(context_.get(), EVP_sha256()) == 1; }
  bool update(Bytes data) { return EVP_DigestUpdate(context_.get(), data.data(), data.size()) == 1; }
  bool finish(Buffer& digest) { return EVP_DigestFinal(context_.get(), digest.data(), nullptr) == 1; }

 private:
  DigestContext context_{EVP_MD_CTX_new()};
};

// Every string that has this name in a JSON file with one member on a line.
std::vector<std::string> members(const std::string& file, const std::string& name) {
  std::vector<std::string> values;
  std::ifstream in{outside_vector_path("rfc9380/" + file).value_or("")};
  for (std::string word; in >> word;) {
    if (word == '"' + name + "\":") in >> std::quoted(values.emplace_back());
  }
  return values;
}

class PairingVectors : public CurveTest {
 protected:
  void SetUp() override {
    CurveTest::SetUp();
    if (!outside_vector_path("")) GTEST_SKIP() << "MESHCRYPT_VECTORS is not set";
  }

  template <class G>
  static void check_hashes(const std::string& file) {
    const G& group = curve().group<G>();
    const auto text_of = [&](typename G::Element element) {
      std::string text;
      for (const Fp& part : pairing::parts_of(element)) {
        const Bignum number{pairing::number_of(curve().tower.field.base, part)};
        text += (text.empty() ? "0x" : ",0x") + to_hex(number.bytes(Fp::bytes));
      }
      return text;
    };
    const auto messages = members(file, "msg"), xs = members(file, "x"), ys = members(file, "y");
    ASSERT_EQ(messages.size(), 5);
    for (std::size_t i = 0; i < messages.size(); ++i) {
      typename G::Uniform uniform;
      ASSERT_TRUE(pairing::Expander<PlainSha256>{}.expand(bytes_of(messages[i]), members(file, "dst").at(0), uniform));
      const auto [x, y] = group.normal(group.hash(uniform));
      EXPECT_EQ(text_of(x), xs.at(3 * i)) << file;  // the other two are the map's points
      EXPECT_EQ(text_of(y), ys.at(3 * i)) << file;
    }
  }

  // By the KeyGen of an earlier draft, which does not hash its salt.
  Buffer key_of_seed(const std::string& seed) const {
    const Handle<EVP_KDF, EVP_KDF_free> hkdf{EVP_KDF_fetch(stock_library(), "HKDF", nullptr)};
    const Handle<EVP_KDF_CTX, EVP_KDF_CTX_free> context{EVP_KDF_CTX_new(hkdf.get())};
    const Buffer salt = bytes_of("BLS-SIG-KEYGEN-SALT-"), padded = from_hex(seed + "00"), info{0, 48};
    char digest[] = "SHA256";
    const OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string(OSSL_KDF_PARAM_DIGEST, digest, 0),
                                 octets(OSSL_KDF_PARAM_SALT, salt), octets(OSSL_KDF_PARAM_KEY, padded),
                                 octets(OSSL_KDF_PARAM_INFO, info), OSSL_PARAM_END};
    Buffer number(48);
    EXPECT_EQ(EVP_KDF_derive(context.get(), number.data(), number.size(), params), 1);
    return (Bignum{number} % r_).bytes(pairing::scalar_size);
  }
};
MESHCRYPT_ON_EVERY_BACKEND(PairingVectors);

TEST_P(PairingVectors, ExpandAndHashAsRfc9380Does) {
  const std::string file = "expand_message_xmd_SHA256_38.json";
  const auto messages = members(file, "msg"), outputs = members(file, "uniform_bytes");
  ASSERT_EQ(messages.size(), 10);
  for (std::size_t i = 0; i < messages.size(); ++i) {
    Buffer out(outputs.at(i).size() / 2);
    ASSERT_TRUE(pairing::Expander<PlainSha256>{}.expand(bytes_of(messages[i]), members(file, "DST").at(0), out));
    EXPECT_EQ(to_hex(out), outputs[i]);
  }
  check_hashes<G1>("BLS12381G1_XMD_SHA-256_SSWU_RO_.json");
  check_hashes<G2>("BLS12381G2_XMD_SHA-256_SSWU_RO_.json");
}

TEST_P(PairingVectors, PairTheGeneratorsToTheCubeOfTheDraftsValue) {
  const Record record = read_outside_vectors("cfrg/bls12_381_pairing.txt").value_or(std::vector<Record>{}).at(0);
  const auto p = curve().g1.law.lift(curve().g1.generator);
  const auto q = curve().g2.law.lift(curve().g2.generator);
  EXPECT_EQ(hex_of(curve().g1, p), record.text("G1"));
  EXPECT_EQ(hex_of(curve().g2, q), record.text("G2"));
  Fp12 value;
  for (std::size_t i = 0; i < 12; ++i) {
    const Fp number = Fp::from_bytes(record.bytes("e" + std::to_string(i)));
    value[i / 6][i / 2 % 3][i % 2] = pairing::element_of(curve().tower.field.base, number);
  }
  EXPECT_EQ(hex_of(pair(p, q)), hex_of(power(value, 3)));
}

// Signing is deterministic, so it checks every byte. A slow build verifies only each file's first.
TEST_P(PairingVectors, SignAsTheReferenceDoes) {
  int count = 0;
  for (const std::string group : {"g1", "g2"}) {
    std::map<std::string, Pkey> keys;
    for (const std::string scheme : {"basic", "aug", "pop", "proof"}) {
      std::string name = scheme == "proof" ? "bls_sigs_ref/pop_" : "bls_sigs_ref/sig_";
      name.append(group).append(scheme == "proof" ? "" : '_' + scheme).append(".txt");
      std::ifstream in{outside_vector_path(name).value_or("")};
      int line = 1;
      for (std::string text, seed, signature; in >> text >> seed >> signature; ++count, ++line) {
        Pkey& key = keys[seed];
        if (!key) key = import_private_key(library(), bls_type(group == "g1"), key_of_seed(seed));
        const Buffer message = scheme == "proof" ? Buffer{} : from_hex(text);
        ASSERT_EQ(to_hex(bls_sign(library(), key, scheme, message)), signature) << name << ':' << line;
        if (slow_build && line > 1) continue;
        ASSERT_TRUE(bls_verify(library(), key, scheme, message, from_hex(signature))) << name << ':' << line;
      }
    }
  }
  EXPECT_EQ(count, 272);
}

}  // namespace
}  // namespace meshcrypt::test
