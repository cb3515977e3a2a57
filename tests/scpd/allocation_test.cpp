// A program of its own, since it stands between every library and malloc().
#include <gtest/gtest.h>

#include "tests/scpd/bulk_flow.hpp"
#include "tools/common/pki/providers.hpp"

namespace {
std::size_t* counter = nullptr;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name): glibc's
extern "C" void* __libc_malloc(std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept {
  if (counter) ++*counter;
  return __libc_malloc(size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)

namespace meshcrypt::scpd {
namespace {

// Signatures, receipts and acknowledgements do allocate. With small packets there are about as many of those for a long
// burst as for a short one.
TEST(Allocations, DoNotGrowWithThePacketsInABurst) {
  constexpr std::size_t bursts = 8, few = 2, many = max_burst, size = 40;
  const tools::Providers providers;
  BulkFlow flow;
  ASSERT_EQ(signing_provider(*flow.mesh.ca_key), "meshcrypt");
  const auto count = [&](std::size_t packets) {
    std::array<std::size_t, 5> counts{};
    flow.mesh.on_work = [&](std::size_t station, bool begins) { counter = begins ? &counts.at(station) : nullptr; };
    flow.send(bursts, packets, size);
    flow.mesh.on_work = nullptr;
    return counts;
  };
  for (int warming = 0; warming < 8; ++warming) count(many);
  const auto with_many = count(many);
  const auto with_few = count(few);
  for (const auto member : {BulkFlow::alice, BulkFlow::first, BulkFlow::last, BulkFlow::bob}) {
    EXPECT_GT(with_few[member], 0U);
    EXPECT_LT(with_many[member], with_few[member] + bursts * (many - few) / 2) << member;
  }
}

}  // namespace
}  // namespace meshcrypt::scpd
