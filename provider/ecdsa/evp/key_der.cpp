#include "provider/ecdsa/evp/key_der.hpp"

#include "provider/ecdsa/evp/domain_numbers.hpp"

namespace meshcrypt::ecdsa {
namespace {

void write_explicit(const Curve& curve, const DomainSettings& settings, der::Writer& out) {
  const DomainNumbers numbers{curve, settings};
  const std::size_t end = out.size();
  out.number(numbers.cofactor.digits());
  out.number(numbers.order.digits());
  out.element(der::octet_string, numbers.generator());

  const std::size_t end_of_equation = out.size();
  if (!numbers.seed.bytes().empty()) out.element(der::bit_string, numbers.seed.bytes());
  out.element(der::octet_string, numbers.b.padded(curve.field_bytes()));
  out.element(der::octet_string, numbers.a.padded(curve.field_bytes()));
  out.enclose(der::sequence, end_of_equation);

  out.element(der::sequence, numbers.field.id.bytes());
  out.number(1);
  out.enclose(der::sequence, end);
}

// A container has the parameters beside the key, so they are left out of it.
bool write_private(const Key& key, bool with_parameters, der::Writer& out) {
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

}  // namespace

void write_parameters(const Curve& curve, const DomainSettings& settings, der::Writer& out) {
  if (settings.is_explicit) {
    write_explicit(curve, settings, out);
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

bool write_private_key(const Key& key, der::Writer& out) { return write_private(key, true, out); }

bool write_container(Container container, const Key& key, der::Writer& out) {
  if (!(container == Container::private_key_info ? write_private(key, false, out) : write_point(key, out)))
    return false;
  der::Writer parameters;
  write_parameters(*key.curve(), key.domain, parameters);
  wrap(container, ec_public_key_oid, parameters.written(), out);
  return true;
}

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

bool read_parameters(Bytes parameters, Key& key) {
  EcFamily& ec = family<EcFamily>(key.provider());
  der::Reader in{parameters};
  if (const auto oid = in.element(der::oid); oid && in.at_end()) {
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
    write_explicit(*curve, skimmed->settings, expected);
    if (!std::ranges::equal(parameters, expected.written())) continue;
    // Like the default provider, we keep only whether there was a seed.
    const bool has_seed = !skimmed->settings.seed->bytes().empty();
    key.domain = {.is_explicit = true, .was_explicit = true, .seed = has_seed ? std::nullopt : std::optional{Seed{}}};
    return key.set_curve(*candidate);
  }
  return true;
}

}  // namespace meshcrypt::ecdsa
