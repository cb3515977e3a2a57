// Decoders of EC keys. Every key passes through here, so that none at infinity gets in. We read the strict form of a
// key on one of our curves. The next provider reads all else, and we then take its key over.
//
// Each decoder slows every program's search for one, so there are only two. OpenSSL also offers the one for PKCS#8 the
// structures of SEC 1.
#include <openssl/core_names.h>
#include <openssl/err.h>

#include "provider/ecdsa/evp/domain_numbers.hpp"
#include "provider/glue/decoding.hpp"

namespace meshcrypt::ecdsa {
namespace {

using namespace std::string_view_literals;

// An encoded key, of whatever curve, in pieces that point into the input.
struct KeyPieces {
  Bytes parameters;  // DER
  std::optional<Bytes> scalar;
  std::optional<Bytes> point;
};

// This and the next give nothing unless the input is in the strict form that we write.
std::optional<KeyPieces> split_private_key(Bytes whole) {
  der::Reader outer{whole};
  der::Reader in = outer.enter(der::sequence);
  if (!in.skip_number(1)) return std::nullopt;
  KeyPieces pieces;
  pieces.scalar = in.element(der::octet_string);
  pieces.parameters = in.enter(der::field_0).rest();
  if (const auto field = in.element(der::field_1)) {
    der::Reader point{*field};
    pieces.point = point.element(der::bit_string);
    if (!pieces.point || !point.at_end()) return std::nullopt;
  }
  return pieces.scalar && in.at_end() && outer.at_end() ? std::optional{pieces} : std::nullopt;
}

std::optional<KeyPieces> split_container(Container container, Bytes whole) {
  Contents contents;
  if (!std::ranges::equal(algorithm_of(container, whole), ec_public_key_oid) ||
      unwrap(container, whole, contents) != nullptr) {
    return std::nullopt;
  }
  if (container == Container::subject_public_key_info) return KeyPieces{contents.parameters, {}, contents.key};
  auto pieces = split_private_key(contents.key);
  if (!pieces || (!pieces->parameters.empty() && !std::ranges::equal(pieces->parameters, contents.parameters))) {
    return std::nullopt;
  }
  pieces->parameters = contents.parameters;
  return pieces;
}

struct ExplicitCurve {
  Bytes field;
  DomainSettings settings;
};

// Picks out what may differ between spellings of one curve, and the field, which narrows the search for it.
std::optional<ExplicitCurve> skim_explicit(Bytes parameters) {
  der::Reader in = der::Reader{parameters}.enter(der::sequence);
  if (!in.skip_number(1)) return std::nullopt;
  const Bytes field = in.enter(der::sequence).rest();
  der::Reader equation = in.enter(der::sequence);
  const bool has_coefficients = equation.element(der::octet_string) && equation.element(der::octet_string);
  const Bytes seed = equation.enter(der::bit_string).rest();
  const Bytes generator = in.enter(der::octet_string).rest();
  if (!has_coefficients || seed.size() > Seed::max_size || generator.empty() || generator[0] < 2 || generator[0] > 7) {
    return std::nullopt;
  }
  return ExplicitCurve{
      field, {.is_explicit = true, .was_explicit = true, .generator_form = form_of(generator), .seed = Seed{seed}}};
}

// If the parameters name one of our curves, or are exactly how we would spell it out, gives the empty key that curve.
// Otherwise it leaves the key empty. It returns false, with an error raised, only if memory runs out.
bool read_parameters(Bytes parameters, Key& key) {
  EcFamily& ec = family<EcFamily>(key.provider());
  der::Reader in{parameters};
  if (const auto oid = in.element(der::oid); oid && !oid->empty() && in.at_end()) {
    const auto named = std::ranges::find_if(
        ec.curves(), [&](const CurveParameters* curve) { return std::ranges::equal(*oid, curve->oid.bytes()); });
    return named == ec.curves().end() || key.set_curve(**named);
  }
  const auto skimmed = skim_explicit(parameters);
  if (!skimmed) return true;
  for (const CurveParameters* candidate : ec.curves()) {
    if (!std::ranges::equal(candidate->field.id.bytes(), skimmed->field)) continue;
    const Curve* curve = ec.curve(*candidate);
    if (curve == nullptr) return false;
    der::Writer expected;
    DomainNumbers{*curve, skimmed->settings}.write(expected);
    if (!std::ranges::equal(parameters, expected.written())) continue;
    // Like the default provider, we keep only whether there was a seed.
    const bool has_seed = !skimmed->settings.seed->bytes().empty();
    key.domain = {.is_explicit = true, .was_explicit = true, .seed = has_seed ? std::nullopt : std::optional{Seed{}}};
    return key.set_curve(*candidate);
  }
  return true;
}

struct CommonCurve {
  const char* name;
  std::string_view oid;  // DER
};

constexpr std::array<CommonCurve, EcFamily::common_curve_count> common_curves{{
    {"prime256v1", "\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07"sv},
    {"secp384r1", "\x06\x05\x2b\x81\x04\x00\x22"sv},
    {"secp521r1", "\x06\x05\x2b\x81\x04\x00\x23"sv},
}};

Twin twin_on(const NextProvider& next, const char* curve) {
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, const_cast<char*>(curve), 0), OSSL_PARAM_END};
  Twin twin = next.own(next.key.create(next.context));
  if (twin && next.key.import_from(twin.get(), OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, params) != 1) twin.reset();
  return twin;
}

// The next provider's decoders hand over their key through this callback.
struct Receiver {
  static int receive(const OSSL_PARAM params[], void* self) {
    const OSSL_PARAM* reference = OSSL_PARAM_locate_const(params, OSSL_OBJECT_PARAM_REFERENCE);
    auto& [next, twin] = as<Receiver>(self);
    if (reference != nullptr) twin.reset(next.key.load(reference->data, reference->data_size));
    return 1;
  }

  const NextProvider& next;
  Twin twin;
};

// For a public key on one of the curves that most certificates have, and null, with no error, for any other. It copies
// a twin that has the curve already, which makes up for much of what we add to OpenSSL's search for a decoder.
Twin common_public_twin(const Provider& provider, const NextProvider& next, const KeyPieces& pieces) {
  const std::string_view parameters{reinterpret_cast<const char*>(pieces.parameters.data()), pieces.parameters.size()};
  const auto* curve = std::ranges::find(common_curves, parameters, &CommonCurve::oid);
  if (curve == common_curves.end() || pieces.scalar || !pieces.point) return next.own(nullptr);

  ERR_set_mark();
  const void* blank =
      once(family<EcFamily>(provider).blank_twin(static_cast<std::size_t>(curve - common_curves.begin())),
           [&] { return twin_on(next, curve->name); });
  Twin twin = next.own(blank == nullptr ? nullptr : next.key.dup(blank, OSSL_KEYMGMT_SELECT_ALL));
  const OSSL_PARAM point[] = {
      OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY,
                                        const_cast<std::uint8_t*>(pieces.point->data()), pieces.point->size()),
      OSSL_PARAM_END};
  if (twin && next.key.set_params(twin.get(), point) != 1) twin.reset();
  ERR_pop_to_mark();
  return twin;
}

// What the next provider's decoder of that structure makes of the input, or null with no error. It is null for the SM2
// curve too, whose keys have a type of their own.
Twin decoded_twin(const NextProvider& next, std::string_view structure, const KeyInput& input, int selection) {
  DecoderFunctions decoder;
  if (!take_functions(decoder, next.implementation(OSSL_OP_DECODER, "EC", structure),
                      {OSSL_FUNC_DECODER_DOES_SELECTION, OSSL_FUNC_DECODER_EXPORT_OBJECT})) {
    return next.own(nullptr);
  }
  Receiver receiver{next, next.own(nullptr)};
  ERR_set_mark();
  OSSL_CORE_BIO* in = input.rewound();
  if (void* context = in == nullptr ? nullptr : decoder.create(next.context)) {
    decoder.decode(context, in, selection, Receiver::receive, &receiver, nullptr, nullptr);
    decoder.free(context);
  }
  ERR_pop_to_mark();
  return std::move(receiver.twin);
}

// Raises an error if the twin has a public point that is not finite.
//
// At infinity the encoding is one zero byte. The default provider gives that and then fails, since it took the byte for
// the key's point format, so only the size tells.
bool has_finite_point(const Provider& provider, const NextProvider& next, void* twin) {
  if (next.key.has(twin, OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 1) return true;
  OSSL_PARAM request[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0), OSSL_PARAM_END};
  ERR_set_mark();
  next.key.get_params(twin, request);
  ERR_pop_to_mark();
  constexpr std::array<std::uint8_t, 1> infinity{};
  return (OSSL_PARAM_modified(request) != 0 && request[0].return_size > 1) || is_finite(provider, infinity);
}

// One call to decode. Its functions return false after an error, and leave the key empty if the input is not for us.
class Decoding {
 public:
  Decoding(const Provider& provider, const KeyInput& input, int selection, Key& key)
      : provider_(provider), input_(input), selection_(selection), key_(key) {}

  bool public_key() {
    return read(split_container(Container::subject_public_key_info, input_.bytes())) &&
           hand_on("structure=SubjectPublicKeyInfo");
  }

  bool private_key_or_parameters() {
    if (selection_ == 0 || selects_private_key(selection_)) {
      if (!read(split_container(Container::private_key_info, input_.bytes())) ||
          !read(split_private_key(input_.bytes())) || !hand_on("structure=PrivateKeyInfo")) {
        return false;
      }
    }
    return (selects_private_key(selection_) || read(KeyPieces{input_.bytes(), {}, {}})) &&
           hand_on("structure=type-specific");
  }

  [[nodiscard]] bool found() const { return key_.curve() != nullptr || key_.twin() != nullptr; }

 private:
  bool read(const std::optional<KeyPieces>& pieces) {
    if (found() || !pieces) return true;
    if (!is_finite(provider_, pieces->point.value_or(Bytes{})) || !read_parameters(pieces->parameters, key_))
      return false;
    if (key_.curve() != nullptr) return read_numbers(*pieces);
    const NextProvider* next = family<EcFamily>(provider_).next_if_any();
    if (next == nullptr) return true;
    Twin twin = common_public_twin(provider_, *next, *pieces);
    return !twin || key_.adopt(twin.release());
  }

  bool read_numbers(const KeyPieces& pieces) {
    if (pieces.scalar && !key_.set_private({*pieces.scalar})) return false;
    if (pieces.point) return key_.set_public(*pieces.point);
    if (!pieces.scalar) return true;
    key_.settings.include_public = false;
    return key_.derive_public();
  }

  bool hand_on(std::string_view structure) {
    const NextProvider* next = found() ? nullptr : family<EcFamily>(provider_).next_if_any();
    if (next == nullptr) return true;
    Twin twin = decoded_twin(*next, structure, input_, selection_);
    return !twin || (has_finite_point(provider_, *next, twin.get()) && key_.take_over(twin.release()));
  }

  const Provider& provider_;
  const KeyInput& input_;
  int selection_;
  Key& key_;
};

// Only a container that plainly names another algorithm is passed over unread: BER can hide id-ecPublicKey from us, but
// not from the next provider. Explicit parameters start like a PrivateKeyInfo, with their field type as its algorithm.
bool is_another_type(Container container, Bytes input) {
  const Bytes algorithm = algorithm_of(container, input);
  const Bytes x9_62 = Bytes{ec_public_key_oid}.first(5);  // the arc of id-ecPublicKey and of the field types
  return !algorithm.empty() && std::ranges::mismatch(x9_62, algorithm).in1 != x9_62.end();
}

int decode(const DecodeRequest& request) {
  const auto& [provider, container, input, selection, callback, argument] = request;
  if (is_another_type(container, input.bytes())) return 1;
  Owned<Key> key{create<Key>(provider, provider)};
  if (!key) return 0;
  Decoding decoding{provider, input, selection, *key};
  const bool is_private = container == Container::private_key_info;
  if (!(is_private ? decoding.private_key_or_parameters() : decoding.public_key())) return 0;
  return decoding.found() ? deliver_key("EC", key.release(), free_key, callback, argument) : 1;
}

}  // namespace

void offer_decoders(AlgorithmLists& lists) {
  constexpr int private_parts = OSSL_KEYMGMT_SELECT_PRIVATE_KEY | OSSL_KEYMGMT_SELECT_ALL_PARAMETERS;
  DecoderPair<decode, export_key, private_parts>::offer(lists, "EC");
}

}  // namespace meshcrypt::ecdsa
