// A key as parameter lists. On our curves they have the names and values that the default provider gives.
#include <openssl/core_names.h>

#include "provider/ecdsa/evp/domain_numbers.hpp"
#include "provider/glue/der_signature.hpp"

namespace meshcrypt::ecdsa {
namespace {

// Names from OpenSSL 3.6 and 4.0.
constexpr std::string_view security_category = "security-category";
constexpr std::string_view field_degree = "field-degree";

// One parameter of a list. Each function below gives nothing if it does not know the name.
class Question {
 public:
  Question(const Provider& provider, OSSL_PARAM& param) : out_(provider, &param), key_(param.key), name_(key_) {}

  [[nodiscard]] bool is(std::string_view name) const { return name_ == name; }
  [[nodiscard]] bool reply(auto value) const { return out_.write(key_, value); }
  [[nodiscard]] bool reply_number(Bytes digits) const {
    static constexpr std::array<std::uint8_t, 1> zero{};
    return out_.write_number(key_, digits.empty() ? zero : digits);
  }

 private:
  ParamWriter out_;
  const char* key_;
  std::string_view name_;  // the key, measured once
};

// These come first: libcrypto asks some of every new key, and libssl in every handshake.
std::optional<bool> about_sizes(const Curve& curve, const Question& q) {
  const std::size_t bits = curve.scalars().bits();
  if (q.is(OSSL_PKEY_PARAM_BITS)) return q.reply(bits);
  if (q.is(OSSL_PKEY_PARAM_SECURITY_BITS)) return q.reply(security_bits(curve));
  if (q.is(OSSL_PKEY_PARAM_MAX_SIZE)) return q.reply(max_der_signature_size(bits));
  if (q.is(security_category)) return q.reply(bits >= 512 ? 5 : bits >= 384 ? 3 : bits >= 256 ? 1 : 0);
  if (q.is(OSSL_PKEY_PARAM_GROUP_NAME)) return q.reply(curve.parameters().name);
  if (q.is(OSSL_PKEY_PARAM_DEFAULT_DIGEST)) return q.reply("SHA256");
  if (q.is(OSSL_PKEY_PARAM_MANDATORY_DIGEST)) return true;
  return std::nullopt;
}

std::optional<bool> about_pair(const Key& key, const Question& q) {
  const auto& part = key.public_part();
  Curve::PointBuffer point;
  if (q.is(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY)) {
    return part ? q.reply(key.curve()->encode_point(part->point(), point))
                : key.provider().fail(Reason::not_a_public_key, "the key has no public part");
  }
  if (q.is(OSSL_PKEY_PARAM_PUB_KEY)) return !part || q.reply(key.encoded_public(point));
  if (q.is(OSSL_PKEY_PARAM_EC_PUB_X)) return !part || q.reply_number(Number{part->point().x}.digits());
  if (q.is(OSSL_PKEY_PARAM_EC_PUB_Y)) return !part || q.reply_number(Number{part->point().y}.digits());
  if (!q.is(OSSL_PKEY_PARAM_PRIV_KEY)) return std::nullopt;
  Key::ScalarBuffer scalar;
  return !key.private_part() || q.reply_number(key.encoded_private(scalar));
}

std::optional<bool> about_settings(const Key& key, const Question& q) {
  if (q.is(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS)) return q.reply(key.domain.was_explicit ? 1 : 0);
  if (q.is(OSSL_PKEY_PARAM_EC_ENCODING)) return q.reply(key.domain.encoding_name());
  if (q.is(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT)) return q.reply(name_of(key.settings.form));
  if (q.is(OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE)) return q.reply(key.settings.group_check_name());
  if (q.is(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH)) return q.reply(key.settings.use_cofactor ? 1 : 0);
  if (q.is(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC)) return key.settings.include_public || q.reply(0);
  return std::nullopt;
}

std::optional<bool> about_domain(const DomainNumbers& numbers, const Question& q) {
  if (q.is(OSSL_PKEY_PARAM_EC_FIELD_TYPE)) return q.reply(numbers.field.type);
  if (q.is(OSSL_PKEY_PARAM_EC_P)) return q.reply_number(numbers.modulus.digits());
  if (q.is(OSSL_PKEY_PARAM_EC_A)) return q.reply_number(numbers.a.digits());
  if (q.is(OSSL_PKEY_PARAM_EC_B)) return q.reply_number(numbers.b.digits());
  if (q.is(OSSL_PKEY_PARAM_EC_GENERATOR)) return q.reply(numbers.generator());
  if (q.is(OSSL_PKEY_PARAM_EC_ORDER)) return q.reply_number(numbers.order.digits());
  if (q.is(OSSL_PKEY_PARAM_EC_COFACTOR)) return q.reply_number(numbers.cofactor.digits());
  if (q.is(OSSL_PKEY_PARAM_EC_SEED)) return numbers.seed.bytes().empty() || q.reply(numbers.seed.bytes());
  if (q.is(field_degree)) return q.reply(numbers.field.degree);
  for (const FieldParameters::Trait& trait : numbers.field.traits) {
    if (trait.name == nullptr || !q.is(trait.name)) continue;
    return trait.text != nullptr ? q.reply(trait.text) : q.reply(trait.number);
  }
  return std::nullopt;
}

// The values outlive the list.
class List {
 public:
  void add(const OSSL_PARAM& param) { params_[size_++] = param; }
  void add(const char* key, const char* text) {
    add(OSSL_PARAM_construct_utf8_string(key, const_cast<char*>(text), 0));
  }
  void add(const char* key, bool flag) {
    static constexpr std::array values{0, 1};
    add(OSSL_PARAM_construct_int(key, const_cast<int*>(&values[flag ? 1 : 0])));
  }
  void add(const char* key, Bytes bytes) {
    add(OSSL_PARAM_construct_octet_string(key, const_cast<std::uint8_t*>(bytes.data()), bytes.size()));
  }
  void add_number(const char* key, Bytes digits, MutableBytes room) {
    to_native(digits, room.first(digits.size()));
    add(OSSL_PARAM_construct_BN(key, room.data(), digits.size()));
  }
  [[nodiscard]] const OSSL_PARAM* params() const { return params_.data(); }

 private:
  std::array<OSSL_PARAM, 17> params_{};
  std::size_t size_ = 0;
};

// A curve that other providers have no name for.
class SpeltCurve {
 public:
  SpeltCurve(const Key& key, List& list) : numbers_(*key.curve(), key.domain) {
    const std::array<std::pair<const char*, const Number*>, 5> all{{{OSSL_PKEY_PARAM_EC_P, &numbers_.modulus},
                                                                    {OSSL_PKEY_PARAM_EC_A, &numbers_.a},
                                                                    {OSSL_PKEY_PARAM_EC_B, &numbers_.b},
                                                                    {OSSL_PKEY_PARAM_EC_ORDER, &numbers_.order},
                                                                    {OSSL_PKEY_PARAM_EC_COFACTOR, &numbers_.cofactor}}};
    list.add(OSSL_PKEY_PARAM_EC_FIELD_TYPE, numbers_.field.type);
    list.add(OSSL_PKEY_PARAM_EC_GENERATOR, numbers_.generator());
    for (std::size_t i = 0; i < all.size(); ++i)
      list.add_number(all[i].first, all[i].second->padded(max_bytes), room_[i]);
  }

 private:
  DomainNumbers numbers_;
  std::array<std::array<std::uint8_t, max_bytes>, 5> room_{};
};

}  // namespace

int get_key_params(void* data, OSSL_PARAM params[]) {
  const Key& key = as<Key>(data);
  if (key.twin() != nullptr) return key.next().key.get_params(key.twin(), params);
  if (!key.require_domain()) return 0;
  for (OSSL_PARAM* param = params; param != nullptr && param->key != nullptr; ++param) {
    const Question question{key.provider(), *param};
    std::optional<bool> answered = about_sizes(*key.curve(), question);
    if (!answered) answered = about_pair(key, question);
    if (!answered) answered = about_settings(key, question);
    if (!answered) answered = about_domain({*key.curve(), key.domain}, question);
    if (!answered.value_or(true)) return 0;
  }
  return 1;
}

// A curve that has an OID goes by its name, even if it is to be written explicitly.
int export_key(void* data, int selection, OSSL_CALLBACK* callback, void* argument) {
  const Key& key = as<Key>(data);
  if (key.twin() != nullptr) return key.next().key.export_to(key.twin(), selection, callback, argument);
  if (!key.require_domain()) return 0;
  if (!selects_domain(selection) || (selects_private_key(selection) && !selects_public_key(selection))) {
    return key.provider().fail(Reason::bad_parameter, "a key is exported with its curve, and a scalar with its point");
  }
  List list;
  list.add(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, name_of(key.domain.generator_form));
  list.add(OSSL_PKEY_PARAM_EC_ENCODING, key.domain.encoding_name());
  list.add(OSSL_PKEY_PARAM_EC_DECODED_FROM_EXPLICIT_PARAMS, key.domain.was_explicit);
  std::optional<SpeltCurve> spelt;
  if (key.domain.has_oid) {
    list.add(OSSL_PKEY_PARAM_GROUP_NAME, key.curve()->parameters().name);
  } else {
    spelt.emplace(key, list);
  }

  Curve::PointBuffer point;
  Key::ScalarBuffer scalar;
  Key::ScalarBuffer native;
  if (selects_public_key(selection) && key.public_part()) list.add(OSSL_PKEY_PARAM_PUB_KEY, key.encoded_public(point));
  if (selects_private_key(selection) && key.private_part()) {
    list.add_number(OSSL_PKEY_PARAM_PRIV_KEY, key.encoded_private(scalar), native);
  }
  if (selects_settings(selection)) {
    list.add(OSSL_PKEY_PARAM_EC_POINT_CONVERSION_FORMAT, name_of(key.settings.form));
    list.add(OSSL_PKEY_PARAM_EC_GROUP_CHECK_TYPE, key.settings.group_check_name());
    if (!key.settings.include_public) list.add(OSSL_PKEY_PARAM_EC_INCLUDE_PUBLIC, false);
    list.add(OSSL_PKEY_PARAM_USE_COFACTOR_ECDH, key.settings.use_cofactor);
  }
  return callback(list.params(), argument) == 1;
}

}  // namespace meshcrypt::ecdsa
