// XTR-DSA on every back end: the known answers and fresh signatures through EVP, and the arithmetic beneath them.
#include <openssl/ec.h>

#include "provider/backends/selector.hpp"
#include "provider/xtr/scheme.hpp"
#include "tests/rawkey/evp.hpp"
#include "tests/support/bignum.hpp"

namespace meshcrypt::test {
namespace {

using xtr::Xtr170;
using xtr::Xtr512;

class Xtr : public BackendTest {};
MESHCRYPT_ON_EVERY_BACKEND(Xtr);

template <class Set>
void check_signing_with_nonce(Backend backend, const Record& record) {
  typename xtr::Scheme<Set>::Signature made{};
  ASSERT_TRUE(xtr::Scheme<Set>{kernels_of(backend).xtr}
                  .try_sign(record.bytes("PrivateKey"), record.bytes("Digest"), record.bytes("Nonce"), made)
                  .declassify());
  const Buffer der = record.bytes("Sig");
  const std::uint8_t* next = der.data();
  const Handle<ECDSA_SIG, ECDSA_SIG_free> expected{d2i_ECDSA_SIG(nullptr, &next, static_cast<long>(der.size()))};
  EXPECT_EQ(Bignum{made.r}, Bignum{ECDSA_SIG_get0_r(expected.get())});
  EXPECT_EQ(Bignum{made.s}, Bignum{ECDSA_SIG_get0_s(expected.get())});
}

template <class Set>
void check_known_answers(Backend backend) {
  OSSL_LIB_CTX* library = meshcrypt_library(backend);
  const auto records = known_answers(Set::name);
  ASSERT_GE(records.size(), 30);
  for (const Record& record : records) {
    SCOPED_TRACE(std::string{Set::name} + ": " + record.text("Comment"));
    const Pkey key = import_public_key(library, Set::name, record.bytes("PublicKey"));
    ASSERT_EQ(key != nullptr, record.text("KeyResult") == "P") << take_errors();
    if (!key) {
      EXPECT_TRUE(raised(Set::name));
      continue;
    }
    const bool valid = record.text("Result") == "P";
    EXPECT_EQ(verify_input(library, key, record.bytes("Digest"), record.bytes("Sig")), valid);
    if (record.has("Msg")) {
      EXPECT_EQ(verify_message(library, key, record.bytes("Msg"), record.bytes("Sig")), valid);
    }
    if (record.has("PrivateKey")) {
      EXPECT_EQ(raw_public_key(import_private_key(library, Set::name, record.bytes("PrivateKey"))),
                record.bytes("PublicKey"));
    }
    if (record.has("Nonce")) check_signing_with_nonce<Set>(backend, record);
    take_errors();
  }
}

TEST_P(Xtr, GivesTheKnownAnswers) {
  check_known_answers<Xtr170>(GetParam());
  check_known_answers<Xtr512>(GetParam());
}

TEST_P(Xtr, FreshSignaturesVerify) {
  const int keys = slow_build ? 1 : 100;
  const int signatures = slow_build ? 5 : GetParam() == fastest_backend() ? 100 : 10;
  for (const char* type : {Xtr170::name, Xtr512::name}) {
    for (int i = 0; i < keys; ++i) {
      const Pkey key = generate_key(library(), type);
      ASSERT_TRUE(key) << take_errors();
      ASSERT_TRUE(fresh_signatures_verify(library(), key, signatures));
    }
  }
}

template <class Set>
std::string text_of(const xtr::Trace<Set>& x) {
  return to_hex(Bignum{x.first}.bytes(Set::coordinate_size)) + to_hex(Bignum{x.second}.bytes(Set::coordinate_size));
}

// The three ways to a power must agree with the portable ladder, which the known answers pin down.
template <class Set>
void check_powers(Backend backend) {
  constexpr std::size_t limbs = limbs_for(Set::q_bits);
  const auto& engine = kernels_of(backend).xtr.of<Set>();
  const auto table = std::make_unique<xtr::CombTable<Set>>();
  engine.build_table(*table);
  const Bignum q{xtr::modulo_q<Set>.modulus()};
  const auto ladder = [](const Bignum& k) {
    return kernels_of(Backend::portable).xtr.of<Set>().power_by_ladder(k.to_uint<limbs>());
  };

  Random random{Set::p_bits};
  std::vector<Bignum> scalars{1, 2, q - 1, q - 2, Bignum{1} << (Set::q_bits - 1), q >> 1};
  for (int i = 0; i < (slow_build ? 2 : 200); ++i) scalars.push_back(Bignum{random.bytes(Set::scalar_size)} % q);

  for (std::size_t i = 0; i < scalars.size(); ++i) {
    const Bignum& k = scalars[i];
    const auto key = ladder(k);
    EXPECT_EQ(text_of<Set>(engine.power_by_comb(*table, k.to_uint<limbs>())), text_of<Set>(key[1])) << k;
    EXPECT_TRUE(engine.is_valid_key_vartime(key)) << k;
    const Bignum& a = scalars[(i + 1) % scalars.size()];
    const Bignum& b = scalars[random.below(scalars.size())];
    EXPECT_EQ(text_of<Set>(engine.double_power_vartime(key, a.to_uint<limbs>(), b.to_uint<limbs>())),
              text_of<Set>(ladder((a + b * k) % q)[1]))
        << a << " + " << b << " * " << k;
  }
}

TEST_P(Xtr, PowersAgree) {
  check_powers<Xtr170>(GetParam());
  check_powers<Xtr512>(GetParam());
}

TEST_P(Xtr, RefusesTheNonceZero) {
  xtr::Scheme<Xtr170>::Signature signature{};
  const Buffer one = Bignum{1}.bytes(Xtr170::scalar_size);
  const Buffer q = Bignum{xtr::modulo_q<Xtr170>.modulus()}.bytes(Xtr170::scalar_size);
  EXPECT_FALSE(xtr::Scheme<Xtr170>{kernels_of(GetParam()).xtr}.try_sign(one, one, q, signature).declassify());
}

template <class Set>
void check_parameters() {
  const Bignum p{xtr::modulo_p<Set>.modulus()};
  const Bignum q{xtr::modulo_q<Set>.modulus()};
  EXPECT_EQ(p % 9, 2);
  EXPECT_EQ((p * p - p + 1) % q, 0);
  const Bignum a{xtr::Scalar<Set>::from_hex(Set::kernel_a)};
  const Bignum b{xtr::Scalar<Set>::from_hex(Set::kernel_b)};
  EXPECT_EQ((a + b * p) % q, 0);
  EXPECT_EQ(a * a + a * b + b * b, q);
}

TEST(XtrParameters, HaveTheRelationsThatValidationReliesOn) {
  check_parameters<Xtr170>();
  check_parameters<Xtr512>();
}

class XtrKey : public testing::Test {
 protected:
  OSSL_LIB_CTX* library_ = meshcrypt_library(fastest_backend());
  Pkey key_ = sample_key(library_, "xtr170");
  Buffer message_ = bytes_of("a message");
};

TEST_F(XtrKey, MustLieBetweenOneAndTheOrder) {
  const Bignum q{xtr::modulo_q<Xtr170>.modulus()};
  for (const Bignum& k : {Bignum{}, q, q + 1}) {
    EXPECT_FALSE(import_private_key(library_, "xtr170", k.bytes(Xtr170::scalar_size)));
    EXPECT_TRUE(raised("not from 1 to q - 1"));
  }
}

TEST_F(XtrKey, NeverRepeatsASignature) {
  EXPECT_NE(sign_message(library_, key_, message_), sign_message(library_, key_, message_));
}

TEST_F(XtrKey, SignsWithAnyDigest) {
  for (const char* name : {"SHA1", "SHA256", "SHA512", "SHA3-224"}) {
    const Buffer signature = sign_message(library_, key_, message_, name);
    Buffer digest(EVP_MAX_MD_SIZE);
    std::size_t size = 0;
    ASSERT_EQ(EVP_Q_digest(library_, name, nullptr, message_.data(), message_.size(), digest.data(), &size), 1);
    EXPECT_TRUE(verify_input(library_, key_, Bytes{digest}.first(size), signature)) << name;
    EXPECT_TRUE(verify_message(library_, key_, message_, signature, name)) << name;
    EXPECT_FALSE(verify_message(library_, key_, message_, signature, "SHA384")) << name;
  }
}

TEST_F(XtrKey, RefusesWhatCannotBeADigest) {
  EXPECT_TRUE(sign_message(library_, key_, message_, "SHAKE256").empty());
  EXPECT_TRUE(raised("no fixed length"));
  EXPECT_TRUE(sign_input(library_, key_, Buffer(65)).empty());
  EXPECT_TRUE(raised("a digest of 1 to 64 bytes, not 65"));
  EXPECT_TRUE(sign_input(library_, key_, {}).empty());
  EXPECT_TRUE(raised("a digest of 1 to 64 bytes, not 0"));

  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(library_, key_.get(), nullptr)};
  ASSERT_EQ(EVP_PKEY_sign_init(context.get()), 1);
  ASSERT_EQ(EVP_PKEY_CTX_set_signature_md(context.get(), EVP_sha256()), 1);
  Buffer signature(48);
  std::size_t size = signature.size();
  EXPECT_NE(EVP_PKEY_sign(context.get(), signature.data(), &size, message_.data(), message_.size()), 1);
  EXPECT_TRUE(raised("9 bytes, not 32"));
}

}  // namespace
}  // namespace meshcrypt::test
