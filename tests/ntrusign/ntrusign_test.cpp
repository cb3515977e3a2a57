// NTRUSign on every back end: the known answers and fresh signatures through EVP, and the arithmetic beneath them.
#include <algorithm>

#include "provider/backends/selector.hpp"
#include "provider/ntrusign/completion.hpp"
#include "provider/ntrusign/evp/bignums.hpp"
#include "provider/ntrusign/scheme.hpp"
#include "tests/rawkey/evp.hpp"

namespace meshcrypt::test {
namespace {

using ntrusign::Completion;
using ntrusign::Ntrusign127;
using ntrusign::Ntrusign439;

class Ntrusign : public BackendTest {};
MESHCRYPT_ON_EVERY_BACKEND(Ntrusign);

TEST_P(Ntrusign, GivesTheKnownAnswers) {
  for (const char* type : {Ntrusign127::name, Ntrusign439::name}) {
    const auto records = known_answers(type);
    ASSERT_GE(records.size(), 25);
    for (const Record& record : records) {
      SCOPED_TRACE(std::string{type} + ": " + record.text("Comment"));
      const Pkey key = import_public_key(library(), type, record.bytes("PublicKey"));
      ASSERT_EQ(key != nullptr, record.text("KeyResult") == "P") << take_errors();
      if (!key) {
        EXPECT_TRUE(raised(type));
        continue;
      }
      const Buffer message = record.bytes("Msg");
      EXPECT_EQ(verify_message(library(), key, message, record.bytes("Sig")), record.text("Result") == "P");
      take_errors();
      if (!record.has("PrivateKey")) continue;
      const Pkey private_key = import_private_key(library(), type, record.bytes("PrivateKey"));
      EXPECT_EQ(raw_public_key(private_key), record.bytes("PublicKey"));
      EXPECT_EQ(sign_message(library(), private_key, message), record.bytes("Sig"));
    }
  }
}

TEST_P(Ntrusign, FreshSignaturesVerify) {
  const bool is_first = GetParam() == fastest_backend();
  for (const char* type : {Ntrusign127::name, Ntrusign439::name}) {
    const Pkey key = is_first ? generate_key(library(), type) : sample_key(library(), type);
    ASSERT_TRUE(key) << take_errors();
    EXPECT_TRUE(fresh_signatures_verify(library(), key, slow_build ? 10 : 10000));
  }
}

template <std::size_t N>
void check_convolution(Backend backend) {
  using Poly = ntrusign::Polynomial<N>;
  Random random{N};
  std::array<Poly, 3> operands{};
  for (Poly& a : operands) std::generate_n(a.begin(), N, [&] { return random.next(); });
  const auto factors = std::span{operands}.subspan(1);

  std::array<Poly, 2> expected{};
  for (std::size_t k = 0; k < 2; ++k) {
    for (std::size_t i = 0; i < N; ++i) {
      for (std::size_t j = 0; j < N; ++j) expected[k][(i + j) % N] += unsigned{operands[0][i]} * factors[k][j];
    }
  }

  Poly untouched;
  untouched.fill(0xabcd);
  std::array products{untouched, untouched};
  const auto& convolve = kernels_of(backend).convolutions.of_length<N>();
  convolve(operands[0], factors.first(1), std::span{products}.first(1));
  EXPECT_EQ(products, (std::array{expected[0], untouched}));
  convolve(operands[0], factors, products);
  EXPECT_EQ(products, expected);
}

TEST_P(Ntrusign, ConvolvesAsTheDefinitionSays) {
  check_convolution<127>(GetParam());
  check_convolution<439>(GetParam());
}

template <class Set>
Completion complete(MutableBytes basis) {
  ntrusign::Bignums<ntrusign::integers_for_completion<Set>> integers;
  return ntrusign::complete_basis_vartime<Set>(integers, basis);
}

// The known keys come from exact arithmetic throughout.
template <class Set>
void check_completion() {
  Buffer previous;
  for (const Record& record : known_answers(Set::name)) {
    if (!record.has("PrivateKey") || record.bytes("PrivateKey") == previous) continue;
    previous = record.bytes("PrivateKey");
    for (const std::size_t offset : {std::size_t{0}, Set::basis_size}) {
      const Bytes expected = Bytes{previous}.subspan(offset, Set::basis_size);
      Buffer basis(Set::basis_size);
      std::copy_n(expected.begin(), 2 * Set::n, basis.begin());
      ASSERT_EQ(complete<Set>(basis), Completion::done);
      EXPECT_EQ(to_hex(basis), to_hex(expected));
      if (slow_build) return;
    }
  }
  EXPECT_FALSE(previous.empty());
}

TEST(NtrusignCompletion, ReproducesTheKnownKeys) {
  check_completion<Ntrusign127>();
  check_completion<Ntrusign439>();
}

class NtrusignKey : public testing::Test {
 protected:
  using Set = Ntrusign127;

  void expect_refusal(const char* type, Bytes key) {
    EXPECT_FALSE(import_private_key(library_, type, key));
    EXPECT_TRUE(raised("two distinct, valid bases"));
  }

  OSSL_LIB_CTX* library_ = meshcrypt_library(fastest_backend());
  Buffer key_ = raw_private_key(sample_key(library_, Set::name));
};

TEST_F(NtrusignKey, CannotComeFromPolynomialsWithACommonFactor) {
  std::copy_n(key_.begin(), Set::n, key_.begin() + Set::n);
  EXPECT_EQ(complete<Set>(MutableBytes{key_}.first(Set::basis_size)), Completion::impossible);
}

TEST_F(NtrusignKey, IsRefusedAfterAChangeToAnyPart) {
  for (std::size_t i = 0; i < key_.size(); i += Set::n) {
    Buffer changed = key_;
    changed[i] ^= 0x10;
    expect_refusal(Set::name, changed);
  }
}

TEST_F(NtrusignKey, IsRefusedWithTheSameBasisTwice) {
  std::copy_n(key_.begin(), Set::basis_size, key_.begin() + Set::basis_size);
  expect_refusal(Set::name, key_);
}

// Adding 1 to h adds (f, g) to (F, G). That keeps the determinant, and only lengthens the basis.
TEST_F(NtrusignKey, IsRefusedBeyondTheKeyBound) {
  key_[2 * Set::n] += 6;
  expect_refusal(Set::name, key_);
}

// Negating f and g negates F and G too, which spoils nothing but the count of ones.
TEST_F(NtrusignKey, IsRefusedUnlessTernary) {
  for (std::size_t i = 0; i < 2 * Set::n; ++i) key_[i] = static_cast<std::uint8_t>(-key_[i]);
  expect_refusal(Set::name, key_);
}

TEST_F(NtrusignKey, IsRefusedWithAPaddingBitSet) {
  Buffer key = raw_private_key(sample_key(library_, Ntrusign439::name));
  key.back() |= 1;
  expect_refusal(Ntrusign439::name, key);
}

TEST_F(NtrusignKey, TakesNoDigest) {
  const Pkey key = sample_key(library_, Set::name);
  const Buffer message(1000, 'm');
  EXPECT_TRUE(sign_message(library_, key, message, "SHA256").empty());
  EXPECT_TRUE(raised("hashes the message itself and cannot use SHA256"));

  const Buffer signature = sign_input(library_, key, message);
  EXPECT_EQ(signature, sign_message(library_, key, message));
  EXPECT_TRUE(verify_input(library_, key, message, signature));
}

}  // namespace
}  // namespace meshcrypt::test
