#include "provider/ecdsa/evp/key_text.hpp"

#include "provider/ecdsa/evp/domain_numbers.hpp"
#include "provider/ecdsa/evp/key_params.hpp"

namespace meshcrypt::ecdsa {
namespace {

constexpr bool is_version_3 = OPENSSL_VERSION_MAJOR < 4;

// A domain parameter is either tiny or too long for a word. Version 3 puts a zero before a high bit, as DER does.
void print_number(const char* label, const Number& number, Draft& out) {
  const Bytes digits = number.digits();
  if (digits.empty()) {
    out.print("%s 0\n", label);
  } else if (digits.size() == 1) {
    out.print("%s %d (%#x)\n", label, digits[0], digits[0]);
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

void print_name(const CurveParameters& curve, Draft& out) {
  out.print("ASN1 OID: %s\n", curve.name);
  if (*curve.nist_name != '\0') out.print("NIST CURVE: %s\n", curve.nist_name);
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

}  // namespace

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
    print_name(key.curve()->parameters(), out);
  }
  return true;
}

}  // namespace meshcrypt::ecdsa
