// The public key at infinity, at each place where scpd takes a key, with and without the provider.
#include <gtest/gtest.h>

#include "tests/certgen/forgery.hpp"
#include "tools/common/pki/credentials.hpp"
#include "tools/common/pki/issue.hpp"
#include "tools/common/pki/keys.hpp"
#include "tools/common/pki/providers.hpp"
#include "tools/scpd/protocol/admission.hpp"
#include "tools/scpd/protocol/signatures.hpp"

namespace meshcrypt::scpd {
namespace {

using tools::ProviderChoice;

class KeyAtInfinity : public testing::TestWithParam<std::tuple<ProviderChoice, std::string>> {
 protected:
  [[nodiscard]] std::string forged(const std::string& object) const {
    return forgery::signed_again(object, [&](const std::string& body) { return forgery::signature(curve, body); });
  }

  // Why a certificate does not belong under these CAs, or "" if it does.
  static std::string refusal(const std::vector<std::string>& cas, const std::string& certificate) {
    std::vector<tools::Certificate> parsed;
    parsed.reserve(cas.size());
    for (const std::string& each : cas) parsed.push_back(tools::certificate_from_der(each));
    try {
      EXPECT_EQ(Admission(std::move(parsed), false).require(as_bytes(certificate), std::nullopt).name, "alice");
      return "";
    } catch (const tools::Error& error) {
      return error.what();
    }
  }

  const tools::Providers providers{std::get<0>(GetParam())};
  const std::string curve = std::get<1>(GetParam());
  const tools::Terms terms{tools::Time{}, tools::latest_time};
  const tools::Key ca_key = tools::generate_key(curve);
  const tools::Key key = tools::generate_key(curve);
  const tools::Certificate ca =
      tools::make_ca_certificate("CA", {tools::Prefix::parse("10.77.0.0/16")}, *ca_key, terms);
  const tools::Certificate node =
      tools::make_node_certificate({"alice", "alice", tools::Address::parse("10.77.0.2")}, *key, terms, *ca, *ca_key);
  const std::string ca_der = tools::to_der(i2d_X509, *ca);
  const std::string node_der = tools::to_der(i2d_X509, *node);
};

INSTANTIATE_TEST_SUITE_P(, KeyAtInfinity,
                         testing::Combine(testing::Values(ProviderChoice::default_only, ProviderChoice::meshcrypt),
                                          testing::Values("sect283k1", "prime256v1")));

TEST_P(KeyAtInfinity, IsRefusedInANodesCertificate) {
  const std::string bad = forgery::signed_again(forgery::with_key_at_infinity(curve, node_der), [&](const auto& body) {
    return std::string{as_text(Signer{*ca_key}.sign(as_bytes(body)))};
  });
  EXPECT_EQ(refusal({ca_der}, node_der), "");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "its public key is invalid", refusal({ca_der}, bad));
}

TEST_P(KeyAtInfinity, IsRefusedInACaWhileTheOtherCasStillCount) {
  const std::string bad_ca = forged(forgery::with_key_at_infinity(curve, ca_der));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "its CA's public key is invalid", refusal({bad_ca}, forged(node_der)));
  EXPECT_NE(refusal({ca_der, bad_ca}, forged(node_der)), "");
  EXPECT_EQ(refusal({bad_ca, ca_der}, node_der), "");
}

// Nodes on the air and the ledger's judge of evidence both take a ticket's key through a KeyRing.
TEST_P(KeyAtInfinity, IsRefusedInATicket) {
  const std::string message = "an order";
  const auto verifies = [&](const PublicKey& signer, const Bytes& signature) {
    return KeyRing{1}.verify({}, signer,
                             [&](Verifier& verifier) { return verifier.verify(as_bytes(message), signature); });
  };
  EXPECT_TRUE(verifies(public_key_of(*node), Signer{*key}.sign(as_bytes(message))));
  const Bytes signature = to_bytes(forgery::signature(curve, message));
  EXPECT_FALSE(verifies({curve, {0}}, signature));
  EXPECT_FALSE(verifies({"", to_bytes(forgery::key_at_infinity(curve))}, signature));
}

}  // namespace
}  // namespace meshcrypt::scpd
