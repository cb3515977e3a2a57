// A NetJSON file is either refused in printable words, or gives a mesh that the simulator can run.
#include <algorithm>
#include <cstdlib>

#include "tools/common/error.hpp"
#include "tools/common/text/printable.hpp"
#include "tools/scpd/sim/topology.hpp"

namespace {

using namespace meshcrypt::scpd;

bool is_sound(const Reach& reach) {
  return reach.loss >= 0 && reach.loss <= 1 && reach.burst >= 1 && reach.mbit >= 0 && reach.delay >= 0s &&
         reach.delay <= 1s && reach.jitter >= 0s && reach.jitter <= 1s && reach.mtu >= least_mtu && reach.mtu <= 0xffff;
}

bool is_sound(const Topology& topology) {
  const std::size_t nodes = topology.access_points.size();
  if (nodes < 2 || nodes > max_simulated_nodes || std::ranges::count(topology.access_points, true) == 0) return false;
  return std::ranges::all_of(topology.links, [&](const auto& link) {
    const auto [from, to] = link.first;
    return from != to && from < nodes && topology.links.contains({to, from}) && is_sound(link.second);
  });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    if (!is_sound(parse_topology(as_text({data, size}), "fuzz.json", {}))) std::abort();
  } catch (const meshcrypt::tools::Error& error) {
    if (error.what() != meshcrypt::tools::printable(error.what())) std::abort();
  }
  return 0;
}
