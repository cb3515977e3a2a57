// ECDSA and ECDH in any group (SEC 1, version 2). A Curve and its keys may be shared between threads.
#pragma once

#include "provider/ec/group.hpp"

namespace meshcrypt::ecdsa {

using namespace ec;

// The uses that earn a table. A table costs about as much to build as these uses would have saved, except that the
// generator's come sooner, because a process that signs or verifies four times seldom stops there.
inline constexpr unsigned generator_table_price = 4;
inline constexpr unsigned key_window_price = 16;
inline constexpr unsigned key_comb_price = 32;

// For one curve's generator, and for all the public keys of one provider instance.
inline constexpr std::size_t generator_table_limit = 256 << 10;
inline constexpr std::size_t key_table_limit = 16 << 20;

// A point on the curve. It may still lie outside the subgroup, as OpenSSL lets such a key be loaded and then checked.
class PublicKey {
 public:
  PublicKey(const AffinePoint& point, bool in_subgroup, TableBudget& budget)
      : base_{point, {key_comb_price, budget}, {key_window_price, budget}}, in_subgroup_(in_subgroup) {}

  [[nodiscard]] const AffinePoint& point() const { return base_.point; }
  [[nodiscard]] bool in_subgroup() const { return in_subgroup_; }

  // Null outside the subgroup: there is no other way to compute with a key.
  [[nodiscard]] const BasePoint* validated() const { return in_subgroup_ ? &base_ : nullptr; }

 private:
  BasePoint base_;
  bool in_subgroup_;
};

// The first byte of an encoded point, without the compression bit (SEC 1, 2.3.3).
enum class PointForm : std::uint8_t { compressed = 2, uncompressed = 4, hybrid = 6 };

constexpr PointForm form_of(Bytes point) { return static_cast<PointForm>(point[0] & ~1); }

enum class PointFault { none, empty, infinity, unknown_form, wrong_length, too_large, no_y, off_curve, wrong_bit };

struct Signature {
  Scalar r, s;
};

// Secret scalars passed in lie in (0, n). Functions that handle them wipe the stack that they used.
class Curve : public HeapObject {
 public:
  // Null if memory runs out.
  static std::unique_ptr<Curve> make(const CurveSet& set, const CurveParameters& parameters);
  Curve(const CurveParameters& parameters, std::unique_ptr<Scalars> scalars, std::unique_ptr<Group> group);

  [[nodiscard]] const CurveParameters& parameters() const { return parameters_; }
  [[nodiscard]] const Scalars& scalars() const { return *scalars_; }
  [[nodiscard]] const Group& group() const { return *group_; }
  [[nodiscard]] const BasePoint& generator() const { return generator_; }
  [[nodiscard]] std::size_t field_bytes() const {
    return ceil_div(static_cast<std::size_t>(parameters_.field.degree), 8);
  }
  [[nodiscard]] std::size_t table_bytes() const { return generator_table_limit - budget_.left(); }

  // Reads a compressed, uncompressed or hybrid point on the curve.
  [[nodiscard]] PointFault decode_point(Bytes encoded, AffinePoint& point) const;

  // Returns the part of `buffer` that was written.
  using PointBuffer = std::array<std::uint8_t, 1 + 2 * max_bytes>;
  Bytes encode_point(const AffinePoint& point, PointBuffer& buffer, PointForm form = PointForm::uncompressed) const;

  // A scalar in (0, n) from a string of random bytes that is longer than the order, whose excess bounds the bias.
  void scalar_from_random(Bytes random, Scalar& k) const;

  // RFC 6979's way: the string's leftmost bits, if they lie in (0, n).
  [[nodiscard]] bool scalar_from_candidate(Bytes candidate, Scalar& k) const;

  [[nodiscard]] AffinePoint public_point(const Scalar& key) const;

  // The digest as ECDSA reads it, modulo n.
  [[nodiscard]] Scalar digest_scalar(Bytes digest) const;

  // Nothing if r or s is zero, which calls for another nonce.
  [[nodiscard]] std::optional<Signature> sign(const Scalar& key, const Scalar& digest, const Scalar& nonce) const;

  // Verification takes only a signature whose r and s lie in (0, n).
  [[nodiscard]] bool in_range_vartime(const Signature& signature) const;
  [[nodiscard]] bool verify_vartime(const BasePoint& key, const Scalar& digest, const Signature& signature) const;

  // Writes the field_bytes() of the shared point's x.
  void agree(const Scalar& key, const BasePoint& peer, bool times_cofactor, MutableBytes secret) const;

  // The depths cover the optimised build with room to spare; a test looks for what is left on the stack.
  template <class Function>
  auto then_wipe_stack(Function function) const {
    return parameters_.field.degree < 380 ? ct::then_wipe_stack<8 << 10>(function)
                                          : ct::then_wipe_stack<16 << 10>(function);
  }

 private:
  const CurveParameters& parameters_;
  std::unique_ptr<Scalars> scalars_;
  std::unique_ptr<Group> group_;
  TableBudget budget_{generator_table_limit};
  BasePoint generator_;
};

}  // namespace meshcrypt::ecdsa
