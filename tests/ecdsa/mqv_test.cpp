// MQV through EVP. answers_test.cpp has the known answers.
#include <meshcrypt.h>

#include "tests/ec/reference.hpp"
#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

// One party's context.
class Party {
 public:
  Party(const Evp& evp, const Pkey& key, const Pkey& peer, const Params& params)
      : context_(evp.start(EVP_PKEY_derive_init_ex, key, params)) {
    EXPECT_EQ(EVP_PKEY_derive_set_peer(context_.get(), peer.get()), 1);
  }

  [[nodiscard]] Buffer ephemeral() const { return context_param(context_, MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PUB); }
  [[nodiscard]] bool hear(const Buffer& point) const {
    return EVP_PKEY_CTX_set_params(context_.get(),
                                   Params{{MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL, point}}.get()) == 1;
  }
  [[nodiscard]] std::optional<Buffer> derive() const {
    return output_of([&](std::uint8_t* out, std::size_t* size) { return EVP_PKEY_derive(context_.get(), out, size); });
  }
  void replace_by_copy() { context_.reset(EVP_PKEY_CTX_dup(context_.get())); }

 private:
  PkeyContext context_;
};

class Mqv : public EvpTest {};

TEST_P(Mqv, BothSidesAgreeOnEveryCurve) {
  for (const char* curve : every_curve) {
    const Pkey a = ours().generate(curve);
    const Pkey b = ours().generate(curve);
    for (const bool one_pass : {true, false}) {
      if (slow_build && !one_pass) continue;
      const Params scheme{{MESHCRYPT_PARAM_SCHEME, one_pass ? "mqv-one-pass" : "mqv"}};
      const Party alice{ours(), a, b, scheme};
      const Party bob{ours(), b, a, scheme};
      ASSERT_TRUE(bob.hear(alice.ephemeral()) && (one_pass || alice.hear(bob.ephemeral()))) << curve;
      EXPECT_EQ(alice.derive().value(), bob.derive()) << curve;
    }
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Mqv);

class MqvContexts : public GlueTest {
 protected:
  Pkey a = ours().generate("sect233k1");
  Pkey b = ours().generate("sect233k1");
  Party alice{ours(), a, b, {{MESHCRYPT_PARAM_SCHEME, "mqv"}}};
  Party bob{ours(), b, a, {{MESHCRYPT_PARAM_SCHEME, "mqv"}}};
};

TEST_F(MqvContexts, AnEphemeralKeyLastsForOneSecret) {
  const Buffer first = alice.ephemeral();
  alice.replace_by_copy();
  EXPECT_EQ(alice.ephemeral(), first);
  EXPECT_FALSE(alice.derive());
  EXPECT_TRUE(errors_mention("MQV needs 'mqv-peer-ephemeral'"));
  ASSERT_TRUE(alice.hear(bob.ephemeral()) && bob.hear(first));
  EXPECT_EQ(alice.derive().value(), bob.derive());
  EXPECT_FALSE(alice.derive());
  EXPECT_TRUE(errors_mention("MQV needs a new ephemeral key"));
  EXPECT_NE(alice.ephemeral(), first);
}

TEST_F(MqvContexts, BadEphemeralPointsAreRefusedAndLeaveNoOlderOne) {
  const ReferenceCurve reference{"sect233k1"};
  Buffer off_curve = reference.generator();
  off_curve.back() ^= 1;
  std::vector<std::pair<Buffer, const char*>> cases{{{0}, "at infinity"}, {off_curve, "not on the curve"}};
  for (const Buffer& small : reference.small_order_points()) {
    cases.emplace_back(small, "not in the prime-order subgroup");
    cases.emplace_back(reference.add(small, reference.generator()), "not in the prime-order subgroup");
  }
  ASSERT_FALSE(alice.ephemeral().empty());
  for (const auto& [point, cause] : cases) {
    ASSERT_TRUE(alice.hear(bob.ephemeral()));
    EXPECT_FALSE(alice.hear(point));
    EXPECT_TRUE(errors_mention(cause));
    EXPECT_FALSE(alice.derive());
  }
  const Pkey outside = ours().import_public("sect233k1", cases.back().first);
  EXPECT_FALSE(ours().derive(a, outside, {{"scheme", "mqv-one-pass"}, {"mqv-peer-ephemeral", bob.ephemeral()}}, false));
  EXPECT_TRUE(errors_mention("not in the prime-order subgroup"));
}

TEST_F(MqvContexts, MistakesAreNamed) {
  const auto refused = [&](const Params& params, const char* cause) {
    return ours().derive(a, b, params) ? testing::AssertionFailure() << "it derived" : errors_mention(cause);
  };
  const Params::Entry theirs{MESHCRYPT_EXCHANGE_PARAM_MQV_PEER_EPHEMERAL, bob.ephemeral()};
  const auto mine = [](const Buffer& scalar) {
    return Params::Entry{MESHCRYPT_EXCHANGE_PARAM_MQV_EPHEMERAL_PRIV, scalar};
  };
  EXPECT_TRUE(refused({{"scheme", "hmqv"}}, "there is no scheme 'hmqv'"));
  EXPECT_TRUE(refused({theirs}, "the scheme is not one of MQV's"));
  EXPECT_TRUE(refused({{"scheme", "mqv-one-pass"}}, "exactly one ephemeral key"));
  EXPECT_TRUE(refused({{"scheme", "mqv-one-pass"}, theirs, mine(Buffer(29, 1))}, "exactly one ephemeral key"));
  EXPECT_TRUE(refused({{"scheme", "mqv"}, theirs, mine(Buffer(28, 1))}, "has 28 bytes, not 29"));
  EXPECT_TRUE(refused({{"scheme", "mqv"}, theirs, mine(Buffer(29, 0))}, "out of range"));
}

}  // namespace
}  // namespace meshcrypt::test
