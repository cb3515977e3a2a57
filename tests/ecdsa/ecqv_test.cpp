// Implicit certificates through EVP. answers_test.cpp has the known answers.
#include <meshcrypt.h>

#include "tests/ec/reference.hpp"
#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

// A CA, and a request to it.
class Enrolment {
 public:
  static constexpr int offset = 5;

  Enrolment(const Evp& evp, const char* curve) : evp_(evp), curve_(curve) {}

  [[nodiscard]] Buffer draft(const Buffer& point) const {
    Buffer bytes(offset + point.size() + 7, 'x');
    std::ranges::copy(point, bytes.begin() + offset);
    return bytes;
  }

  // Sets `certificate` and `reply`.
  [[nodiscard]] bool issue(const Buffer& of, bool as_message = false) {
    const Params params{{MESHCRYPT_PARAM_SCHEME, "ecqv"}, {MESHCRYPT_PARAM_ECQV_OFFSET, offset}};
    const auto issued = as_message ? evp_.sign_message(ca_, nullptr, of, params) : evp_.sign(ca_, of, params);
    if (!issued) return false;
    const auto end = issued->begin() + std::ssize(of);
    certificate = {issued->begin(), end};
    reply = {end, issued->end()};
    return true;
  }

  [[nodiscard]] Pkey reconstruct(Params params = {}) const {
    params.add(OSSL_PKEY_PARAM_GROUP_NAME, curve_);
    params.add(MESHCRYPT_PKEY_PARAM_ECQV_CERT, certificate);
    params.add(MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB, compressed_point(ca_));
    params.add(MESHCRYPT_PARAM_ECQV_OFFSET, offset);
    return evp_.import(params.get());
  }

  [[nodiscard]] Pkey reconstruct_pair() const {
    return reconstruct(
        {{MESHCRYPT_PKEY_PARAM_ECQV_REQUEST_PRIV, private_scalar(request_)}, {MESHCRYPT_PKEY_PARAM_ECQV_R, reply}});
  }

  [[nodiscard]] Buffer request() const { return draft(compressed_point(request_)); }

  Buffer certificate;
  Buffer reply;

 private:
  Evp evp_;
  const char* curve_;
  Pkey ca_ = evp_.generate(curve_);
  Pkey request_ = evp_.generate(curve_);
};

class Ecqv : public EvpTest {};

TEST_P(Ecqv, ACertificateGivesItsSubjectsKeyOnEveryCurve) {
  const Buffer digest(32, 1);
  bool as_message = false;
  for (const char* curve : every_curve) {
    SCOPED_TRACE(curve);
    Enrolment enrolment{ours(), curve};
    as_message = !as_message;
    ASSERT_TRUE(enrolment.issue(enrolment.request(), as_message)) << take_errors();
    const Buffer signature = ours().sign(enrolment.reconstruct_pair(), digest).value();
    EXPECT_TRUE(ours().verify(enrolment.reconstruct(), digest, signature));
    if (slow_build) continue;
    enrolment.certificate.back() ^= 1;
    EXPECT_FALSE(ours().verify(enrolment.reconstruct(), digest, signature));
    EXPECT_FALSE(enrolment.reconstruct_pair());
    EXPECT_TRUE(errors_mention("do not fit this request"));
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Ecqv);

class Enrolling : public GlueTest {
 protected:
  Enrolment enrolment{ours(), "sect283k1"};
};

TEST_F(Enrolling, PointsOutsideTheSubgroupAreRefusedWhereverTheyCome) {
  const ReferenceCurve reference{"sect283k1"};
  for (const Buffer& small : reference.small_order_points()) {
    const Buffer point = reference.convert(reference.add(small, reference.generator()), POINT_CONVERSION_COMPRESSED);
    EXPECT_FALSE(enrolment.issue(enrolment.draft(point)));
    EXPECT_TRUE(errors_mention("in the certificate: the point is not in the prime-order subgroup"));
    enrolment.certificate = enrolment.draft(point);
    EXPECT_FALSE(enrolment.reconstruct());
    EXPECT_TRUE(errors_mention("in the certificate: the point is not in the prime-order subgroup"));
    enrolment.certificate = enrolment.request();
    EXPECT_FALSE(enrolment.reconstruct({{MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB, point}}));
    EXPECT_TRUE(errors_mention("ecqv-ca-pub: the point is not in the prime-order subgroup"));
  }
}

TEST_F(Enrolling, ACaCannotChooseTheKeyAtInfinity) {
  const ReferenceCurve reference{"sect283k1"};
  enrolment.certificate = enrolment.draft(reference.convert(reference.generator(), POINT_CONVERSION_COMPRESSED));
  Buffer e(32);
  EVP_Q_digest(stock_library(), "SHA256", nullptr, enrolment.certificate.data(), enrolment.certificate.size(), e.data(),
               nullptr);
  const Buffer ca = reference.multiply(reference.order() - Bignum{e}, reference.generator());
  EXPECT_FALSE(enrolment.reconstruct({{MESHCRYPT_PKEY_PARAM_ECQV_CA_PUB, ca}}));
  EXPECT_TRUE(errors_mention("the certificate's key is at infinity"));
}

TEST_F(Enrolling, MistakesAreNamed) {
  EXPECT_FALSE(enrolment.issue(Buffer(41, 2)));
  EXPECT_TRUE(errors_mention("a certificate of 41 bytes has no point of 37 at offset 5"));
  EXPECT_FALSE(enrolment.issue(Buffer(65537, 2)));
  EXPECT_TRUE(errors_mention("the limit is 65536"));

  ASSERT_TRUE(enrolment.issue(enrolment.request()));
  const auto refused = [&](const Params& params, const char* cause) {
    return enrolment.reconstruct(params) ? testing::AssertionFailure() << "it gave a key" : errors_mention(cause);
  };
  EXPECT_TRUE(refused({{"ecqv-r", enrolment.reply}}, "needs both 'ecqv-request-priv' and 'ecqv-r'"));
  EXPECT_TRUE(refused({{"ecqv-request-priv", Bignum{1}}, {"ecqv-r", ReferenceCurve{"sect283k1"}.order()}},
                      "'ecqv-r' is out of range"));
  EXPECT_TRUE(refused({{"priv", Bignum{1}}}, "takes the place of 'pub' and 'priv'"));
  EXPECT_TRUE(refused({{"ecqv-digest", "none"}}, "no loaded provider has none"));
  EXPECT_TRUE(refused({{"group", "secp112r1"}}, "ECQV needs the name of a curve that meshcrypt serves itself"));
  EXPECT_FALSE(ours().verify(enrolment.reconstruct(), enrolment.certificate, enrolment.reply, {{"scheme", "ecqv"}}));
  EXPECT_TRUE(errors_mention("an implicit certificate cannot be verified"));
}

}  // namespace
}  // namespace meshcrypt::test
