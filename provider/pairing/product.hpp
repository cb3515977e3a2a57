// Products of optimal ate pairings, whose Miller loops share their squarings and one final exponentiation.
#pragma once

#include "provider/pairing/g1.hpp"
#include "provider/pairing/g2.hpp"
#include "provider/pairing/tower.hpp"

namespace meshcrypt::pairing {

// A table of a point's lines costs what one loop then saves, and takes 13 KiB.
inline constexpr unsigned lines_price = 2;

// All points have order r.
class PairingProduct {
 public:
  PairingProduct(const Tower& tower, const G1& g1) : tower_(tower), g1_(g1) {}

  // Constant-time in both points.
  void include(const G1::NormalPoint& p, const G2::NormalPoint& q);

  // With the table of lines that q may earn.
  void include_vartime(const G1::Point& p, const G2::NormalPoint& q, const ec::EarnedTable& lines);

  // The cube of the draft's pairing, over one pair or more. Each ends the object's use.
  [[nodiscard]] Fp12 value();
  [[nodiscard]] ct::Mask is_one() { return tower_.is_one(value()); }

  // A line through multiples of a point of G2, whose value at (x, y) is a + b x v - c y v w.
  struct Line {
    Fp2 a, b, c;
  };

  // (x/z, y/z) on the twist, with twice z.
  struct Multiple {
    Fp2 x, y, twice_z;
  };

 private:
  // With 1 for c.
  struct KeptLine {
    Fp2 a, b;
  };

  struct Pair {
    Fp first, second;       // x and -y; or with kept lines, -1/y and -x/y
    const KeptLine* lines;  // or null, and then:
    G2::NormalPoint q;
    Multiple multiple;
  };

  void keep_lines(const G2::NormalPoint& q, std::span<KeptLine> lines) const;
  Pair& next_pair();
  void run_loops();

  const Tower& tower_;
  const G1& g1_;
  std::array<Pair, 8> waiting_;
  std::size_t count_ = 0;
  std::optional<Fp12> product_;
};

}  // namespace meshcrypt::pairing
