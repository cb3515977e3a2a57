#include "provider/ec/binary/tau.hpp"

#include <algorithm>
#include <cstdlib>

namespace meshcrypt::ec::binary {
namespace {

constexpr int residue(TauNumber x, std::uint32_t t, int width) {
  return signed_residue(static_cast<std::uint32_t>(x.r0) + static_cast<std::uint32_t>(x.r1) * t, width);
}

// Every residue has a member of norm at most (4/7) 2^width, which bounds the search.
constexpr TauNumber least_norm(int u, int mu, std::uint32_t t, int width) {
  const int limit = 1 << (width + 1) / 2;
  TauNumber best{u, 0};
  for (int r1 = -limit; r1 <= limit; ++r1) {
    const TauNumber candidate{residue({u, -r1}, t, width), r1};
    if (candidate.norm(mu) < best.norm(mu)) best = candidate;
  }
  return best;
}

constexpr TauDigits make_digits(int mu, int width) {
  const auto t = static_cast<std::uint32_t>(two_adic_tau(mu));
  TauDigits set{.count = 1 << (width - 2), .alpha = {}, .steps = {}};
  std::array<TauNumber, TauDigits::max_count> alpha{};
  for (int i = 0; i < set.count; ++i) {
    alpha[i] = least_norm(2 * i + 1, mu, t, width);
    set.alpha[i] = {static_cast<std::int8_t>(alpha[i].r0), static_cast<std::int8_t>(alpha[i].r1)};
  }

  // Taking off the lowest non-adjacent digit leaves an element so much smaller that it is a digit itself.
  for (int i = 1; i < set.count; ++i) {
    const int one = residue(alpha[i], t, 2);
    TauNumber rest{alpha[i].r0 - one, alpha[i].r1};
    std::uint8_t shift = 0;
    for (; rest.r0 % 2 == 0; ++shift) rest = rest.divided_by_tau(mu);
    const int v = residue(rest, t, width);
    const int sign = v < 0 ? -1 : 1;
    const int source = sign * v / 2;
    if (rest.r0 != sign * alpha[source].r0 || rest.r1 != sign * alpha[source].r1) std::abort();  // fails the build
    set.steps[i - 1] = {static_cast<std::uint8_t>(i), static_cast<std::uint8_t>(source), shift, one < 0, v < 0};
  }
  std::sort(set.steps.begin(), set.steps.begin() + (set.count - 1),
            [&](const auto& a, const auto& b) { return alpha[a.target].norm(mu) < alpha[b.target].norm(mu); });
  return set;
}

template <int Mu, int Width>
constexpr TauDigits digits = make_digits(Mu, Width);

template <int Width>
const TauDigits& find_digits(int mu, int width) {
  if constexpr (Width < max_tau_width) {
    if (width > Width) return find_digits<Width + 1>(mu, width);
  }
  return mu == 1 ? digits<1, Width> : digits<-1, Width>;
}

}  // namespace

const TauDigits& tau_digits(int mu, int width) { return find_digits<min_tau_width>(mu, width); }

}  // namespace meshcrypt::ec::binary
