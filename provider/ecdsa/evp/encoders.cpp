// Encoders of EC keys, in every form that the default provider has. We write keys on our curves, and give a twin to the
// next provider's encoder. Left alone, that provider would export our key and import it again, which fails for the SM2
// curve and changes how a key generated with a point format is written.
#include <openssl/core_names.h>
#include <openssl/pem.h>

#include "provider/ecdsa/evp/domain_numbers.hpp"
#include "provider/glue/encoding.hpp"

namespace meshcrypt::ecdsa {
namespace {

// Asked for no structure, OpenSSL tries the last form that fits first. So these lie on either side of the containers,
// as in the default provider.
constexpr KeyForm earlier_forms[]{
    {"provider=meshcrypt,output=text", Structure::text},
    {"provider=meshcrypt,output=der,structure=type-specific", Structure::type_specific},
    {"provider=meshcrypt,output=pem,structure=type-specific", Structure::type_specific, Output::pem},
    {"provider=meshcrypt,output=blob", Structure::bare_public_key},
};
constexpr KeyForm later_forms[]{
    {"provider=meshcrypt,output=der,structure=ec", Structure::type_specific},
    {"provider=meshcrypt,output=pem,structure=ec", Structure::type_specific, Output::pem},
    {"provider=meshcrypt,output=der,structure=X9.62", Structure::type_specific},
    {"provider=meshcrypt,output=pem,structure=X9.62", Structure::type_specific, Output::pem},
};

constexpr bool is_version_3 = OPENSSL_VERSION_MAJOR < 4;

// A domain parameter is either below 2^32 or too long for a word. Version 3 puts a zero before a high bit, as DER does.
void print_number(const char* label, const Number& number, Draft& out) {
  const Bytes digits = number.digits();
  if (digits.empty()) {
    out.print("%s 0\n", label);
  } else if (digits.size() <= 4) {
    const auto value = static_cast<unsigned>(Uint<1>::from_bytes(digits).limb[0]);
    out.print("%s %u (%#x)\n", label, value, value);
  } else {
    out.print_hex(label, number.padded(digits.size() + (is_version_3 && digits[0] >= 0x80 ? 1 : 0)));
  }
}

void print_explicit(const Key& key, Draft& out) {
  const DomainNumbers numbers{*key.curve(), key.domain};
  out.print("Field Type: %s\n", numbers.field.type);
  for (const FieldParameters::Trait& trait : numbers.field.traits) {
    if (trait.label != nullptr) out.print("%s %s\n", trait.label, trait.text);
  }
  print_number(numbers.field.modulus_label, numbers.modulus, out);
  print_number("A:   ", numbers.a, out);
  print_number("B:   ", numbers.b, out);
  out.print("Generator (%s)", name_of(key.domain.generator_form));
  out.print_hex(":", numbers.generator());
  print_number("Order: ", numbers.order, out);
  print_number("Cofactor: ", numbers.cofactor, out);
  if (!numbers.seed.bytes().empty()) out.print_hex("Seed:", numbers.seed.bytes());
}

void print_heading(const Curve& curve, int selection, Draft& out) {
  const char* kind = selects_private_key(selection)  ? "Private-Key"
                     : selects_public_key(selection) ? "Public-Key"
                                                     : "EC-Parameters";
  if (is_version_3) {
    out.print("%s: (%zu bit)\n", kind, curve.scalars().bits());
  } else {
    out.print("%s: (%d bit field, %d bit security level)\n", kind, curve.parameters().field.degree,
              security_bits(curve));
  }
}

// In the layout of the OpenSSL that we are built for.
bool print_key(const Key& key, int selection, Draft& out) {
  if (selects_private_key(selection) && !key.private_part()) {
    return key.provider().fail(Reason::not_a_private_key, "the key has no private part");
  }
  if (selects_either_key(selection) && !key.public_part()) {
    return key.provider().fail(Reason::not_a_public_key, "the key has no public part");
  }
  print_heading(*key.curve(), selection, out);
  Key::ScalarBuffer scalar;
  Curve::PointBuffer point;
  if (selects_private_key(selection)) out.print_hex("priv:", key.encoded_private(scalar));
  if (selects_either_key(selection)) out.print_hex("pub:", key.encoded_public(point));
  if (!selects_domain(selection)) return true;
  if (key.domain.is_explicit) {
    print_explicit(key, out);
  } else {
    const CurveParameters& curve = key.curve()->parameters();
    out.print("ASN1 OID: %s\n", curve.name);
    if (*curve.nist_name != '\0') out.print("NIST CURVE: %s\n", curve.nist_name);
  }
  return true;
}

void write_parameters(const Curve& curve, const DomainSettings& settings, der::Writer& out) {
  if (settings.is_explicit) {
    DomainNumbers{curve, settings}.write(out);
  } else {
    out.element(der::oid, curve.parameters().oid.bytes());
  }
}

bool write_point(const Key& key, der::Writer& out) {
  if (!key.public_part()) return key.provider().fail(Reason::not_a_public_key, "the key has no public part");
  Curve::PointBuffer point;
  out.prepend(key.encoded_public(point));
  return true;
}

// The ECPrivateKey of SEC 1, C.4, into an empty `out`. A container has the parameters beside the key, so they are
// left out of it.
bool write_private_key(const Key& key, bool with_parameters, der::Writer& out) {
  if (!key.private_part()) return key.provider().fail(Reason::missing_scalar, "the key has no private part");
  if (key.settings.include_public) {
    if (!write_point(key, out)) return false;
    out.enclose(der::bit_string, 0);
    out.enclose(der::field_1, 0);
  }
  if (with_parameters) {
    const std::size_t end = out.size();
    write_parameters(*key.curve(), key.domain, out);
    out.enclose(der::field_0, end);
  }
  Key::ScalarBuffer scalar;
  out.element(der::octet_string, key.encoded_private(scalar));
  out.number(1);
  out.enclose(der::sequence, 0);
  return true;
}

bool write_sec1(const EncodeRequest& request, const Key& key, Draft& draft) {
  der::Writer der;
  if (!selects_private_key(request.selection)) {
    write_parameters(*key.curve(), key.domain, der);
    draft.add(request.form.output, PEM_STRING_ECPARAMETERS, der.written());
    return true;
  }
  if (!write_private_key(key, true, der)) return false;
  draft.add_traditional(request, PEM_STRING_ECPRIVATEKEY, der.written());
  return true;
}

bool write_key(const EncodeRequest& request, const Key& key, Draft& draft) {
  const Structure structure = request.form.structure;
  if (structure == Structure::text) return print_key(key, request.selection, draft);
  if (structure == Structure::type_specific) return write_sec1(request, key, draft);
  const bool is_private = structure == Structure::private_key_info || structure == Structure::encrypted;
  der::Writer der;
  if (!(is_private ? write_private_key(key, false, der) : write_point(key, der))) return false;
  if (structure == Structure::bare_public_key) {
    draft.add(Output::der, nullptr, der.written());
    return true;
  }
  der::Writer parameters;
  write_parameters(*key.curve(), key.domain, parameters);
  wrap(request.form.container(), ec_public_key_oid, parameters.written(), der);
  draft.add_container(request, der.written());
  return true;
}

const OSSL_DISPATCH* next_encoder(const NextProvider& next, const KeyForm& form) {
  const std::string_view properties = form.properties;
  return next.implementation(OSSL_OP_ENCODER, "EC", {std::ranges::find(properties, ','), properties.end()});
}

bool hand_on(const EncodeRequest& request, const Key& key) {
  EncoderFunctions theirs;
  if (!take_functions(theirs, next_encoder(key.next(), request.form),
                      {OSSL_FUNC_ENCODER_SET_CTX_PARAMS, OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS,
                       OSSL_FUNC_ENCODER_DOES_SELECTION})) {
    return key.provider().fail(Reason::missing_algorithm, "no encoder for this curve");
  }
  void* context = theirs.create(key.next().context);
  if (context == nullptr) return false;

  const Encoder& ours = request.encoder;
  const OSSL_PARAM cipher[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_CIPHER, ours.cipher_name.get(), 0),
      ours.properties ? OSSL_PARAM_construct_utf8_string(OSSL_ENCODER_PARAM_PROPERTIES, ours.properties.get(), 0)
                      : OSSL_PARAM_construct_end(),
      OSSL_PARAM_END};
  const bool takes_cipher = ours.wants_cipher && theirs.set_params != nullptr;
  const bool done = (!takes_cipher || (ours.require_cipher() && theirs.set_params(context, cipher) == 1)) &&
                    theirs.encode(context, request.out, key.twin(), nullptr, request.selection, request.ask_passphrase,
                                  request.ask_argument) > 0;
  theirs.free(context);
  return done;
}

struct EcCodec {
  // Where the next provider has no encoders, as with FIPS, those of a third must take our keys by export.
  static bool is_available(const Provider& provider, const KeyForm& form) {
    const NextProvider* next = family<EcFamily>(provider).next_if_any();
    return next == nullptr || next_encoder(*next, form) != nullptr;
  }

  static bool encode(const EncodeRequest& request) {
    const Key& key = as<Key>(request.key);
    if (!key.require_domain()) return false;
    if (key.twin() != nullptr) return hand_on(request, key);
    Draft draft{key.provider()};
    return write_key(request, key, draft) && draft.send(request.out);
  }
};

}  // namespace

void offer_encoders(AlgorithmLists& lists) {
  Encoders<EcCodec, earlier_forms>::offer(lists, "EC");
  Encoders<EcCodec, container_forms>::offer(lists, "EC");
  Encoders<EcCodec, later_forms>::offer(lists, "EC");
}

}  // namespace meshcrypt::ecdsa
