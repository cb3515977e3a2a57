// Runs one operation between the markers of the ARM model, with NEON's multiplier or with the scalar one.
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>
#include <string_view>

#include "asm/arm/carries.hpp"
#include "asm/arm/convolution_lanes.hpp"
#include "asm/arm/product_lanes.hpp"
#include "asm/base/product_rows.hpp"
#include "bench/trace/marker.h"
#include "provider/backends/parts.hpp"
#include "provider/xtr/operations.hpp"

namespace meshcrypt {

extern const ntrusign::Convolutions scalar_convolutions;

namespace {

constexpr auto vector_convolutions =
    ntrusign::convolutions_by<cyclic::Karatsuba<cyclic::Blocks<neon::CoefficientLanes>>>;

template <class Set, class Products>
constexpr const auto& engine_with = xtr::engine_on<Set, arm::Carries, Products, Safegcd>;

bool trace(auto operation) {
  constexpr int steps = 4;
  syscall(SYS_getppid, TRACE_MARKER, 0);
  for (int i = 0; i < steps; ++i) operation();
  syscall(SYS_getppid, TRACE_MARKER, steps);
  return true;
}

// Being constant-time, it takes as long on zeros as on anything.
template <std::size_t N>
bool trace_ntrusign(std::string_view operation, bool neon) {
  const auto& convolve = (neon ? vector_convolutions : scalar_convolutions).of_length<N>();
  const std::array<ntrusign::Polynomial<N>, 3> in{};
  std::array<ntrusign::Polynomial<N>, 2> out{};
  const std::size_t count = operation == "convolve-two" ? 2 : 1;
  return (count == 2 || operation == "convolve") &&
         trace([&] { convolve(in[0], {&in[1], count}, {out.data(), count}); });
}

template <class Set>
bool trace_xtr(std::string_view operation, bool neon) {
  const xtr::Engine<Set>& engine =
      neon ? engine_with<Set, neon::ProductLanes> : engine_with<Set, fp::OneSumAtATime<fp::Rows>>;
  constexpr const auto& q = xtr::modulo_q<Set>;
  auto scalar = q.to_montgomery(xtr::Scalar<Set>::from_limb(3));
  const auto next = [&] { return scalar = q.to_montgomery(scalar); };  // the same scalars for both rivals

  if (operation == "comb") {
    static xtr::CombTable<Set> table;
    engine.build_table(table);
    return trace([&] { engine.power_by_comb(table, next()); });
  }
  const auto key = engine.power_by_ladder(next());
  return operation == "double-power" && trace([&] {
           const auto first = next();
           engine.double_power_vartime(key, first, next());
         });
}

bool run(std::string_view operation, std::string_view set, std::string_view unit) {
  const bool neon = unit == "neon";
  if (!neon && unit != "scalar") return false;
  if (set == "ntrusign127") return trace_ntrusign<127>(operation, neon);
  if (set == "ntrusign439") return trace_ntrusign<439>(operation, neon);
  if (set == "xtr170") return trace_xtr<xtr::Xtr170>(operation, neon);
  return set == "xtr512" && trace_xtr<xtr::Xtr512>(operation, neon);
}

}  // namespace
}  // namespace meshcrypt

int main(int argc, char** argv) {
  if (argc == 4 && meshcrypt::run(argv[1], argv[2], argv[3])) return 0;
  std::fputs(
      "usage: kernel_probe convolve|convolve-two ntrusign127|ntrusign439 neon|scalar\n"
      "       kernel_probe comb|double-power xtr170|xtr512 neon|scalar\n",
      stderr);
  return 2;
}
