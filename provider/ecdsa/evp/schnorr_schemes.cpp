// Schnorr's signatures as ISO/IEC 14888-3 has them. Each is r || s, and the challenge is a whole digest modulo n.
#include <meshcrypt.h>

#include "provider/ecdsa/evp/signature_scheme.hpp"
#include "provider/ecdsa/schnorr.hpp"

namespace meshcrypt::ecdsa {
namespace {

enum class Form {
  digest_of_point,  // EC-SDSA: r is the digest of x || y || message, and so the challenge
  digest_of_x,      // the same without y
  point,            // EC-FSDSA: r is x || y
};

template <Form F>
class IsoSchnorr {
 public:
  static constexpr const char* name = F == Form::point             ? MESHCRYPT_SCHEME_ECFSDSA
                                      : F == Form::digest_of_point ? MESHCRYPT_SCHEME_ECSDSA
                                                                   : MESHCRYPT_SCHEME_ECSDSA_OPT;

  static std::size_t size(const SigningState& state, std::size_t /*input_size*/ = 0) {
    return size_of_r(state) + state.curve().scalars().bytes();
  }

  static std::optional<std::size_t> sign(SigningState& state, const Scalar& key, Bytes message, MutableBytes out) {
    const Curve& curve = state.curve();
    ct::Secret<Scalar> nonce;
    for (;;) {
      if (!state.draw_nonce(name, message, nonce)) return std::nullopt;
      Curve::PointBuffer point;
      MessageDigest::Buffer buffer;
      const Bytes w = hashed_part(curve, curve.public_point(nonce), point);
      const auto digest = state.digest.hash({w, message}, buffer);
      if (!digest) return std::nullopt;
      const Scalar e = curve.scalars().reduce(*digest);
      const auto s = e.is_zero().declassify() ? std::nullopt : respond(curve, key, nonce, e);
      if (!s) continue;
      std::ranges::copy(F == Form::point ? w : *digest, out.begin());
      s->to_bytes(out.last(curve.scalars().bytes()));
      return out.size();
    }
  }

  static bool verify(SigningState& state, const BasePoint& key, Bytes message, Bytes signature) {
    const Curve& curve = state.curve();
    if (!state.has_size(signature, size(state))) return false;
    const Bytes r = signature.first(size_of_r(state));
    const Scalar s = Scalar::from_bytes(signature.subspan(r.size()));
    MessageDigest::Buffer buffer;
    const auto challenge = F == Form::point ? state.digest.hash({r, message}, buffer) : r;
    if (!challenge) return false;
    const Scalar e = curve.scalars().reduce(*challenge);
    if (!(curve.scalars().in_range(s) & ~e.is_zero()).declassify()) {
      return state.provider.fail(Reason::malformed_signature, "r or s is out of range");
    }
    const auto commitment = commitment_vartime(curve, key, false, e, s);
    if (!commitment) return false;
    Curve::PointBuffer point;
    const Bytes w = hashed_part(curve, *commitment, point);
    const auto expected = F == Form::point ? w : state.digest.hash({w, message}, buffer);
    return expected && std::ranges::equal(*expected, r);
  }

 private:
  static std::size_t size_of_r(const SigningState& state) {
    return F == Form::point ? 2 * state.curve().field_bytes()
                            : static_cast<std::size_t>(EVP_MD_get_size(state.digest.algorithm()));
  }

  static Bytes hashed_part(const Curve& curve, const AffinePoint& w, Curve::PointBuffer& buffer) {
    return curve.encode_point(w, buffer).subspan(1, (F == Form::digest_of_x ? 1 : 2) * curve.field_bytes());
  }
};

template <Form F>
constexpr SignatureScheme iso_scheme{IsoSchnorr<F>::name, IsoSchnorr<F>::size, IsoSchnorr<F>::sign,
                                     IsoSchnorr<F>::verify};

}  // namespace

constinit const SignatureScheme ecsdsa_scheme = iso_scheme<Form::digest_of_point>;
constinit const SignatureScheme ecsdsa_opt_scheme = iso_scheme<Form::digest_of_x>;
constinit const SignatureScheme ecfsdsa_scheme = iso_scheme<Form::point>;

}  // namespace meshcrypt::ecdsa
