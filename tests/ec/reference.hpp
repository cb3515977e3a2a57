// libcrypto's EC_POINT arithmetic, as the reference for ours. Points are uncompressed encodings; infinity is {0}.
#pragma once

#include <openssl/ec.h>
#include <openssl/objects.h>

#include "tests/support/bignum.hpp"
#include "tests/support/vector_file.hpp"

namespace meshcrypt::test {

class ReferenceCurve {
 public:
  explicit ReferenceCurve(const char* name) : group_(group_named(name)) {}

  [[nodiscard]] const EC_GROUP* group() const { return group_.get(); }
  [[nodiscard]] Bignum order() const { return Bignum{EC_GROUP_get0_order(group())}; }
  [[nodiscard]] std::size_t field_bytes() const {
    return static_cast<std::size_t>(EC_GROUP_get_degree(group()) + 7) / 8;
  }
  [[nodiscard]] Buffer generator() const { return encode(EC_GROUP_get0_generator(group())); }

  // Empty if libcrypto refuses the encoding.
  [[nodiscard]] Buffer convert(Bytes point, point_conversion_form_t form = POINT_CONVERSION_UNCOMPRESSED) const {
    const Point decoded = decode(point);
    return decoded ? encode(decoded.get(), form) : Buffer{};
  }

  [[nodiscard]] Buffer multiply(const Bignum& k, Bytes point) const {
    const Point result{EC_POINT_new(group())};
    EC_POINT_mul(group(), result.get(), nullptr, decode(point).get(), k.get(), Bignum::scratch());
    return encode(result.get());
  }

  [[nodiscard]] Buffer add(Bytes a, Bytes b) const {
    const Point result{EC_POINT_new(group())};
    EC_POINT_add(group(), result.get(), decode(a).get(), decode(b).get(), Bignum::scratch());
    return encode(result.get());
  }

  // The point of order 2 and, where the cofactor is 4, one of order 4: they have x = 0 and x^4 = b.
  [[nodiscard]] std::vector<Buffer> small_order_points() const {
    Bignum p;
    Bignum b;
    EC_GROUP_get_curve(group(), p.get(), nullptr, b.get(), nullptr);
    const auto root = [&](const Bignum& x) {
      return Bignum::of(BN_GF2m_mod_sqrt, x.get(), p.get(), Bignum::scratch());
    };
    std::vector<Buffer> points;
    for (BN_ULONG i = 0; i < BN_get_word(EC_GROUP_get0_cofactor(group())) / 2; ++i) {
      Buffer compressed = (i == 0 ? Bignum{} : root(root(b))).bytes(1 + field_bytes());
      compressed.front() = POINT_CONVERSION_COMPRESSED;
      points.push_back(convert(compressed));
    }
    return points;
  }

 private:
  using Point = Handle<EC_POINT, EC_POINT_free>;

  // A curve that libcrypto lacks comes from the known answers.
  static EC_GROUP* group_named(const char* name) {
    if (const int nid = OBJ_sn2nid(name); nid != NID_undef) return EC_GROUP_new_by_curve_name(nid);
    static const auto records = read_known_answers("ecdsa");
    const Buffer der =
        std::ranges::find(records, name, [](const Record& each) { return each.text("Curve"); })->bytes("Der");
    const std::uint8_t* next = der.data();
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    return d2i_ECPKParameters(nullptr, &next, static_cast<long>(der.size()));
#pragma GCC diagnostic pop
  }

  [[nodiscard]] Point decode(Bytes encoded) const {
    Point point{EC_POINT_new(group())};
    if (EC_POINT_oct2point(group(), point.get(), encoded.data(), encoded.size(), Bignum::scratch()) != 1) point.reset();
    return point;
  }

  [[nodiscard]] Buffer encode(const EC_POINT* point,
                              point_conversion_form_t form = POINT_CONVERSION_UNCOMPRESSED) const {
    Buffer out(1 + 2 * field_bytes());
    out.resize(EC_POINT_point2oct(group(), point, form, out.data(), out.size(), Bignum::scratch()));
    return out;
  }

  Handle<EC_GROUP, EC_GROUP_free> group_;
};

}  // namespace meshcrypt::test
