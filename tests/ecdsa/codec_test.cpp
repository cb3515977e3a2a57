// Our decoders and encoders must make of a stored key what the default provider's do, and refuse what is unsafe.
#include <openssl/decoder.h>
#include <openssl/encoder.h>
#include <openssl/x509.h>

#include "tests/ecdsa/description.hpp"

namespace meshcrypt::test {
namespace {

struct Structure {
  int selection;
  const char* name;
};

constexpr Structure pkcs8{EVP_PKEY_KEYPAIR, "PrivateKeyInfo"};
constexpr Structure sec1{EVP_PKEY_KEYPAIR, "type-specific"};
constexpr Structure public_info{EVP_PKEY_PUBLIC_KEY, "SubjectPublicKeyInfo"};
constexpr Structure parameters{EVP_PKEY_KEY_PARAMETERS, "type-specific"};

Buffer stored(const Pkey& key, Structure structure, const char* output = "DER") {
  return bytes_of(encoded(key, structure.selection, output, structure.name));
}

// The same element with a longer length field than it needs, which BER allows and DER does not.
Buffer in_ber(const Buffer& der) {
  const std::size_t header = 2 + (der[1] < 0x80 ? 0 : der[1] & 0x7fU);
  const std::size_t length = der.size() - header;
  Buffer ber{der[0], 0x83, 0, static_cast<std::uint8_t>(length >> 8), static_cast<std::uint8_t>(length)};
  ber.insert(ber.end(), der.begin() + static_cast<std::ptrdiff_t>(header), der.end());
  return ber;
}

class Codecs : public GlueTest {
 protected:
  static void expect_read_as_by_stock(Bytes input, int selection = 0) {
    SCOPED_TRACE(to_hex(input));
    const Pkey key = ours().decode(input, selection);
    const Pkey stock_key = stock().decode(input, selection);
    ASSERT_TRUE(key && stock_key) << take_errors();
    EXPECT_EQ(name_of(EVP_PKEY_get0_provider(key.get())), "meshcrypt");
    EXPECT_EQ(describe(key), describe(stock_key));
  }

  static void expect_every_structure_read_as_by_stock(const Pkey& key) {
    for (const Structure structure : {pkcs8, sec1, public_info, parameters}) {
      expect_read_as_by_stock(stored(key, structure), structure.selection);
    }
  }
};

TEST_F(Codecs, KnowEveryCurveByNameAndByItsNumbers) {
  for (const char* curve : our_curves) {
    for (const char* encoding : {"named_curve", "explicit"}) {
      if (slow_build && std::string_view{curve} > "sect239") continue;
      const Pkey key = ours().generate({{OSSL_PKEY_PARAM_GROUP_NAME, curve}, {OSSL_PKEY_PARAM_EC_ENCODING, encoding}});
      const Buffer input = stored(stock().copy(key), pkcs8);
      expect_read_as_by_stock(input);
      EXPECT_TRUE(is_served(ours(), ours().decode(input)));
    }
  }
}

TEST_F(Codecs, SpellOutACurveWithoutAnOidAndKnowItAgain) {
  for (const char* curve : curves_without_oid) {
    SCOPED_TRACE(curve);
    const Pkey key = ours().generate(curve);
    const Pkey stock_key = stock().decode(stored(key, pkcs8));
    EXPECT_TRUE(stock().check(EVP_PKEY_check, stock_key));
    EXPECT_EQ(describe(key)["text"], describe(stock_key)["text"]);
    EXPECT_EQ(describe(key)["SEC 1"], describe(stock().copy(key))["SEC 1"]);
    for (const Pkey& again : {ours().decode(stored(stock_key, sec1)), ours().decode(in_ber(stored(key, public_info))),
                              ours().copy(stock_key), ours().copy(key), Pkey{EVP_PKEY_dup(key.get())}}) {
      EXPECT_EQ(describe(again)["group"], to_hex(bytes_of(curve)));
      EXPECT_EQ(stored(again, public_info), stored(key, public_info));
    }
    EXPECT_EQ(stored(ours().generate_like(key.get()), parameters), stored(key, parameters));
  }
  EXPECT_FALSE(ours().generate({{OSSL_PKEY_PARAM_GROUP_NAME, "opf160"}, {OSSL_PKEY_PARAM_EC_ENCODING, "named_curve"}}));
  EXPECT_TRUE(errors_mention("this curve has no OID"));
  EXPECT_FALSE(ours().decode(from_hex("0600"), EVP_PKEY_KEY_PARAMETERS));
}

TEST_F(Codecs, KeepHowAKeyWasWritten) {
  const Params::Entry is_explicit{OSSL_PKEY_PARAM_EC_ENCODING, "explicit"};
  const Params::Entry compressed{OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "compressed"};
  const Params forms[] = {{},
                          {compressed},
                          {{OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, "hybrid"}},
                          {{OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, 0}},
                          {is_explicit},
                          {is_explicit, compressed},
                          {is_explicit, {OSSL_PKEY_PARAM_EC_SEED, Buffer{}}}};
  for (const char* curve : {"sect113r1", "sect163k1", "P-256", "secp160k1", "secp112r1"}) {
    for (const Params& form : forms) {
      const Pkey key = stock().generate(curve);
      ASSERT_EQ(EVP_PKEY_set_params(key.get(), form.get()), 1);
      expect_every_structure_read_as_by_stock(key);
    }
  }
}

TEST_F(Codecs, FindTheStructureWhenNobodyNamesIt) {
  for (const char* curve : {"sect113r1", "P-256", "P-521"}) {
    const Pkey key = stock().generate(curve);
    for (const Structure structure : {pkcs8, sec1, public_info, parameters}) {
      for (const char* output : {"DER", "PEM"}) expect_read_as_by_stock(stored(key, structure, output));
    }
  }
}

TEST_F(Codecs, ReadExplicitParametersOfAnyVersion) {
  for (const char* curve : {"sect163k1", "P-256", "secp112r1"}) {
    const Pkey key = stock().generate({{OSSL_PKEY_PARAM_GROUP_NAME, curve}, {OSSL_PKEY_PARAM_EC_ENCODING, "explicit"}});
    Buffer input = stored(key, parameters);
    std::uint8_t& version = input.at(5);
    ASSERT_EQ(version, 1);
    for (version = 0; version < 4; ++version) expect_read_as_by_stock(input);
  }
}

TEST_F(Codecs, ReadBerAndLeaveWhatFollowsAKey) {
  for (const char* curve : {"sect113r1", "P-256", "P-521"}) {
    const Pkey key = stock().generate(curve);
    for (const Structure structure : {pkcs8, sec1, public_info}) {
      Buffer input = stored(key, structure);
      expect_read_as_by_stock(in_ber(input));
      input.resize(input.size() + 3, 0x30);
      expect_read_as_by_stock(input);
    }
  }
  Buffer input = stored(stock().generate("sect113r1"), public_info);
  input.resize(input.size() + 3);
  const std::uint8_t* next = input.data();
  EXPECT_TRUE(Pkey{d2i_PUBKEY_ex(nullptr, &next, static_cast<long>(input.size()), ours().library(), nullptr)});
  EXPECT_EQ(next, &input[input.size() - 3]);
}

TEST_F(Codecs, GiveNoPrivateKeyForAPublicOneAndNoKeyForHalfOfOne) {
  const Pkey key = stock().generate("sect113r1");
  EXPECT_FALSE(ours().decode(stored(key, public_info), EVP_PKEY_KEYPAIR));
  EXPECT_FALSE(ours().decode(stored(key, parameters), EVP_PKEY_KEYPAIR));
  for (const Structure structure : {pkcs8, sec1, public_info}) {
    const Buffer whole = stored(key, structure);
    expect_read_as_by_stock(whole);
    for (std::size_t size = 1; size < whole.size(); size += slow_build ? 17 : 1) {
      EXPECT_FALSE(ours().decode(Bytes{whole}.first(size))) << size;
    }
  }
}

TEST_F(Codecs, RefuseAPointOffTheCurveWithTheCause) {
  const Pkey key = stock().generate("sect113r1");
  for (const Structure structure : {pkcs8, sec1, public_info}) {
    Buffer input = stored(key, structure);
    input.back() ^= 1;
    EXPECT_FALSE(ours().decode(input));
    EXPECT_TRUE(errors_mention("sect113r1: the point is not on the curve"));
  }
}

// Stock reads each of these, which shows that nothing else is wrong with it.
TEST_F(Codecs, RefuseThePointAtInfinityHoweverItIsSpelt) {
  const char* const keys[] = {
      "3016301006072a8648ce3d020106052b8104001003020000",      // sect283k1
      "3016301006072a8648ce3d020106052b8104002203020000",      // P-384
      "3016301006072a8648ce3d020106052b8104000a03020000",      // secp256k1
      "3016301006072a8648ce3d020106052b8104002303020000",      // P-521, which is handed on
      "3017301106072a8648ce3d02010681052b8104001003020000",    // a long length in the curve's OID
      "301730110681072a8648ce3d020106052b8104001003020000",    // and in the algorithm's
      "3017301006072a8648ce3d020106052b810400100381020000",    // and in the point's
      "3080301006072a8648ce3d020106052b81040010030200000000",  // no length at all
      "3016301006072a8648ce3d020106052b8104001003020101",      // an unused bit that is set
      "3015020101040101a00706052b81040010a10403020000",        // SEC 1
      "3015020101040101a00706052b81040022a10403020000",        // the same on P-384
      "3025020100301006072a8648ce3d020106052b81040022040e300c020101040101a10403020000",  // PKCS#8
  };
  for (const char* hex : keys) {
    for (const Buffer& input : {from_hex(hex), hex[2] == '8' ? from_hex(hex) : in_ber(from_hex(hex))}) {
      SCOPED_TRACE(to_hex(input));
      EXPECT_TRUE(stock().decode(input));
      EXPECT_FALSE(ours().decode(input));
      EXPECT_TRUE(errors_mention("the point is at infinity"));
    }
  }
}

TEST_F(Codecs, GiveTheKeyToAnotherProviderThatIsAskedFor) {
  const Pkey original = stock().generate("sect113r1");
  const Pkey key = ours().decode(stored(original, pkcs8));
  EXPECT_EQ(name_of(EVP_PKEY_get0_provider(key.get())), "meshcrypt");
  const PkeyContext context{EVP_PKEY_CTX_new_from_pkey(ours().library(), key.get(), "provider=default")};
  ASSERT_EQ(EVP_PKEY_sign_init(context.get()), 1);
  EXPECT_EQ(name_of(EVP_PKEY_CTX_get0_provider(context.get())), "default");
  EXPECT_TRUE(stock().verify(original, Buffer(20, 1), sign_with(context, Buffer(20, 1)).value()));
}

// Each one slows every program that reads any key.
TEST_F(Codecs, AreFourForAllKeyTypes) {
  int count = 0;
  const auto note = [](OSSL_DECODER* decoder, void* total) {
    if (name_of(OSSL_DECODER_get0_provider(decoder)) == "meshcrypt") ++*static_cast<int*>(total);
  };
  OSSL_DECODER_do_all_provided(ours().library(), note, &count);
  EXPECT_EQ(count, 4);
}

}  // namespace
}  // namespace meshcrypt::test
