#include "provider/pairing/group.hpp"

#include <utility>

namespace meshcrypt::pairing {
namespace {

// The flags in a point's first byte.
constexpr unsigned compressed_bit = 7;
constexpr unsigned infinity_bit = 6;
constexpr unsigned sign_bit = 5;

constexpr Fp modulus = base_field.modulus.resized<Fp::bits / limb_bits>();

}  // namespace

template <class F>
Group<F>::Group(const Law& curve_law, const Roots& roots, const GroupParameters& parameters)
    : law(curve_law),
      generator{constant(law.field, parameters.x), constant(law.field, parameters.y)},
      map(law.field, roots, parameters.map),
      roots_(roots),
      b_(constant(law.field, parameters.b)) {}

// The highest part that is not zero decides.
template <class F>
ct::Mask Group<F>::exceeds_its_negative(Element y) const {
  auto exceeds = ct::Mask::from_bit(0);
  for (const Fp& part : parts_of(y)) {
    exceeds = (exceeds & part.is_zero()) | less(modulus >> 1, number_of(base_of(law.field), part));
  }
  return exceeds;
}

template <class F>
Fault Group<F>::decompress(Bytes in, NormalPoint& p) const {
  const F& f = law.field;
  if (in.size() != size) return size == Fp::bytes ? "does not have 48 bytes" : "does not have 96 bytes";
  const auto flag = [first = in[0]](unsigned bit) { return ct::Mask::from_bit(first >> bit); };
  if (!flag(compressed_bit).declassify()) return "is not compressed";
  if (flag(infinity_bit).declassify()) return "is marked as infinity";

  for (Fp& part : parts_of(p.x)) {
    Fp number = Fp::from_bytes(in.last(Fp::bytes));
    in = in.first(in.size() - Fp::bytes);
    if (in.empty()) number.limb.back() &= ~Limb{0} >> (8 - sign_bit);
    if (!less(number, modulus).declassify()) return "has an x that is not below p";
    part = element_of(base_of(f), number);
  }
  const Value x{f, p.x};
  Rooted<Element> y{(x * x * x + Value{f, b_}).element};
  roots_.find(std::span{&y, 1});
  if (!y.is_square.declassify()) return "is not on the curve";
  p.y = y.root;
  law.negate_if(exceeds_its_negative(p.y) ^ flag(sign_bit), p.y);
  return nullptr;
}

template <class F>
Fault Group<F>::decode(Bytes in, NormalPoint& p) const {
  if (const Fault fault = decompress(in, p)) return fault;
  return law.field.is_zero(excess(law.lift(p)).z).declassify() ? nullptr : "is outside the subgroup";
}

template <class F>
void Group<F>::encode(NormalPoint p, MutableBytes out) const {
  std::size_t end = size;
  for (const Fp& part : parts_of(p.x)) {
    end -= Fp::bytes;
    number_of(base_of(law.field), part).to_bytes(out.subspan(end, Fp::bytes));
  }
  out[0] |= static_cast<std::uint8_t>(1U << compressed_bit | exceeds_its_negative(p.y).select(1U << sign_bit, 0U));
}

template <class F>
auto Group<F>::normal(const Point& p) const -> NormalPoint {
  NormalPoint result{p.x, p.y};
  law.scale(result, law.field.inverse(p.z));
  return result;
}

template <class F>
auto Group<F>::hash(const Uniform& uniform) const -> Point {
  // Each part comes from 64 bytes, in two halves that are both below p.
  const Field& f = base_of(law.field);
  Fp shift{};
  shift.limb[256 / limb_bits] = 1;
  shift = element_of(f, shift);
  Bytes rest = uniform;
  const auto half = [&] { return element_of(f, Fp::from_bytes(std::exchange(rest, rest.subspan(32)).first(32))); };
  std::array<Element, 2> inputs;
  for (Element& input : inputs) {
    for (Fp& part : parts_of(input)) {
      f.multiply(part, half(), shift);
      f.add(part, part, half());
    }
  }
  auto [p, q] = map.map(inputs);
  add(p, q);
  return clear_cofactor(p);
}

// The law does not use the curve's b, so it holds also on the isomorphic curve on which q's z is 1.
template <class F>
void Group<F>::add(Point& p, const Point& q) const {
  NormalPoint moved{p.x, p.y};
  law.scale(moved, q.z);
  Point sum{moved.x, moved.y, p.z};
  law.add(sum, {q.x, q.y});
  law.field.multiply(sum.z, sum.z, q.z);
  law.assign_if(~law.field.is_zero(q.z), p, sum);
}

template <class F>
auto Group<F>::negated(Point p) const -> Point {
  law.field.negate(p.y, p.y);
  return p;
}

// Likewise on the curve on which p's z is 1.
template <class F>
auto Group<F>::times_minus_z(const Point& p) const -> Point {
  const NormalPoint moved{p.x, p.y};
  Point sum = law.lift(moved);
  for (int position = 62; position >= 0; --position) {
    law.twice(sum);
    if (bit_of_z(position)) law.add(sum, moved);
  }
  law.field.multiply(sum.z, sum.z, p.z);
  return sum;
}

template class Group<Field>;
template class Group<QuadraticField>;

}  // namespace meshcrypt::pairing
