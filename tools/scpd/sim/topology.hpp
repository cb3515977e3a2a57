// A mesh's shape, from a NetJSON NetworkGraph (netjson.org). Failures throw tools::Error, naming the file and the
// entry.
#pragma once

#include "tools/scpd/sim/air.hpp"

namespace meshcrypt::scpd {

inline constexpr unsigned max_simulated_nodes = 250;
inline constexpr std::size_t max_topology_size = 16 << 20;

struct Topology {
  std::vector<bool> access_points;                             // for each node
  std::map<std::pair<std::size_t, std::size_t>, Reach> links;  // from one to another
};

// `usual` gives what the file does not say of a link.
Topology parse_topology(std::string_view bytes, const std::string& path, const Reach& usual);

}  // namespace meshcrypt::scpd
