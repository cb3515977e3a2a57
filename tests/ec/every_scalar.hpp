// For a group so small that its points can be listed.
#pragma once

#include <gtest/gtest.h>

#include "provider/ec/group.hpp"

namespace meshcrypt::test {

// `multiple` has each multiple of the generator, from zero. It tries every scalar on some of those, with and without
// tables.
inline void check_every_scalar(const ec::Group& group, const std::vector<std::array<Limb, 2>>& multiple,
                               std::initializer_list<Limb> bases, Limb stride = 1) {
  const Limb n = multiple.size();
  const auto wide = ec::Scalar::from_limb;
  ec::TableBudget budget{1 << 20};
  for (const unsigned price : {~0U, 1U}) {
    const auto base = [&](Limb j) {
      return ec::BasePoint{{wide(multiple[j][0]), wide(multiple[j][1])}, {price, budget}, {price, budget}};
    };
    const ec::BasePoint g = base(1);
    for (const Limb j : bases) {
      const ec::BasePoint q = base(j);
      for (Limb k = 1; k < n; k += stride) {
        const ec::AffinePoint product = group.multiply(wide(k), q);
        ASSERT_EQ((std::array{product.x.limb[0], product.y.limb[0]}), multiple[k * j % n]) << k << " * " << j;
        for (const Limb u : {k, k * 389 % n, n - k * j % n}) {
          const Limb total = (u + k * j) % n;
          const Limb r = multiple[total][0] % n;
          ASSERT_EQ(group.sum_matches_vartime(wide(u), g, wide(k), q, wide(r)), total != 0)
              << u << " + " << k << " * " << j;
        }
      }
    }
  }
}

}  // namespace meshcrypt::test
